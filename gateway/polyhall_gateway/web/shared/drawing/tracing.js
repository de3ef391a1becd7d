// From lines traced on dotted paper to the corners that they join.

import { distance } from "./paper.js";

/** @import { Paper } from "./paper.js" */

/** A hand may stray this far from a side at no cost. Dots are 1 apart. */
const WOBBLE = 0.15;
/** A corner must save this much straying, squared and summed along the line. */
const PRICE_OF_A_CORNER = 0.04;
/** And more, by this times the square of how far the pen missed its dot. */
const PRICE_OF_A_MISS = 0.3;
const STEP = 0.1;
/** No side passes more dots than this, which keeps a long scribble quick. */
const MOST_PASSED = 24;

/**
 * The dots at which a stroke starts, turns and ends. A slanting side passes others on its way.
 * @param {Paper} paper
 * @param {Api.Point[]} stroke
 */
export function dotsTraced(paper, stroke) {
  const line = evenlySpaced(stroke);
  const passed = dotsPassed(paper, line);
  const ways = [{ cost: 0, dots: [passed[0].dot] }];
  for (const to of passed.slice(1)) {
    const first = Math.max(0, ways.length - MOST_PASSED);
    const choices = ways.slice(first).map(({ cost, dots }, back) => {
      const from = passed[first + back];
      const side = strayingFrom(from.place, to.place, line.slice(from.at, to.at));
      const corner = PRICE_OF_A_CORNER + PRICE_OF_A_MISS * to.miss ** 2;
      return { cost: cost + side + corner, dots: [...dots, to.dot] };
    });
    ways.push(choices.reduce((best, way) => (way.cost < best.cost ? way : best)));
  }
  return ways[ways.length - 1].dots;
}

/**
 * The corners of what some strokes make together, in whatever order and direction they came.
 * @param {Api.Point[][]} strokes Their dots.
 */
export function cornersTraced(strokes) {
  const traced = strokes.flatMap(linksOf);
  const once = [...new Map(traced.map((link) => [link.map(String).sort().join(), link])).values()];
  const closed = withoutTails(once);
  const walk = walkAlong(closed.length ? closed : once);
  if (closed.length && isSame(walk[0], walk[walk.length - 1])) walk.pop();
  return walk.filter((dot, at) => {
    const isEnd = !closed.length && (at === 0 || at === walk.length - 1);
    return isEnd || turnsAt(walk[(at || walk.length) - 1], dot, walk[(at + 1) % walk.length]);
  });
}

/**
 * Where a traced outline is not yet closed.
 * @param {Api.Point[][]} strokes
 */
export function openDots(strokes) {
  const links = strokes.flatMap(linksOf);
  if (withoutTails(links).length) return [];
  return links.flat().filter((dot) => isLoose(dot, links));
}

/** @param {Api.Point[]} stroke */
function evenlySpaced(stroke) {
  const line = [stroke[0]];
  for (const end of stroke) {
    for (let last = line[line.length - 1]; distance(last, end) >= STEP; line.push(last)) {
      last = between(last, end, STEP / distance(last, end));
    }
  }
  return [...line, stroke[stroke.length - 1]];
}

/**
 * Each dot that is nearest in its turn, with where along the line the pen came closest.
 * @param {Paper} paper
 * @param {Api.Point[]} line
 */
function dotsPassed(paper, line) {
  /** @type {{dot: Api.Point, place: Api.Point, at: number, miss: number}[]} */
  const passed = [];
  line.forEach((point, at) => {
    const dot = paper.spotNear(point);
    const place = paper.placeOf(dot);
    const [last, miss] = [passed.at(-1), distance(place, point)];
    if (last?.dot !== dot) passed.push({ dot, place, at, miss });
    else if (miss < last.miss) Object.assign(last, { at, miss });
  });
  return passed;
}

/** @type {(start: Api.Point, end: Api.Point, line: Api.Point[]) => number} */
function strayingFrom(start, end, line) {
  const [across, up] = [end[0] - start[0], end[1] - start[1]];
  return line.reduce((sum, point) => {
    const along = (point[0] - start[0]) * across + (point[1] - start[1]) * up;
    const share = Math.min(1, Math.max(0, along / (across ** 2 + up ** 2) || 0));
    return sum + STEP * Math.max(0, distance(point, between(start, end, share)) - WOBBLE) ** 2;
  }, 0);
}

/**
 * The steps from each dot on a stroke to the next, so that sides which overlap share theirs.
 * @param {Api.Point[]} dots
 * @returns {Api.Point[][]}
 */
function linksOf(dots) {
  return dots.slice(1).flatMap(([toX, toY], side) => {
    const [x, y] = dots[side];
    const steps = commonDivisor(Math.abs(toX - x), Math.abs(toY - y));
    /** @type {(step: number) => Api.Point} */
    const dot = (step) => [x + ((toX - x) / steps) * step, y + ((toY - y) / steps) * step];
    return Array.from({ length: steps }, (_, step) => [dot(step), dot(step + 1)]);
  });
}

/**
 * What is left when every overshoot is rubbed out: nothing, unless the links close.
 * @param {Api.Point[][]} links
 * @returns {Api.Point[][]}
 */
function withoutTails(links) {
  const kept = links.filter((link) => !link.some((dot) => isLoose(dot, links)));
  return kept.length < links.length ? withoutTails(kept) : kept;
}

/**
 * From a loose end if there is one, and across any gap to the nearest that is left.
 * @param {Api.Point[][]} links
 */
function walkAlong(links) {
  const left = [...links];
  /** @type {Api.Point[]} */
  const walk = [];
  while (left.length) {
    const here = walk.at(-1);
    const next = left.findIndex((link) => link.some((dot) => here && isSame(dot, here)));
    if (here && next >= 0) walk.push(...left.splice(next, 1)[0].filter((to) => !isSame(to, here)));
    else {
      const ends = left.flat().filter((dot) => isLoose(dot, left));
      if (here) ends.sort((one, other) => distance(one, here) - distance(other, here));
      walk.push(ends[0] ?? left[0][0]);
    }
  }
  return walk;
}

/** @type {(dot: Api.Point, links: Api.Point[][]) => boolean} Whether it has just one neighbour. */
function isLoose(dot, links) {
  const around = links.filter((link) => link.some((end) => isSame(end, dot)));
  return new Set(around.flat().map(String)).size === 2;
}

/** @type {(before: Api.Point, dot: Api.Point, after: Api.Point) => boolean} */
function turnsAt([fromX, fromY], [x, y], [toX, toY]) {
  return (x - fromX) * (toY - y) !== (y - fromY) * (toX - x);
}

/** @type {(one: Api.Point, other: Api.Point) => boolean} */
const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @type {(start: Api.Point, end: Api.Point, share: number) => Api.Point} */
const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** @type {(one: number, other: number) => number} */
const commonDivisor = (one, other) => (other ? commonDivisor(other, one % other) : one);
