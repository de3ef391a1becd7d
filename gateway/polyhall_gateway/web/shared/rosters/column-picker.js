// A list's first rows, over which its sender says what each column holds.

import { div, h } from "../../core/dom.js";
import { button, form, menu, submitButton } from "../../ui/controls.js";
import { words } from "../../ui/strings.js";
import { encodingMenu } from "./encoding-menu.js";
import { fileWords as t } from "./file-strings.js";

/** @typedef {import("./upload.js").Upload} Upload */

const PUPILS_SHOWN = 5;
const NAMING = ["name", "first_name", "last_name"];

/**
 * @param {Upload} upload
 * @param {Api.RosterSample} sample Its `columns` and `first_row` change as the sender picks.
 * @param {Element} another The button that goes back to choosing.
 */
export function columnPicker(upload, sample, another) {
  const { columns, first_row, encoding } = sample;
  const picks = { columns: columns.join(","), first_row };
  const hasNames = columns.some((column) => NAMING.includes(column));
  const above = sample.rows.filter(({ number }) => number < first_row).length;
  const rows = sample.rows.slice(0, above + PUPILS_SHOWN).map((row) => rowOf(upload, sample, row));
  const menus = columns.map((_, place) => h("td", null, menuOf(upload, columns, place)));
  const top = h("tr", null, h("th", { scope: "col" }, t.firstPupil), menus);
  return form(
    () => upload.checkAgain(encoding ? { ...picks, encoding } : picks),
    { key: "picker", class: "stack column-picker" },
    h("p", null, upload.needsColumns && `${t.notKnown} `, t.whichColumnsHelp),
    div("sample", h("table", null, h("thead", null, top), h("tbody", null, rows))),
    encoding &&
      encodingMenu(encoding, (named) => upload.look({ ...(hasNames && picks), encoding: named })),
    h("p", { class: "soft", role: "status" }, hasNames ? t.neverKept : t.pickNames),
    div(
      "row end",
      upload.needsColumns ? another : button(words.cancel, () => upload.stopLooking()),
      submitButton(t.useColumns, { disabled: !hasNames }),
    ),
  );
}

/**
 * @param {Upload} upload
 * @param {Api.ListColumn[]} columns
 * @param {number} place
 */
function menuOf(upload, columns, place) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const picked = /** @type {Api.ListColumn} */ (target.value);
    if (columns.includes(picked)) columns[columns.indexOf(picked)] = "skip";
    columns[place] = picked;
    upload.changed();
  };
  const look = { class: columns[place] !== "skip" && "picked", "aria-label": t.column(place + 1) };
  return menu(Object.entries(t.columns), { ...look, onchange }, columns[place]);
}

/**
 * @param {Upload} upload
 * @param {Api.RosterSample} sample
 * @param {Api.SampleRow} row
 */
function rowOf(upload, sample, { number, cells }) {
  const onchange = () => {
    sample.first_row = number;
    upload.changed();
  };
  const checked = number === sample.first_row;
  const radio = { type: "radio", name: "first_row", "aria-label": t.startsAt(number) };
  const start = h("label", null, h("input", { ...radio, checked, onchange }), number);
  const values = sample.columns.map((column, place) =>
    h("td", { class: column !== "skip" && "picked" }, h("bdi", null, cells[place])),
  );
  const look = { class: number < sample.first_row && "above" };
  return h("tr", look, h("th", { scope: "row" }, start), values);
}
