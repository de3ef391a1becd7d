// What to do tomorrow with a class: its likely misconceptions, who guesses, and who is unknown.

import { div, h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { card, exhibitOf, lessonLink } from "./cards.js";
import { nameList } from "./names.js";

/** @import { ReportPage } from "./page.js" */
/** @import { PracticeOffers } from "./practice-offers.js" */

const MOST_AT_FIRST = 3;
/** About one practice. With fewer, finding no misconception says next to nothing. */
const ENOUGH_ANSWERS = 40;

/** @param {Api.Progress | Api.PupilProgress} progress */
export function isUnknown({ skills, guessing, misconceptions }) {
  const answers = skills.reduce((sum, skill) => sum + skill.answers, 0);
  return answers < ENOUGH_ANSWERS && !guessing && !misconceptions.length;
}

/**
 * @param {Pick<Api.LikelyMisconception, "id" | "skills">} misconception
 * @param {Api.SkillProgress[]} everySkill
 * @param {string[]} pupilIds
 */
export function offerFor({ id, skills }, everySkill, pupilIds) {
  const met = everySkill.filter((skill) => skills.includes(skill.id));
  return { misconception: id, skills: met, pupilIds };
}

/**
 * @param {ReportPage} page
 * @param {Api.ClassProgress} progress
 * @param {PracticeOffers} offers
 */
export function classCards(page, { misconceptions, pupils }, offers) {
  const words = t.tomorrow;
  const cards = misconceptions.map((found) => {
    const sharing = pupils.filter(({ person_id }) => found.person_ids.includes(person_id));
    return card({
      ...found,
      lead: words.likelyFor(sharing.length, pupils.length),
      exhibit: exhibitOf(found.evidence),
      names: nameList(sharing, page.classId),
      actions: offers.controls(offerFor(found, pupils[0].skills, found.person_ids)),
    });
  });
  const [guessers, unknown] = [pupils.filter(({ guessing }) => guessing), pupils.filter(isUnknown)];
  const known = pupils.length - unknown.length - guessers.length;
  const others = [
    !cards.length && known > 0 && allClearCard(known, pupils.length),
    guessers.length > 0 && guessingCard(page, guessers, pupils.length),
    unknown.length > 0 && unknownCard(page, unknown, pupils.length, offers),
  ];
  return [
    pupils.some(({ up_to_date }) => !up_to_date) && behindNotice(),
    foldedAfterFirst(cards),
    div("next-steps lesser", others),
    cards.length > 0 && h("p", { class: "soft" }, words.caveat),
  ];
}

/** @param {Element[]} cards */
export function foldedAfterFirst(cards) {
  const rest = cards.slice(MOST_AT_FIRST);
  const summary = h("summary", null, t.tomorrow.more(rest.length));
  return [
    cards.length > 0 && div("next-steps", cards.slice(0, MOST_AT_FIRST)),
    rest.length > 0 && h("details", { class: "more-steps" }, summary, div("next-steps", rest)),
  ];
}

export function behindNotice() {
  return h("p", { class: "caution", key: "behind" }, icon("clock"), t.tomorrow.behind);
}

/** @type {(known: number, all: number) => Element} */
function allClearCard(known, all) {
  return card({ id: "clear", lead: t.tomorrow.someOf(known, all), ...t.tomorrow.clear });
}

/** @type {(page: ReportPage, guessers: import("./names.js").Named[], all: number) => Element} */
export function guessingCard({ classId }, guessers, all) {
  const lead = t.tomorrow.someOf(guessers.length, all);
  return card({ id: "guessing", lead, names: nameList(guessers, classId), ...t.tomorrow.guessing });
}

/**
 * @param {ReportPage} page
 * @param {Api.PupilProgress[]} unknown
 * @param {number} all
 * @param {PracticeOffers} offers
 */
function unknownCard(page, unknown, all, offers) {
  const offer = { skills: [], pupilIds: unknown.map(({ person_id }) => person_id) };
  return card({
    id: "unknown",
    lead: t.tomorrow.someOf(unknown.length, all),
    ...t.tomorrow.unknown,
    names: unknown.length < all && nameList(unknown, page.classId),
    actions: [offers.controls(offer), unknown.length > all / 2 && lessonLink(page)],
  });
}
