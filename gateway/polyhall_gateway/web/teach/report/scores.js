// How a fair score looks. Its colour, its sign and its figure all agree.

import { h } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";

/** @typedef {Pick<Api.SkillReport, "score" | "own">} Scored */

/** Each takes the scores from its own up. */
const BANDS = /** @type {const} */ ([
  { name: "secure", from: 0.8, sign: "check" },
  { name: "growing", from: 0.5, sign: "turn" },
  { name: "shaky", from: 0, sign: "flag" },
]);
/** As on the server, which gives no score for fewer. */
const FEWEST_ANSWERS = 5;
const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/** @param {number} score */
export function bandOf(score) {
  return BANDS.find(({ from }) => rounded(score) >= from) ?? BANDS[2];
}

/**
 * To a whole percentage, as in the gradebook: a half goes up.
 * @param {number} score
 */
function rounded(score) {
  return Math.round(100 * score + 1e-9) / 100;
}

/** @param {number} score */
export function percent(score) {
  return PERCENT.format(rounded(score));
}

/**
 * Several pupils' own answers, as one score.
 * @param {Scored[]} parts
 * @returns {Scored}
 */
export function pooled(parts) {
  const own = sumOf(parts.map((part) => part.own));
  return { own, score: own.answers < FEWEST_ANSWERS ? null : own.right / own.answers };
}

/** @param {Api.AnswerCount[]} counts */
export function sumOf(counts) {
  const answers = counts.reduce((sum, count) => sum + count.answers, 0);
  return { answers, right: counts.reduce((sum, count) => sum + count.right, 0) };
}

/**
 * A score with the answers that it rests on. With too few, it has no colour and no sign.
 * @param {Scored} scored
 */
export function scoreWithEvidence({ score, own }) {
  if (score === null) {
    return h("span", { class: "score soft" }, t.report.tooFew(own.answers));
  }
  const { name, sign } = bandOf(score);
  return h(
    "span",
    { class: "score" },
    h("span", { class: ["chip", name] }, icon(sign), percent(score)),
    " ",
    h("small", null, t.report.outOf(own.right, own.answers)),
  );
}

export function legend() {
  const items = BANDS.map(({ name, sign }) =>
    h("li", { class: ["chip", name] }, icon(sign), t.report.bands[name]),
  );
  const few = h("li", { class: "chip few" }, t.report.bands.few);
  return h("ul", { class: "plain row score-legend" }, items, few);
}
