// Scores, week by week, as lines. Widths are percentages, so text keeps its size on any screen.

import { h, svg } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { t } from "../strings/index.js";
import { percent } from "./scores.js";

/** @typedef {{title: string, scores: Api.Score[]}} Series A score for each week. */

const [TOP, BASE, HEIGHT] = [14, 214, 242];
const LEVELS = [0, 0.25, 0.5, 0.75, 1];
const MOST_DATES = 4;
const SPARK = { width: 72, height: 26, margin: 3 };
const SHORT = new Intl.DateTimeFormat(language, {
  month: "short",
  day: "numeric",
  timeZone: "UTC",
});
const LONG = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });

/**
 * @param {string} title
 * @param {string[]} weeks Their Mondays.
 * @param {Series[]} series One or two.
 */
export function growthChart(title, weeks, series) {
  const x = (/** @type {number} */ place) => `${(100 * (place + 0.5)) / weeks.length}%`;
  const y = (/** @type {number} */ score) => BASE - (BASE - TOP) * score;
  const grid = LEVELS.map((level) => [
    svg("line", { class: "level", x1: 0, x2: "100%", y1: y(level), y2: y(level) }),
    svg("text", { x: -8, y: y(level) + 4, "text-anchor": "end" }, percent(level)),
  ]);
  const every = Math.ceil(weeks.length / MOST_DATES);
  const dates = weeks.map((week, place) => {
    const at = { x: x(place), y: HEIGHT - 6, "text-anchor": "middle" };
    return (
      (weeks.length - 1 - place) % every === 0 && svg("text", at, SHORT.format(new Date(week)))
    );
  });
  const lines = series.map(({ scores }, rank) =>
    svg("g", { class: `series series-${rank}` }, strokes(scores, x, y), dots(scores, x, y, 5)),
  );
  const trends = series.map((each, rank) => {
    const name = series.length > 1 && h("strong", null, `${each.title}: `);
    const words = h("span", null, name, trendOf(weeks, each.scores));
    return h("li", { class: `series-${rank}` }, words);
  });
  return h(
    "figure",
    { class: "growth-chart" },
    h("figcaption", null, title),
    svg("svg", { role: "img", "aria-label": t.growth.chart, height: HEIGHT }, grid, dates, lines),
    h("ul", { class: "plain trends" }, trends),
    weeks.length === 1 && h("p", null, t.growth.oneWeek),
  );
}

/**
 * A decoration: the chart that it stands for has the figures.
 * @param {Api.Score[]} scores
 */
export function sparkline(scores) {
  if (pointsOf(scores).length < 2) return null;
  const { width, height, margin } = SPARK;
  const x = (/** @type {number} */ place) => (width * (place + 0.5)) / scores.length;
  const y = (/** @type {number} */ score) => margin + (height - 2 * margin) * (1 - score);
  const box = { class: "sparkline series", width, height, "aria-hidden": true };
  return svg("svg", box, strokes(scores, x, y), dots(scores, x, y, 1.5));
}

/**
 * The chart's figures.
 * @param {string[]} weeks
 * @param {Series[]} series
 */
export function growthTable(weeks, series) {
  const titles = [t.growth.week, ...series.map(({ title }) => title)];
  const headers = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = weeks.map((week, place) => {
    const found = series.map(({ scores }) => scores[place]);
    const cells = found.map(({ score, right, answers }) => {
      if (score === null) return h("td", { class: "soft" }, t.report.tooFew(answers));
      return h("td", null, percent(score), " ", h("small", null, t.report.outOf(right, answers)));
    });
    const name = h("th", { scope: "row" }, LONG.format(new Date(week)));
    return found.some(({ answers }) => answers) && h("tr", null, name, cells);
  });
  const head = h("thead", null, h("tr", null, headers));
  return h("table", { class: "report-table" }, head, h("tbody", null, rows));
}

/** @param {Api.Score[]} scores */
function pointsOf(scores) {
  return scores.flatMap(({ score }, place) => (score === null ? [] : { score, place }));
}

/** @typedef {(value: number) => number | string} Scale */

/** @type {(scores: Api.Score[], x: Scale, y: Scale) => Element[]} */
function strokes(scores, x, y) {
  const points = pointsOf(scores);
  return points.slice(1).map((to, before) => {
    const from = points[before];
    const ends = { x1: x(from.place), y1: y(from.score), x2: x(to.place), y2: y(to.score) };
    return svg("line", { ...ends, class: to.place - from.place > 1 && "over-gap" });
  });
}

/** @type {(scores: Api.Score[], x: Scale, y: Scale, r: number) => Element[]} */
function dots(scores, x, y, r) {
  return pointsOf(scores).map(({ score, place }) =>
    svg("circle", { cx: x(place), cy: y(score), r }, svg("title", null, percent(score))),
  );
}

/** @type {(weeks: string[], scores: Api.Score[]) => string} */
function trendOf(weeks, scores) {
  const told = pointsOf(scores).map(({ score, place }) =>
    t.growth.inWeek(percent(score), SHORT.format(new Date(weeks[place]))),
  );
  if (told.length > 1) return t.growth.fromTo(told[0], told.at(-1));
  return told.length ? `${told[0]}.` : t.growth.noWeek;
}
