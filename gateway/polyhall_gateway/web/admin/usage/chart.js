// A bar for each week. Widths are percentages, so its text keeps its size on any screen.

import { h, svg } from "../../core/dom.js";
import { t } from "../strings/index.js";
import { countOf, weekOf } from "./counts.js";

const [TOP, BASE, HEIGHT] = [12, 212, 240];
const [MOST_STEPS, MOST_DATES] = [4, 4];
const BAR_SHARE = 0.72;

/**
 * @param {Api.UsageWeek[]} weeks
 * @param {import("./counts.js").Measure} measure
 */
export function chart(weeks, measure) {
  const busiest = weeks.reduce((best, week) => (week[measure] >= best[measure] ? week : best));
  const levels = levelsUpTo(busiest[measure]);
  /** @param {number} count */
  const y = (count) => BASE - ((BASE - TOP) * count) / Math.max(...levels);
  /** @param {number} place In weeks. */
  const x = (place) => `${(100 * place) / weeks.length}%`;

  const lines = levels.map((level) => [
    svg("line", { x1: 0, x2: "100%", y1: y(level), y2: y(level) }),
    svg("text", { x: -8, y: y(level) + 4, "text-anchor": "end" }, countOf(level)),
  ]);
  const bars = weeks.map((week, place) => {
    const top = y(week[measure]);
    const box = {
      x: x(place + (1 - BAR_SHARE) / 2),
      width: x(BAR_SHARE),
      y: top,
      height: BASE - top,
    };
    const tip = `${weekOf(week.week, true)}: ${countOf(week[measure])}`;
    return svg("rect", { ...box, rx: 3 }, svg("title", null, tip));
  });
  const every = Math.ceil(weeks.length / MOST_DATES);
  const dates = weeks.map(({ week }, place) => {
    const at = { x: x(place + 0.5), y: HEIGHT - 6, "text-anchor": "middle" };
    return (weeks.length - 1 - place) % every === 0 && svg("text", at, weekOf(week));
  });

  const title = t.usage.eachWeek(t.usage.measures[measure]);
  const peak = t.usage.peak(countOf(busiest[measure]), weekOf(busiest.week, true));
  const picture = { role: "img", "aria-label": `${title}. ${peak}`, height: HEIGHT };
  return h(
    "figure",
    { class: "usage-chart" },
    h("figcaption", null, title),
    svg("svg", picture, lines, bars, dates),
  );
}

/**
 * Round numbers for the grid, from 0 to the first that is not below `most`.
 * @param {number} most
 */
function levelsUpTo(most) {
  const least = Math.max(most / MOST_STEPS, 1);
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
  return Array.from({ length: Math.max(Math.ceil(most / step), 1) + 1 }, (_, n) => n * step);
}
