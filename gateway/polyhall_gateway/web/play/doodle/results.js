// The referee's word on a try, and on a round.

import { doodleExample, doodleGallery } from "../../boards/doodle.js";
import { outlinePicture } from "../../boards/outlines.js";
import { explainedPolygon, rightOrWrong } from "../../boards/polygon.js";
import { h } from "../../core/dom.js";
import { t } from "../strings/index.js";

/** @import { Table } from "../table/table.js" */

/**
 * @param {Table} table
 * @param {Api.DoodleTry} attempt
 * @param {Api.Grid | null} grid
 */
export function tryPanel(table, attempt, grid) {
  const { kind, result, outline, verdicts } = attempt;
  if (!result) return null;
  return h(
    "section",
    { class: "panel verdict", key: "try", tabindex: -1 },
    h("div", { class: "row spread" }, h("h2", null, t.yourAnswer), verdictOn(attempt)),
    kind === "draw"
      ? explainedPolygon(picture(table, outline, grid), verdicts)
      : h("p", null, t.noneCanWas[result]),
  );
}

/** @param {Api.DoodleTry | undefined} attempt */
export function verdictOn(attempt) {
  const result = attempt?.result;
  return (result === "right" || result === "wrong") && rightOrWrong(result === "right");
}

/**
 * A try in words alone.
 * @param {Api.DoodleTry} attempt
 */
export function tryText({ kind, result, verdicts }) {
  if (kind === "none_can" && result) return t.noneCanWas[result];
  return verdicts.map(({ sentence }) => sentence).join(" ");
}

/**
 * @param {Table} table
 * @param {Api.RoundRuled} ruling
 * @param {Api.ExampleShown | null} example
 */
export function roundResults(table, ruling, example) {
  const drawn = example?.status === "found" ? picture(table, example.outline, null) : undefined;
  return h(
    "div",
    { class: "stack results", key: "results" },
    doodleGallery(ruling, table.names),
    example && h("div", { class: "panel" }, doodleExample(example, drawn)),
  );
}

/**
 * Undefined until it has come, when the table is drawn again.
 * @param {Table} table
 * @param {Api.Point[]} outline
 * @param {Api.Grid | null} grid
 */
function picture(table, outline, grid) {
  return outlinePicture(outline, grid, table.view.options, table.changed);
}
