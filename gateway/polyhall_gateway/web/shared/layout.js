// What the teacher's and the admin's screens are made of. Their looks are in layout.css.

import { div, h } from "../core/dom.js";
import { language } from "../core/language.js";

const DATES = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const INITIAL_COLOURS = ["#ffd27a", "#9fd4f3", "#f9b29a", "#aee0b8", "#d5c0f0", "#f7bcd6"];

/**
 * A screen's title, under the way back and beside its tools.
 * @param {Child} title
 * @param {[text: string, address: string] | null} back
 * @param {Child[]} tools
 */
export function heading(title, back, ...tools) {
  const link = back && h("a", { class: "back-link no-print", href: back[1] }, back[0]);
  return div(
    "row spread heading",
    h("div", null, link, h("h1", null, title)),
    div("row no-print", tools),
  );
}

/**
 * A titled row of tiles.
 * @param {string} title
 * @param {Element[]} tiles
 * @param {Child} [whenEmpty]
 */
export function tileSection(title, tiles, whenEmpty) {
  const items = tiles.map((tile) => h("li", null, tile));
  const list = items.length ? h("ul", { class: "tiles" }, items) : h("p", null, whenEmpty);
  return h("section", { class: "tile-section", key: title }, h("h2", null, title), list);
}

/**
 * A tile's face: a picture, a name and a line under it.
 * @param {Child} picture
 * @param {string} name
 * @param {Child[]} details
 */
export function tileContent(picture, name, ...details) {
  const lines = details.map((line) => line && h("small", null, line));
  return [picture, h("span", { class: "tile-words" }, h("strong", null, name), lines)];
}

/**
 * A disc with a person's initial. Its colour tells nothing.
 * @param {string} name
 */
export function initial(name) {
  const letters = [...name];
  const sum = letters.reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const style = { background: INITIAL_COLOURS[sum % INITIAL_COLOURS.length] };
  return h("span", { class: "initial", "aria-hidden": true, style }, letters[0]?.toUpperCase());
}

/** @param {string} time */
export function dateOf(time) {
  return DATES.format(new Date(time));
}
