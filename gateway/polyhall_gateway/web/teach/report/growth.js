// Growth over time: of all answers, of one skill or under one standard.

import { div, h, section } from "../../core/dom.js";
import { choicesFor } from "../../ui/controls.js";
import { t } from "../strings/index.js";
import { growthChart, growthTable, sparkline } from "./growth-chart.js";
import { percent } from "./scores.js";

/**
 * @typedef {object} Strand
 * @property {string} id
 * @property {string} title
 * @property {(scores: Api.GrowthScores) => Api.Score} scoreIn
 */

const GROUPINGS = /** @type {const} */ (["skills", "standards"]);
const NO_ANSWERS = { answers: 0, right: 0, score: null };

/**
 * @param {import("./page.js").ReportPage} page
 * @param {Api.Growth} growth
 */
export function growthPanel(page, growth) {
  const words = t.growth;
  if (!growth.total.answers) {
    return section("panel stack growth", words.title, h("p", null, words.empty));
  }
  const grouping = { by: GROUPINGS.find((each) => each === page.asked("by")) ?? "skills" };
  const strands = strandsOf(growth, grouping.by);
  const shown = strands.find(({ id }) => id === page.asked("growth")) ?? strands[0];
  const weeks = withoutEmptyEnds(growth.weeks);
  const mondays = weeks.map(({ week }) => week);
  const series = (shown.id ? [shown] : partsOf(growth)).map(({ title, scoreIn }) => ({
    title,
    scores: weeks.map(scoreIn),
  }));

  /** @param {Strand} strand */
  function choice({ id, title, scoreIn }) {
    const { score, answers } = scoreIn(growth.total);
    const onchange = () => page.ask({ growth: id });
    return h(
      "label",
      { class: ["strand", id === shown.id && "is-shown"], key: id },
      h("input", { type: "radio", name: "strand", checked: id === shown.id, onchange }),
      h("span", null, title, " ", h("small", null, words.answers(answers))),
      sparkline(weeks.map(scoreIn)),
      score === null ? h("small", null, words.tooFew) : h("strong", null, percent(score)),
    );
  }

  const group = choicesFor(grouping, () => page.ask(grouping));
  return section(
    "panel stack growth",
    words.title,
    div(
      "growth-parts",
      div(
        "stack",
        growthChart(shown.title, mondays, series),
        h("p", { class: "soft" }, words.counted),
        h(
          "details",
          { class: "no-print" },
          h("summary", null, words.asTable),
          growthTable(mondays, series),
        ),
      ),
      div(
        "stack",
        div(
          "no-print report-switch",
          group("by", words.by, GROUPINGS, (each) => words.groupings[each]),
        ),
        h(
          "fieldset",
          { class: "strands" },
          h("legend", { class: "visually-hidden" }, words.choose),
          strands.map(choice),
        ),
        h("p", { class: "soft" }, words.shared),
      ),
    ),
  );
}

/** @type {(growth: Api.Growth, grouping: (typeof GROUPINGS)[number]) => Strand[]} */
function strandsOf(growth, grouping) {
  /** @type {Strand[]} */
  const strands = growth[grouping].map(({ id, title }) => ({
    id,
    title: grouping === "standards" ? `${id}: ${title}` : title,
    scoreIn: (scores) => scores[grouping].find((each) => each.id === id) ?? NO_ANSWERS,
  }));
  return [{ id: "", title: t.growth.everything, scoreIn: (scores) => scores }, ...strands];
}

/**
 * Practice is dealt to be hard, so one line for both would fall whenever there was more of it.
 * @param {Api.Growth} growth
 * @returns {Strand[]}
 */
function partsOf({ total }) {
  return /** @type {const} */ (["in_lessons", "in_practice"])
    .filter((id) => total[id].answers)
    .map((id) => ({ id, title: t.growth.parts[id], scoreIn: (scores) => scores[id] }));
}

/** @param {Api.GrowthWeek[]} weeks */
function withoutEmptyEnds(weeks) {
  const isBusy = weeks.map(({ answers }) => answers > 0);
  return weeks.slice(isBusy.indexOf(true), isBusy.lastIndexOf(true) + 1);
}
