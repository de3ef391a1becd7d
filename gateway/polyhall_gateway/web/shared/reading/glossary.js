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
  convex: { face: "M12 100 100 108 60 18ZM125 60l30 48 60-8 15-55-55-32Z" },
  concave: {
    face: "M12 105 55 14l48 94-46-32ZM130 20l95-6-35 48 38 44-93-4Z",
    dot: "M57 76h0M190 62h0",
  },
  regular: {
    face: "M62 15l47.6 34.5-18.2 56H32.6l-18.2-56ZM130 60l25-43.3h50L230 60l-25 43.3h-50Z",
  },
  equilateral: { face: "M65 108h110L120 12.7Z", mark: "M120 100v16M86 56l14 8M154 56l-14 8" },
  isosceles: { face: "M40 20v80l170-40Z", mark: "m127 32-4 16M127 88l-4-16" },
  scalene: { face: "M20 105 225 90 65 25Z" },
  acuteTriangle: { face: "M60 100l125 10-45-98Z" },
  rightTriangle: {
    face: "M20 20v80h75ZM114 58l56 42 48-64Z",
    mark: "M20 84h16v16M157 90.4l9.6-12.8 12.8 9.6",
  },
  obtuseTriangle: { face: "M225 105H105L25 45Z", wedge: "M105 105h25a25 25 0 0 0-45-15Z" },
  square: { face: "M20 22h76v76H20ZM160 12l66 30-30 66-66-30Z" },
  rectangle: { face: "M12 35h100v52H12ZM125 75l80-60 24 32-80 60Z" },
  rhombus: {
    face: "M40 100h100l60-80H100Z",
    mark: "M90 92v16M150 12v16M63.6 55.2l12.8 9.6M163.6 55.2l12.8 9.6",
  },
  parallelogram: { face: "M20 105l150-15 50-70L70 35Z" },
  trapezoid: { face: "M25 100h195L135 25H55Z", side: "M25 100h195M135 25H55" },
  isoscelesTrapezoid: { face: "M30 100h180l-60-80H90Z", mark: "m54 55 12 10M186 55l-12 10" },
  rightTrapezoid: { face: "M45 100h165l-70-80H45Z", mark: "M45 84h16v16M45 36h16V20" },
  kite: { face: "M30 60 80 14l135 46-135 46Z" },
  dart: { face: "M45 12l160 48-160 48 50-48Z" },
  pentagon: { face: "M12 60l22 45h56l18-50-48-38ZM128 18l100 8-8 80-42-38-42 34Z" },
  hexagon: { face: "M10 60l25-43h50l25 43-25 43H35ZM135 15h35v52h58v40h-93Z" },
  manySided: {
    face: "M12 70l25 38 50-4 22-40-14-40-40-12-35 20ZM158 14h40l28 26v40l-28 26h-40l-28-26V40Z",
  },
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
