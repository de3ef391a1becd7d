// Pupils down, properties across. A cell has a colour, a sign and a figure, which all agree.

import { div, h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { guestMark } from "../lessons/attendance.js";
import { t } from "../strings/index.js";
import { walkWithArrows } from "./cell-keys.js";

/** @typedef {{right: number, wrong: number, missed: number}} Tally */
/** @typedef {(title: string, of: Api.PupilReport, cell: Api.PropertyReport) => unknown} OpenCell */

/** Each takes the shares of right decisions from its own up. */
const BANDS = /** @type {const} */ ([
  { name: "secure", from: 0.8, sign: "check" },
  { name: "growing", from: 0.5, sign: "turn" },
  { name: "shaky", from: 0, sign: "flag" },
]);
const MOST_TO_REVISIT = 3;

/** @type {(tally: Tally) => number} */
export const totalOf = ({ right, wrong, missed }) => right + wrong + missed;

/** @type {(tally: Tally) => (typeof BANDS)[number]} */
const bandOf = (tally) =>
  BANDS.find(({ from }) => tally.right >= from * totalOf(tally)) ?? BANDS[2];

/**
 * @param {Api.Report} report
 * @param {OpenCell} openCell
 */
export function heatMap({ standards, pupils }, openCell) {
  const groups = standards.filter(({ properties }) => properties.length);
  const columns = groups.flatMap(({ properties }) => properties);
  const groupHeaders = groups.map(({ id, title, properties }) =>
    h("th", { scope: "colgroup", colspan: properties.length }, h("abbr", { title }, id)),
  );
  const headers = [t.report.overall, ...columns.map(({ text }) => text)].map((text) =>
    h("th", { scope: "col" }, h("span", null, text)),
  );
  const rows = pupils.map((pupil) => {
    const name = pupil.label ?? t.guest;
    const teamMark = pupil.team && h("span", { class: "chip guest-mark" }, t.team);
    const mark = teamMark || (pupil.guest_id && pupil.name && guestMark());
    const cells = columns.map(({ id, text }) => {
      const cell = pupil.properties.find((property) => property.id === id);
      const title = `${name}: ${text}`;
      return heatCell(cell, cell && { title, onclick: () => openCell(title, pupil, cell) });
    });
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, name, mark && [" ", mark]),
      heatCell(pupil),
      cells,
    );
  });
  const totals = [sumOf(pupils), ...columns.map(({ id }) => classTally(pupils, id))];
  const everyone = h("th", { scope: "row" }, t.report.everyone);
  const spans = [2, ...groups.map(({ properties }) => properties.length)];
  const columnGroups = spans.map((span) => h("colgroup", { span }));
  const head = h(
    "thead",
    null,
    h("tr", { class: "standards" }, h("td", { colspan: 2 }), groupHeaders),
    h("tr", { class: "properties" }, h("th", { scope: "col" }, t.pupils(pupils.length)), headers),
  );
  const totalCells = totals.map((tally) => heatCell(tally));
  const foot = h("tfoot", null, h("tr", null, everyone, totalCells));
  const table = h("table", { class: "heat-map" }, columnGroups, head, h("tbody", null, rows), foot);
  walkWithArrows(table);
  const key = groups.map(({ id, title }) => h("li", null, h("strong", null, id), " ", title));
  return [
    h("div", { class: "heat-frame", role: "region", "aria-label": t.report.title }, table),
    h("ul", { class: "plain soft standards-key" }, key),
  ];
}

export function legend() {
  const items = BANDS.map(({ name, sign }) =>
    h("li", { class: ["chip", name] }, icon(sign), t.report.bands[name]),
  );
  return h("ul", { class: "plain row" }, items);
}

/**
 * The properties that the class as a whole most often got wrong or missed.
 * @param {Api.Report} report
 */
export function weakest({ standards, pupils }) {
  const mistakes = (/** @type {Tally} */ tally) => tally.wrong + tally.missed;
  const items = standards
    .flatMap(({ properties }) => properties)
    .map(({ id, text }) => ({ text, ...classTally(pupils, id) }))
    .filter((tally) => bandOf(tally).name !== "secure")
    .sort((one, other) => mistakes(other) - mistakes(one))
    .slice(0, MOST_TO_REVISIT)
    .map((tally) =>
      h("li", null, tally.text, h("small", null, t.report.share(tally.right, totalOf(tally)))),
    );
  const title = h("h2", null, icon("bulb"), t.report.revisit);
  return items.length > 0 && div("row revisit", title, h("ul", { class: "plain row" }, items));
}

/**
 * @param {Tally | undefined} tally
 * @param {{title: string, onclick: () => unknown}} [control] With this, the cell is a button.
 */
function heatCell(tally, control) {
  if (!tally || !totalOf(tally)) {
    return h("td", { class: "unmet" }, h("span", { class: "visually-hidden" }, t.report.unmet));
  }
  const { name, sign } = bandOf(tally);
  const percent = `${Math.floor((100 * tally.right) / totalOf(tally))}%`;
  const figure = control ? `${tally.right}/${totalOf(tally)}` : percent;
  const said = [control?.title, t.report.bands[name]].filter(Boolean).join(". ");
  const face = [icon(sign), figure, h("span", { class: "visually-hidden" }, ` ${said}`)];
  const look = { class: ["heat", name] };
  const button =
    control && h("button", { ...look, type: "button", onclick: control.onclick }, face);
  return h("td", null, button ?? h("span", look, face));
}

/**
 * @param {Api.PupilReport[]} pupils
 * @param {string} id
 */
function classTally(pupils, id) {
  return sumOf(pupils.flatMap(({ properties }) => properties.filter((cell) => cell.id === id)));
}

/** @param {Tally[]} tallies */
function sumOf(tallies) {
  const sum = (/** @type {keyof Tally} */ mark) =>
    tallies.reduce((total, tally) => total + tally[mark], 0);
  return { right: sum("right"), wrong: sum("wrong"), missed: sum("missed") };
}
