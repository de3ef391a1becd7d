// The picture of the turntable, its polygon and the tool.

import { svg } from "../../core/dom.js";
import { tintOf } from "../../shared/polygons/polygon.js";
import { moved, REACH } from "./turntable.js";

/** @import { Place, Turntable } from "./turntable.js" */

const RIM = REACH + 105;
const EDGE = RIM + 25;
export const VIEW_BOX = `${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`;
const SQUARE = 190;
const RULER = { width: 96, margin: 26 };

/**
 * @param {Turntable} table
 * @param {string} id
 * @param {number | null} target Where the tool would land just now.
 */
export function stageParts(table, id, target) {
  const { corners, tool, turn, pose } = table;
  const points = corners.map(({ x, y }) => `${x},${y}`).join(" ");
  const letters = corners.map(({ letter }, at) => upright(letter, letterPlace(table, at), turn));
  const held = { transform: `translate(${pose.x}px, ${pose.y}px) rotate(${pose.angle}deg)` };
  return [
    svg("circle", { class: "disc", r: RIM }),
    // These stay level while the polygon turns.
    svg("path", { class: "level", d: levelLines() }),
    svg("circle", { class: "rim", r: RIM }),
    svg(
      "g",
      { class: "turning", style: { transform: `rotate(${turn}deg)` } },
      [45, 135, 225, 315].map(grip),
      svg("polygon", { class: "body", points, fill: tintOf(id) }),
      svg("g", { key: "lines" }, pencilLines(table)),
      svg("g", { key: "targets" }, targets(table, target)),
      svg("g", { class: "letters", key: "letters" }, letters),
      tool !== "hand" &&
        svg(
          "g",
          { class: ["tool", tool], key: tool, style: held },
          tool === "square" ? squareCorner() : ruler(table),
        ),
    ),
  ];
}

/**
 * Outside its corner, and out from under the ruler.
 * @type {(table: Turntable, at: number) => Place}
 */
function letterPlace({ corners, tool, seat }, at) {
  const corner = corners[at];
  const side = tool === "ruler" && seat !== null && corners[seat];
  if (side && at === seat) return moved(corner, side.angle + 145, 58);
  if (side && at === (seat + 1) % corners.length) return moved(corner, side.angle + 35, 58);
  return moved(corner, corner.angle + corner.inside / 2, -52);
}

function levelLines() {
  const heights = [-400, -300, -200, -100, 0, 100, 200, 300, 400];
  const reach = (/** @type {number} */ y) => Math.sqrt(RIM ** 2 - y ** 2);
  return heights.map((y) => `M${-reach(y)} ${y}H${reach(y)}`).join("");
}

/** @param {number} angle */
function grip(angle) {
  return svg(
    "g",
    { class: "grip", transform: `rotate(${angle}) translate(0 ${-RIM})` },
    svg("rect", { x: -58, y: -23, width: 116, height: 46, rx: 23 }),
    svg("path", { d: "M-36 1Q0-4 36 1M-25-11-37 1l13 10M25-11 37 1 24 11" }),
  );
}

/**
 * Long enough to show whether two sides would ever meet.
 * @param {Turntable} table
 */
function pencilLines({ corners, ruled }) {
  return ruled.map((at) => {
    const [from, to] = [-2 * EDGE, 2 * EDGE].map((far) =>
      moved(corners[at], corners[at].angle, far),
    );
    return svg("path", { class: "pencil", key: at, d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
  });
}

/** @type {(table: Turntable, target: number | null) => Child} */
function targets({ corners, tool, seat }, target) {
  return corners.map((corner, at) => {
    const look = { class: ["target", at === target && "near"], key: `${tool} ${at}` };
    const { x, y } = tool === "ruler" ? moved(corner, corner.angle, corner.length / 2) : corner;
    return tool !== "hand" && at !== seat && svg("circle", { ...look, cx: x, cy: y, r: 17 });
  });
}

function squareCorner() {
  return [
    svg("path", { class: "plastic", d: `M0 0H${SQUARE}V${SQUARE - 40}q0 40-40 40H0Z` }),
    svg("path", { class: "arms", d: `M${SQUARE} 0H0V${SQUARE}` }),
    svg("path", { class: "engraved", d: "M46 0V46H0" }),
    svg("circle", { class: "engraved", cx: SQUARE - 56, cy: SQUARE - 56, r: 20 }),
  ];
}

/**
 * It is magnified with the polygon, so it reads the same on every one of a question.
 * @param {Turntable} table
 */
function ruler({ corners, unit, turn, pose, seat }) {
  const { width, margin } = RULER;
  const units = Math.ceil(Math.max(...corners.map(({ length }) => length)) / unit);
  const ticks = Array.from({ length: 10 * units + 1 }, (_, tenth) => {
    return `M${(tenth * unit) / 10} 0v${tenth % 10 ? (tenth % 5 ? -13 : -23) : -34}`;
  });
  const numbers = Array.from({ length: units + 1 }, (_, count) =>
    upright(String(count), { x: count * unit, y: -64 }, turn + pose.angle),
  );
  const body = { x: -margin, y: -width, width: units * unit + 2 * margin, height: width, rx: 10 };
  return [
    svg("rect", { class: "plastic", ...body }),
    svg("path", { class: "span", d: `M0 0H${seat === null ? 0 : corners[seat].length}` }),
    svg("path", { class: "engraved", d: ticks.join("") }),
    numbers,
  ];
}

/** @type {(text: string, place: Place, turn: number) => SVGElement} */
function upright(text, { x, y }, turn) {
  return svg(
    "text",
    { style: { transform: `translate(${x}px, ${y}px) rotate(${-turn}deg)` } },
    text,
  );
}
