// A child's own progress, and every way into practice. It shows no mark, no rank and nobody else.

import { div, h, section } from "../core/dom.js";
import { go, goAfter } from "../core/router.js";
import { signInAddress } from "../core/sign-in-redirect.js";
import { tab } from "../core/storage.js";
import { plant, STAGES, stageOf } from "../shared/growth/plant.js";
import { growthWords } from "../shared/growth/strings.js";
import { evidenceWords, explainedEvidence } from "../shared/polygons/evidence.js";
import { readAloudButton } from "../shared/reading/read-aloud.js";
import { withTerms } from "../shared/reading/terms.js";
import { button, choicesFor, confirmed, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { guarded } from "../ui/notices.js";
import { words } from "../ui/strings.js";
import { endSitting } from "./practiser.js";
import { t } from "./strings.js";

/** @import { Practiser, Session } from "./practiser.js" */
/** @typedef {(skills: Api.Skill[]) => Promise<void>} Start */

const LENGTHS = [5, 10, 20];
/** More at once would dishearten. The next shows when one of these has gone. */
const MOST_TO_LOOK_AT = 2;
const QUIET = { class: "quiet small" };

/**
 * @param {import("../core/router.js").Screen} screen
 * @param {Practiser} practiser
 * @param {{done?: Session, maySignIn: boolean}} visit
 */
export function showPractice(screen, practiser, { done, maySignIn }) {
  const { progress, isPupil } = practiser;
  const chosen = { rounds: tab.get("practice-rounds") ?? 10 };
  const choice = choicesFor(chosen, () => {
    tab.set("practice-rounds", chosen.rounds);
    draw();
  });
  /** @type {Start} */
  const start = (skills) => goAfter(() => practiser.start({ rounds: chosen.rounds, skills }));

  function draw() {
    const title = done ? t.wellDone : t.title;
    const lead = done ? [done.right > 0 && t.gotRight(done.right), " ", t.mistakesHelp] : t.lead;
    const cards = progress.misconceptions
      .slice(0, MOST_TO_LOOK_AT)
      .map((found) => lookAgainCard(found, start, draw));
    const way = isPupil ? linkButton(t.myPage, "#/me", QUIET) : linkButton(words.home, "#/", QUIET);
    screen.show(
      title,
      div(
        "landing stack practice",
        div("row spread", div("", h("h1", null, title), h("p", { class: "soft" }, lead)), way),
        div(
          "panel row spread starting",
          div("row", startButtons(practiser, start, Boolean(done))),
          choice("rounds", t.howMany, LENGTHS),
          !progress.up_to_date && h("p", { class: "caution" }, icon("clock"), t.catchingUp),
          progress.guessing && h("p", { class: "caution" }, icon("bulb"), t.takeYourTime),
        ),
        garden(progress, done?.before ?? {}, start),
        cards.length > 0 && section("stack look-again", t.lookAgain, div("panel-grid", cards)),
        isPupil ? h("p", { class: "soft" }, t.whoSees) : sittingNote(progress, maySignIn),
      ),
    );
  }
  draw();
}

/** @type {(practiser: Practiser, start: Start, isAgain: boolean) => Child} */
function startButtons({ carryOn }, start, isAgain) {
  const label = carryOn ? t.startNew : isAgain ? t.again : t.justForMe;
  return [
    carryOn && button([icon("play"), t.carryOn], () => goAfter(carryOn), { class: "primary" }),
    button([icon("star"), label], () => start([]), { class: !carryOn && "primary", key: "new" }),
  ];
}

/**
 * @param {Api.Progress} progress
 * @param {Session["before"]} before
 * @param {Start} start
 */
function garden(progress, before, start) {
  const pots = progress.skills.map((skill, place) => {
    const stage = stageOf(skill, progress);
    const earlier = before[skill.id];
    const hasGrown = earlier && STAGES.indexOf(stage) > STAGES.indexOf(earlier);
    const own = { type: "button", class: ["panel pot", hasGrown && "grown"] };
    const face = [
      plant(stage, place),
      h("strong", null, skill.title),
      h("small", null, growthWords.stages[stage]),
      hasGrown && h("span", { class: "chip right" }, t.grew),
    ];
    return h("li", null, h("button", { ...own, onclick: guarded(() => start([skill.id])) }, face));
  });
  const help = h("p", { class: "soft" }, t.tapSkill);
  return section("stack garden", growthWords.yourSkills, help, h("ul", { class: "plain" }, pots));
}

/**
 * It says what is true, and never what the child believes.
 * @type {(found: Api.LikelyMisconception, start: Start, changed: () => void) => Element}
 */
function lookAgainCard({ id, skills, evidence }, start, changed) {
  const [clearest] = [...evidence].sort((one, other) => wordiness(one) - wordiness(other));
  const { question, truth } = evidenceWords(clearest);
  return h(
    "div",
    { class: "panel stack idea", key: id },
    div(
      "row spread titled",
      h("h3", null, withTerms(t.ideas[id])),
      readAloudButton(".idea", "text"),
    ),
    h("p", null, question, " ", h("span", { class: "chip" }, truth)),
    explainedEvidence(clearest, changed),
    div(
      "row",
      button(t.practiseThis, () => start(skills), { class: "primary" }),
      clearest.link && linkButton(t.seeAgain, clearest.link, { class: "quiet" }),
    ),
  );
}

/**
 * The shorter the referee's explanation, the plainer the case.
 * @param {Api.TellingAnswer} answer
 */
function wordiness({ verdicts }) {
  return verdicts.map(({ sentence }) => sentence).join("").length;
}

/** @type {(progress: Api.Progress, maySignIn: boolean) => Element} */
function sittingNote({ answered_at }, maySignIn) {
  async function handOver() {
    if (!(await confirmed(t.handOver.question, t.handOver.means, t.handOver.yes))) return;
    endSitting();
    go("#/practice");
  }
  return div(
    "row",
    h("p", { class: "soft" }, t.oneSitting),
    maySignIn && linkButton(t.signIn, signInAddress(), QUIET),
    answered_at && button(t.handOver.label, handOver, QUIET),
  );
}
