// A term's picture and meaning. The pictures are the same whatever is on the table, so they tell
// no answer.

import { div, h, loadStyles, svg } from "../../core/dom.js";
import { dialog } from "../../ui/controls.js";
import { entries } from "./glossary-strings.js";
import { readAloudButton } from "./read-aloud.js";

/** @import { Term } from "./terms.js" */

const PENTAGON = "M60 105 150 110 190 55 125 12 45 45Z";

/**
 * Paths on a sheet of 240 by 120, bottom layer first. Each layer is a class in glossary.css.
 * @type {Record<Term, Record<string, string>>}
 */
const PICTURES = {
  congruent: {
    wedge: "M130 55h30a30 30 0 0 0-6-18ZM150 110h30a30 30 0 0 0-6-18Z",
    line: "M200 55h-70l56-42M220 110h-70l56-42",
    side: "M15 100V20M45 92l48-64",
    mark: "M7 60h16M62.6 55.2l12.8 9.6",
  },
  parallel: {
    guide: "M4 74 236 16M4 114 236 56",
    side: "M40 65 160 35M80 95 200 65",
    mark: "m93 44 11 5-7 9M133 74l11 5-7 9",
  },
  perpendicular: {
    wedge: "M20 100V82h18v18ZM140 100V82h18v18Z",
    guide: "M140 65v35h35",
    side: "M20 20v80h80M140 15v50M175 100h55",
  },
  acute: {
    wedge: "M75 105h45a45 45 0 0 0-9-27Z",
    guide: "M75 105V10",
    line: "M190 105H75l92-69",
  },
  right: {
    wedge: "M20 100V80h20v20ZM170 100l-16-12 12-16 16 12Z",
    line: "M20 20v80h75M114 58l56 42 48-64",
  },
  obtuse: {
    wedge: "M115 105h35a35 35 0 0 0-63-21Z",
    guide: "M115 105V10",
    line: "M215 105H115L35 45",
  },
  reflex: {
    face: "M40 10h165l-15 100-30-10-40-40-40 40-50 5Z",
    wedge: "m120 60-19 19a26.9 26.9 0 1 1 38 0Z",
    side: "m80 100 40-40 40 40",
  },
  supplementary: {
    wedge: "M120 100H80a40 40 0 0 1 60-34.6Z",
    "wedge other": "M120 100h40a40 40 0 0 0-20-34.6Z",
    line: "M20 100h200M120 100l48-83",
  },
  adjacent: { face: PENTAGON, side: "M45 45 125 12l65 43", dot: "M125 12h0" },
  opposite: { face: "M55 105 195 95 170 12 70 30Z", side: "M55 105 70 30M195 95 170 12" },
  vertex: { face: PENTAGON, dot: "M60 105h0M150 110h0M190 55h0M125 12h0M45 45h0" },
  even: {
    line: "M70 35v50M120 35v50M170 35v50",
    dot: "M70 35h0M70 85h0M120 35h0M120 85h0M170 35h0M170 85h0",
  },
  odd: { line: "M70 35v50M120 35v50", dot: "M70 35h0M70 85h0M120 35h0M120 85h0M170 85h0" },
  triangle: { face: "M15 100 105 108 50 18ZM115 25 228 40 200 100Z" },
  quadrilateral: { face: "M15 100 100 108 90 40 30 18ZM130 105 165 15 228 95 175 75Z" },
  polygon: { face: "M12 100 95 108 45 22ZM120 95l45 15 60-25-30-25 20-35-55-12-45 35Z" },
};

/** @param {Term} term */
export async function explain(term) {
  await loadStyles(import.meta.url, "glossary.css");
  const [title, meaning, label] = entries[term];
  const layers = Object.entries(PICTURES[term]).map(([look, d]) => svg("path", { class: look, d }));
  const picture = svg("svg", { viewBox: "0 0 240 120", role: "img", "aria-label": label }, layers);
  const text = div("meaning", h("p", null, meaning), readAloudButton("dialog", "text"));
  await dialog(title, div("stack glossary", picture, text));
}
