// From what is written to what a voice should say.

import { t } from "./strings.js";

const UNSPOKEN = "svg, select, button:not(.term), [aria-hidden=true], [role=timer], [role=alert]";

/**
 * The text that an element shows, as sentences.
 * @param {Element} element
 */
export function spokenLines(element) {
  const lines = textOf(element).split("\n");
  return lines.map((line) => line.trim()).flatMap((line) => (line ? spoken(line) : []));
}

/**
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const { display } = getComputedStyle(node);
  if (display === "none" || node.matches(`${UNSPOKEN}, details:not([open])`)) return "";
  const text = [...node.childNodes].map(textOf).join("");
  return display.startsWith("inline") ? text : `\n${text}\n`;
}

/** @param {string} line */
function spoken(line) {
  const words = line
    .replace(/([\d.,]*\d)°/g, (_, count) => t.degrees(count))
    .replaceAll(" + ", ". ")
    // A voice spells out a word in capitals, and takes the name of a side for a word.
    .replace(/\p{Lu}{4,}/gu, (word) => word.toLowerCase())
    .replace(/\b([A-Z]\d*)([A-Z]\d*)\b/g, "$1 $2");
  return /[.:!?…]$/.test(words) ? words : `${words}.`;
}
