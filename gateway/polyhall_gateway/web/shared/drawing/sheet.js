// The sheet of paper, with the drawing so far.

import { h, svg } from "../../core/dom.js";
import { button } from "../../ui/controls.js";
import { reasonFor } from "../../ui/notices.js";
import { MARGIN, SIZE, SPAN } from "./paper.js";
import { t } from "./strings.js";
import { openDots } from "./tracing.js";

/** @import { Problem } from "../../core/api.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Pencil } from "./pencil.js" */

/**
 * @param {Pencil} pencil
 * @param {boolean} isLive False shows the sheet and takes no input.
 * @param {Problem | null} [refusal] Of the polygon on the sheet, to mark its place.
 */
export function sheet(pencil, isLive, refusal) {
  const { paper, drawing, corners, stroke, tip } = pencil;
  const places = corners.map(paper.placeOf);
  const ink = drawing.ink.map((line) => line.map(paper.placeOf));
  const isOpenTrace = !drawing.isFreehand && openDots(drawing.ink).length > 0;
  const sides = isOpenTrace ? ink : [ink.length ? [...places, ...places.slice(0, 1)] : places];
  const problem = drawing.problem ?? refusal;
  const picture = svg(
    "svg",
    { viewBox: `${-MARGIN} ${-MARGIN} ${SPAN} ${SPAN}`, "aria-hidden": true },
    lines(
      paper.dots.map((spot) => [paper.placeOf(spot), paper.placeOf(spot)]),
      "dots",
    ),
    lines(drawing.isFreehand ? ink : [], ["ink", places.length > 0 && "faint"]),
    svg("polygon", { class: "inside", points: places.map(drawn).join(" ") }),
    lines(sides, "line"),
    lines([stroke], "ink"),
    places.map((place) => circle(place, "corner", 0.14)),
    problem?.values.point &&
      circle(problem.values.point, ["fault", isOpen(problem) && "open"], 0.4),
    isLive && circle(paper.placeOf(tip), "tip", 0.26),
  );
  if (!isLive) return h("div", { class: "sheet", key: "still" }, picture);
  const own = { class: "sheet", role: "application", "aria-label": t.sheet, tabindex: 0 };
  return h("div", { ...own, "data-start": true, ...listeners(pencil) }, picture);
}

/**
 * How to draw, or what has become of the ink.
 * @param {Drawing} drawing
 */
export function sheetNote(drawing) {
  const { problem } = drawing;
  const isFailure = problem && problem.status !== 422;
  const text = isFailure ? t.notStraightened : (problem?.message ?? progressOf(drawing));
  const look = ["sheet-note", problem && !isOpen(problem) && "refusal"];
  const tryAgain = () => {
    drawing.straighten();
    drawing.owner.changed();
  };
  return [
    h("small", { class: look, role: "status", key: "sheet-note" }, text),
    isFailure && button(t.tryAgain, tryAgain, { class: "small", key: "straighten" }),
  ];
}

/**
 * A refusal's sentence, for beside a sheet that marks its place.
 * @param {Problem} problem
 */
export function markedReason(problem) {
  return /** @type {Record<string, string>} */ (t.marked)[problem.reason] ?? reasonFor(problem);
}

/** @param {Drawing} drawing */
function progressOf({ isFreehand, isRough, ink, corners }) {
  if (!isFreehand) return t.gridHelp;
  if (isRough) return t.straightening;
  return ink.length ? t.straightened(corners.length) : t.freehandHelp;
}

/** @type {(problem: Problem) => boolean} A shape that is half drawn is no mistake. */
const isOpen = ({ reason }) => reason === "drawing_is_open";

/** @type {(place: Api.Point) => Api.Point} */
const drawn = ([x, y]) => [x, SIZE - y];

/** @type {(place: Api.Point, look: unknown, r: number) => SVGElement} */
function circle(place, look, r) {
  const [cx, cy] = drawn(place);
  return svg("circle", { class: look, cx, cy, r });
}

/** @type {(strokes: Api.Point[][], look: unknown) => SVGElement} */
function lines(strokes, look) {
  const parts = strokes.filter(({ length }) => length).map((line) => line.map(drawn).join("L"));
  return svg("path", { class: look, d: parts.map((part) => `M${part}`).join("") });
}

/**
 * @param {Pencil} pencil
 * @returns {Record<string, (event: PointerEvent & KeyboardEvent) => void>}
 */
function listeners(pencil) {
  const { pointers } = pencil;
  return {
    onpointerdown: (event) => pointers.down(event),
    onpointermove: (event) => pointers.move(event),
    onpointerup: (event) => pointers.up(event),
    onpointercancel: (event) => pointers.up(event),
    onkeydown: (event) => pencil.type(event) && event.preventDefault(),
  };
}
