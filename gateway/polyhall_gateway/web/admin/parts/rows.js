// The lines of the admin's lists, and the filters above them.

import { h } from "../../core/dom.js";
import { tileContent } from "../../shared/layout.js";

/** @param {Child[]} items */
export function rowList(items) {
  return items.length > 0 && h("ul", { class: "plain rows" }, items);
}

/**
 * @param {object} row
 * @param {string} row.key
 * @param {Child} row.picture
 * @param {string} row.name
 * @param {(string | false | null)[]} row.details They share the line under the name.
 * @param {string} [row.href]
 * @param {Child[]} tools Chips and buttons, at the end of the line.
 */
export function listRow({ key, picture, name, details, href }, ...tools) {
  const face = tileContent(picture, name, details.filter(Boolean).join(" · "));
  return h("li", { key }, h(href ? "a" : "div", { class: "row-face", href }, face), tools);
}

/**
 * Links to the same list under other conditions.
 * @param {string} label
 * @param {{text: string, href: string, isChosen: boolean}[]} filters
 */
export function filterLinks(label, filters) {
  const links = filters.map(({ text, href, isChosen }) =>
    h("a", { href, "aria-current": isChosen ? "true" : null }, text),
  );
  return h("nav", { class: "filters", "aria-label": label }, links);
}
