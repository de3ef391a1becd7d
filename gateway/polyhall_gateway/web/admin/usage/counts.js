// The four things that usage counts, in words and as a table.

import { h } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { t } from "../strings/index.js";

/** @typedef {keyof Api.UsageCounts} Measure */
/** @type {Measure[]} */
export const MEASURES = ["teachers", "pupils", "lessons", "games"];

/** @param {number} count */
export function countOf(count) {
  return count.toLocaleString(language);
}

/** @param {string} monday Such as 2026-08-31. It is a day on the calendar, in no zone. */
export function weekOf(monday, withYear = false) {
  const year = withYear ? "numeric" : undefined;
  const parts = /** @type {const} */ ({ day: "numeric", month: "short", year, timeZone: "UTC" });
  return new Date(monday).toLocaleDateString(language, parts);
}

/**
 * @param {string} title Of the first column.
 * @param {(Api.UsageCounts & {name: string})[]} rows
 */
export function countsTable(title, rows) {
  const titles = [title, ...MEASURES.map((measure) => t.usage.columns[measure])];
  const head = titles.map((text) => h("th", { scope: "col" }, text));
  const body = rows.map((row) => {
    const cells = MEASURES.map((each) =>
      h("td", { class: !row[each] && "soft" }, countOf(row[each])),
    );
    return h("tr", null, h("th", { scope: "row" }, row.name), cells);
  });
  const parts = [h("thead", null, h("tr", null, head)), h("tbody", null, body)];
  return h("table", { class: "usage-table" }, parts);
}
