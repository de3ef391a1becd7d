// The three kinds of paper. A "spot" is in a grid's own coordinates, which is how it is sent.

export const SIZE = 8;
/** Round the dots, on every side. */
export const MARGIN = 0.6;
export const SPAN = SIZE + 2 * MARGIN;
/** A pointer that goes no further than this has tapped. */
export const TAP = 0.4;
const ROW_HEIGHT = Math.sqrt(3) / 2;

/**
 * @typedef {object} Paper
 * @property {Api.Point[]} dots
 * @property {(spot: Api.Point) => Api.Point} placeOf Where a spot is, with y upwards.
 * @property {(place: Api.Point) => Api.Point} spotNear
 * @property {(spot: Api.Point, way: Api.Point, finely: boolean) => Api.Point} step For the arrow keys.
 */

/** @type {(one: Api.Point, other: Api.Point) => number} */
export const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

const count = (/** @type {number} */ length) => [...Array(length).keys()];

/**
 * @param {Api.Point[]} dots
 * @param {Paper["placeOf"]} placeOf
 * @param {(spot: Api.Point, way: Api.Point) => Api.Point} neighbour
 * @returns {Paper}
 */
function dotted(dots, placeOf, neighbour) {
  /** @type {Paper["spotNear"]} */
  const spotNear = (place) =>
    dots.reduce((best, dot) =>
      distance(placeOf(dot), place) < distance(placeOf(best), place) ? dot : best,
    );
  return { dots, placeOf, spotNear, step: (spot, way) => spotNear(placeOf(neighbour(spot, way))) };
}

/** @type {(place: Api.Point, margin: number) => Api.Point} */
function within([x, y], margin) {
  const tidy = (/** @type {number} */ value) =>
    Math.round(Math.min(SIZE + margin, Math.max(-margin, value)) * 100) / 100;
  return [tidy(x), tidy(y)];
}

/** @type {Paper["spotNear"]} */
const onSheet = (place) => within(place, MARGIN / 2);

/** @type {(place: Api.Point) => Api.Point} Ink goes right up to the edge. */
export const inkAt = (place) => within(place, MARGIN);

/**
 * Shrinks a polygon that pokes off the sheet. Moving single corners would undo its straightening.
 * @param {Api.Point[]} corners
 * @returns {Api.Point[]}
 */
export function fittedToSheet(corners) {
  const middle = SIZE / 2;
  const reach = Math.max(...corners.flat().map((value) => Math.abs(value - middle)));
  const scale = (middle + MARGIN / 2) / reach;
  if (scale >= 1) return corners;
  return corners.map(([x, y]) => [middle + (x - middle) * scale, middle + (y - middle) * scale]);
}

/** @type {Record<Api.Grid, Paper>} */
export const PAPERS = {
  square: dotted(
    count(SIZE + 1).flatMap((y) => count(SIZE + 1).map((x) => /** @type {Api.Point} */ ([x, y]))),
    (spot) => spot,
    ([x, y], [right, up]) => [x + right, y + up],
  ),
  triangular: dotted(
    count(Math.floor(SIZE / ROW_HEIGHT) + 1).flatMap((v) =>
      count(SIZE + 1 - (v % 2)).map((across) => /** @type {Api.Point} */ ([across - (v >> 1), v])),
    ),
    ([u, v]) => [u + v / 2, v * ROW_HEIGHT],
    // Up and down zigzag, so as to stay in one column.
    ([u, v], [right, up]) => [u + right + (v >> 1) - ((v + up) >> 1), v + up],
  ),
  none: {
    dots: [],
    placeOf: (spot) => spot,
    spotNear: onSheet,
    step: ([x, y], [right, up], finely) => {
      const length = finely ? 0.05 : 0.5;
      return onSheet([x + right * length, y + up * length]);
    },
  },
};
