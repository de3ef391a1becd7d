// Finds the words of geometry in a text, and makes each open its picture.

import { h } from "../../core/dom.js";
import { guarded } from "../../ui/notices.js";
import { t } from "./strings.js";

/** @typedef {keyof typeof t.terms} Term */

const TERMS = /** @type {Term[]} */ (Object.keys(t.terms));
const ANY_TERM = new RegExp(`\\b(${Object.values(t.terms).join("|")})(?!\\p{L})`, "iu");

/**
 * The text, with a button for the first use of each term.
 * @param {string} text
 * @returns {Child[]}
 */
export function withTerms(text) {
  const seen = new Set();
  // Splitting on a group leaves the matches at the odd places.
  return text.split(ANY_TERM).map((words, place) => {
    const term = place % 2 === 1 && termFor(words);
    if (!term || seen.has(term)) return words;
    seen.add(term);
    const onclick = guarded(async () => (await import("./glossary.js")).explain(term));
    const hints = { title: t.explain, "aria-haspopup": "dialog" };
    return h("button", { type: "button", class: "term", key: term, onclick, ...hints }, words);
  });
}

/** @param {string} words */
function termFor(words) {
  return TERMS.find((term) => new RegExp(`^(?:${t.terms[term]})$`, "iu").test(words));
}
