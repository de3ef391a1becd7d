// What to do tomorrow with a class: its likely misconceptions, who guesses, and who is unknown.

import { div, h } from "../../core/dom.js";
import { listOf } from "../../core/language.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { card, exhibitOf, lessonLink } from "./cards.js";
import { idOf, nameList } from "./names.js";

/** @import { ReportPage } from "./page.js" */
/** @import { PracticeOffers } from "./practice-offers.js" */
/** @typedef {Api.PupilProgress | Api.PupilReport} Diagnosed */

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
 * @param {{id: Api.Skill, title: string}[]} titles
 * @param {string[]} pupilIds
 */
export function offerFor({ id, skills }, titles, pupilIds) {
  const about = listOf(titles.filter((each) => skills.includes(each.id)).map(({ title }) => title));
  return { misconception: id, skills, about, pupilIds };
}

/**
 * @param {ReportPage} page
 * @param {Api.ClassProgress} progress
 * @param {PracticeOffers} offers
 */
export function classCards(page, { misconceptions, pupils }, offers) {
  const likely = misconceptionCards(page, misconceptions, pupils, (found) =>
    offers.controls(offerFor(found, pupils[0].skills, found.person_ids)),
  );
  const unknown = pupils.filter(isUnknown);
  const known = pupils.filter((pupil) => !isUnknown(pupil) && !pupil.guessing);
  const others = [
    !likely && known.length > 0 && allClearCard(known.length, pupils.length),
    guessingCard(page, pupils),
    unknown.length > 0 && unknownCard(page, unknown, pupils.length, offers),
  ];
  return [
    pupils.some(({ up_to_date }) => !up_to_date) && behindNotice(),
    likely,
    div("next-steps lesser", others),
  ];
}

/**
 * The commonest few, with the rest folded away.
 * @param {ReportPage} page
 * @param {Api.SharedMisconception[]} misconceptions
 * @param {Diagnosed[]} pupils
 * @param {(found: Api.SharedMisconception) => Child} actionsFor
 */
export function misconceptionCards(page, misconceptions, pupils, actionsFor) {
  if (!misconceptions.length) return null;
  const cards = misconceptions.map((found) => {
    const sharing = pupils.filter((pupil) => found.person_ids.includes(idOf(pupil)));
    return card({
      ...found,
      lead: t.tomorrow.likelyFor(sharing.length, pupils.length),
      exhibit: exhibitOf(found.evidence),
      names: nameList(sharing, page.classId),
      actions: actionsFor(found),
    });
  });
  const rest = cards.slice(MOST_AT_FIRST);
  const summary = h("summary", { class: "no-print" }, t.tomorrow.more(rest.length));
  return [
    div("next-steps", cards.slice(0, MOST_AT_FIRST)),
    rest.length > 0 && h("details", { class: "more-steps" }, summary, div("next-steps", rest)),
    h("p", { class: "soft" }, t.tomorrow.caveat),
  ];
}

export function behindNotice() {
  return h("p", { class: "caution", key: "behind" }, icon("clock"), t.tomorrow.behind);
}

/** @type {(known: number, all: number) => Element} */
function allClearCard(known, all) {
  return card({ id: "clear", lead: t.tomorrow.someOf(known, all), ...t.tomorrow.clear });
}

/** @type {(page: ReportPage, pupils: Diagnosed[]) => Child} */
export function guessingCard({ classId }, pupils) {
  const guessers = pupils.filter(({ guessing }) => guessing);
  if (!guessers.length) return null;
  const lead = t.tomorrow.someOf(guessers.length, pupils.length);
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
