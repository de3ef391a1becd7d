// What to do after one lesson, from its answers alone. It needs no class and no accounts.

import { div } from "../../core/dom.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { card, lessonLink } from "./cards.js";
import { classScore } from "./heat-map.js";
import { showDecisions } from "./moments.js";
import { labelOf, nameList } from "./names.js";
import { bandOf, percent, pooled } from "./scores.js";
import { guessingCard, misconceptionCards } from "./tomorrow.js";
import { decisionsOf, tallyOf, topicsOf } from "./topics.js";

/** @import { ReportPage } from "./page.js" */
/** @import { Decision, Topic } from "./topics.js" */

const MOST_TO_REVISIT = 3;
/** Fewer than this are one table's turn or two, and say little of a class. */
const FEWEST_OF_A_CLASS = 15;

/**
 * @param {ReportPage} page
 * @param {Api.Report} report With its moments.
 * @param {(found: Api.SharedMisconception) => Child} actionsFor
 */
export function lessonCards(page, report, actionsFor) {
  const pupils = report.pupils.filter(({ team }) => !team);
  const likely = misconceptionCards(page, report.misconceptions, pupils, actionsFor);
  const weak = weakSkillCards(page, report);
  const first = likely ?? div("next-steps", weak.length ? weak : nothingWeakCard(page, report));
  return [first, div("next-steps lesser", likely && weak, guessingCard(page, pupils))];
}

/** @type {(page: ReportPage, report: Api.Report) => Element[]} */
function weakSkillCards(page, report) {
  const weakest = weakSkills(report)
    .sort((one, other) => one.score - other.score)
    .slice(0, MOST_TO_REVISIT);
  return weakest.map(({ topic, score, own }) => {
    const struggling = report.pupils.filter((pupil) =>
      isWeak(tallyOf(pupil, topic)?.score ?? null),
    );
    return card({
      id: topic.id,
      lead: t.tomorrow.revisit,
      title: topic.title,
      note: t.tomorrow.classGot(percent(score), own.answers, struggling.length),
      names: struggling.length > 0 && nameList(struggling, page.classId),
      actions: [mistakesButton(page, report, topic), lessonLink(page, [topic.id])],
    });
  });
}

/**
 * A missed polygon counts against both skills that were asked. Here only the skill with more
 * mistakes is blamed, or overlooking tilted right angles would call for a lesson on counting sides.
 * @param {Api.Report} report
 */
function weakSkills(report) {
  const skills = topicsOf(report, "skills")
    .map((topic) => ({ topic, ...classScore(report, topic) }))
    .sort((one, other) => other.own.answers - other.own.right - (one.own.answers - one.own.right));
  /** @type {(miss: Decision) => string} */
  const placeOf = ({ game_id, version }) => `${game_id}@${version}`;
  const explained = new Set();
  return skills.flatMap(({ topic, score, own }) => {
    const misses = mistakesIn(report, topic).filter(({ mark }) => mark === "missed");
    const shared = misses.filter((miss) => explained.has(placeOf(miss)));
    const answers = shared.reduce((rest, { count }) => rest - count, own.answers);
    if (!isWeak(score) || answers < FEWEST_OF_A_CLASS || !isWeak(own.right / answers)) return [];
    for (const miss of misses) explained.add(placeOf(miss));
    return { topic, score, own };
  });
}

/** @type {(report: Api.Report, topic: Topic) => Decision[]} */
function mistakesIn(report, topic) {
  return report.pupils.flatMap((pupil) =>
    decisionsOf(report, pupil, topic)
      .filter(({ mark, footing }) => mark !== "right" && footing === "own")
      .map((decision) => ({ ...decision, who: labelOf(pupil) })),
  );
}

/** @type {(score: number | null) => score is number} */
function isWeak(score) {
  return score !== null && bandOf(score).name !== "secure";
}

/** @type {(page: ReportPage, report: Api.Report, topic: Topic) => Element} */
function mistakesButton(page, report, topic) {
  const open = () => showDecisions(page, topic.title, report, () => mistakesIn(report, topic));
  return button([icon("search"), t.tomorrow.seeMistakes], open, { class: "no-print" });
}

/** @type {(page: ReportPage, report: Api.Report) => Element} */
function nothingWeakCard(page, { pupils }) {
  const scored = pupils.filter(({ score }) => score !== null);
  const { score, own } = pooled(pupils);
  const isEnough =
    scored.length > pupils.length / 2 && own.answers >= FEWEST_OF_A_CLASS && !isWeak(score);
  return card({
    id: "nothing-weak",
    lead: t.tomorrow.thisLesson,
    ...(isEnough ? t.tomorrow.nothingWeak : t.tomorrow.thinLesson),
    actions: !isEnough && lessonLink(page),
  });
}
