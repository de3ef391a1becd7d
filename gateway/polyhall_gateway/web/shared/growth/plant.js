// A skill, drawn as a plant in a pot. Its flower is made of polygons.

import { svg } from "../../core/dom.js";

export const STAGES = /** @type {const} */ (["untried", "planted", "sprout", "growing", "bloom"]);
/** @typedef {(typeof STAGES)[number]} Stage */

/** The least chance of a right answer for each stage after `sprout`. */
const [GROWING, BLOOM] = [0.68, 0.85];
/** A few lucky answers make no flower. */
const ANSWERS_TO_BLOOM = 10;
const PETALS = ["#ffcb52", "#f58fb5", "#7cc6ef", "#f79a6e", "#c5a5f0"];
const LEAF = "#6fc487";
const SOIL = 66;
const INK = { stroke: "#22262b", "stroke-width": 1.75, "stroke-linejoin": "round" };

/**
 * @param {Api.SkillProgress} skill
 * @param {Api.Progress} progress A skill does not flower while it has something to look at again.
 * @returns {Stage}
 */
export function stageOf({ id, answers, mastery }, { misconceptions }) {
  if (mastery === null) return answers ? "planted" : "untried";
  const isSound = !misconceptions.some(({ skills }) => skills.includes(id));
  if (mastery >= BLOOM && answers >= ANSWERS_TO_BLOOM && isSound) return "bloom";
  return mastery >= GROWING ? "growing" : "sprout";
}

/**
 * @param {Stage} stage
 * @param {number} kind Which flower it has. That tells nothing.
 */
export function plant(stage, kind) {
  const colour = PETALS[kind % PETALS.length];
  const opacity = stage === "untried" ? 0.5 : null;
  const above = {
    untried: () => null,
    planted: () => [stem(56), leaf(57, 1, 0.6)],
    sprout: () => [stem(44), leaf(47, -1, 0.95), leaf(45, 1, 0.95)],
    growing: () => [stem(28), leaf(57, -1), leaf(48, 1), bud(colour)],
    bloom: () => [stem(24), leaf(60, -1), leaf(54, 1), flower(5 + (kind % 3), colour)],
  };
  return svg(
    "svg",
    { class: "plant", viewBox: "0 0 80 96", "aria-hidden": true, ...INK, opacity },
    svg("g", { class: "shoot" }, above[stage]()),
    svg("path", { d: `M27 ${SOIL}q13 -8 26 0z`, fill: "#6b4a2f" }),
    svg("path", { d: `M24 ${SOIL + 8}h32l-5 20h-22z`, fill: "#e59866" }),
    svg("rect", { x: 20, y: SOIL, width: 40, height: 8, rx: 2, fill: "#f0b088" }),
  );
}

/** @param {number} top */
function stem(top) {
  return svg("path", { d: `M40 ${SOIL}V${top}`, stroke: "#17683a", "stroke-width": 3.5 });
}

/** @type {(height: number, side: 1 | -1, size?: number) => Element} */
function leaf(height, side, size = 1) {
  const transform = `translate(40 ${height}) scale(${side * size} ${size})`;
  return svg("path", { d: "M0 0l7 -11l14 -2l-7 11z", transform, fill: LEAF });
}

/** @param {string} fill */
function bud(fill) {
  return svg("path", { d: "M40 33l-8 -10l8 -12l8 12z", fill });
}

/** @type {(count: number, fill: string) => Element} */
function flower(count, fill) {
  const turns = Array.from({ length: count }, (_, petal) => (360 * petal) / count);
  const petals = turns.map((turn) =>
    svg("path", { d: "M0 0l-6.5 -13l6.5 -8l6.5 8z", transform: `rotate(${turn})`, fill }),
  );
  const heart = svg("circle", { r: 5, fill: "#fffaf0" });
  return svg("g", { transform: "translate(40 23)" }, petals, heart);
}
