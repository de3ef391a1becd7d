// Cards that ask for a name, such as "A rhombus", or for convex or concave. Either pile takes them.

import { h } from "../../core/dom.js";
import { field, form, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";

/** A property is in the first group whose pattern it fits, if any. */
const GROUPS = {
  outlines: /^(convex|concave|is_regular_polygon)$/,
  sides: /^is_(triangle|quadrilateral|\w+agon)$/,
  triangles: /^is_\w+_triangle$/,
  quadrilaterals: /^is_/,
};
const SHOWN = /** @type {const} */ (["quadrilaterals", "triangles", "sides", "outlines"]);

/** @param {Api.CatalogueEntry} entry */
function groupOf({ id }) {
  return Object.entries(GROUPS).find(([, pattern]) => pattern.test(id))?.[0];
}

/**
 * @param {Api.CatalogueEntry[]} catalogue
 * @param {(property: string, text: string) => void} add
 */
export function nameForm(catalogue, add) {
  const groups = SHOWN.map((group) => {
    const entries = catalogue.filter((entry) => groupOf(entry) === group);
    const options = entries.map(({ id, text }) => h("option", { value: id }, text));
    return h("optgroup", { label: t.builder.nameGroups[group] }, options);
  });
  return form(
    ({ property }) => add(property, catalogue.find(({ id }) => id === property)?.text ?? ""),
    { class: "row adding", key: "names" },
    field(t.builder.nameCard, h("select", { name: "property" }, groups)),
    submitButton([icon("plus"), t.builder.addName], { class: "button" }),
  );
}
