// What the pointer and the keys do on the sheet.

import { ARROWS } from "../../ui/controls.js";
import { announce } from "../../ui/notices.js";
import { distance, inkAt, TAP } from "./paper.js";
import { Pointers } from "./pointers.js";
import { t } from "./strings.js";
import { openDots } from "./tracing.js";

/** @import { Drawing } from "./drawing.js" */

const GRIP = 0.4;
/** A corner stays put until it is pulled this far, so a touch cannot spoil a right angle. */
const PULL = 0.15;
/** A stroke that ends further than this from all other ink has been left to go on with. */
const GAP = 1;

export class Pencil {
  /** @type {Api.Point[] | null} Where the pointer has been, while it is down. */
  #path = null;
  /** The corner that it is dragging, or -1. */
  #dragged = -1;
  pointers = new Pointers(this);

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.drawing = drawing;
    this.paper = drawing.paper;
    /** Where the next corner would go. */
    this.tip = this.paper.spotNear([2, 2]);
  }

  /** The line that is being drawn. */
  get stroke() {
    return this.#path && this.#dragged < 0 ? this.#path : [];
  }

  /** The drawing's, with any that is being dragged where it has got to. */
  get corners() {
    const { corners } = this.drawing;
    if (!this.#hasGone(PULL)) return corners;
    return corners.map((corner, at) => (at === this.#dragged ? this.tip : corner));
  }

  /** Whether lifting it now would be a tap. */
  get isAtRest() {
    return !this.#hasGone(TAP);
  }

  /** @param {Api.Point} place */
  press(place) {
    this.tip = this.paper.spotNear(place);
    this.#path = [inkAt(place)];
    const isDrawingOn = this.drawing.corners.length < 3 || this.#looseEndNear(this.tip, GAP);
    this.#dragged = isDrawingOn ? -1 : this.#cornerNear(this.tip);
  }

  /** @param {Api.Point} place */
  slide(place) {
    const last = this.#path?.at(-1);
    const spot = this.paper.spotNear(place);
    if (last ? distance(last, inkAt(place)) < 0.04 : distance(spot, this.tip) < 0.03) return;
    this.tip = spot;
    this.#path?.push(inkAt(place));
    this.drawing.owner.changed();
  }

  lift() {
    const [path, { drawing, corners }] = [this.#path, this];
    if (!path) return;
    const isDrag = this.#dragged >= 0 && !this.#hasJoinedUp(path);
    const hasMoved = String(corners) !== String(drawing.corners);
    const isTap = this.isAtRest;
    this.#path = null;
    if (isDrag) hasMoved && drawing.moveCorners(corners);
    else if (!isTap) drawing.addStroke(path);
    // Beside freehand ink, a dot is a slip of the pen.
    else if (!(drawing.isFreehand && drawing.ink.length) && this.#cornerNear(this.tip) < 0) {
      drawing.addCorner(this.tip);
    }
    drawing.owner.changed();
  }

  /** Lifts it and leaves no mark. */
  drop() {
    this.#path = null;
    this.drawing.owner.changed();
  }

  /**
   * Says whether the key meant anything.
   * @param {KeyboardEvent} event
   */
  type({ key, shiftKey }) {
    const { drawing } = this;
    if (key in ARROWS) {
      this.tip = this.paper.step(this.tip, ARROWS[key], shiftKey);
      drawing.owner.changed();
      announce(this.#tipInWords);
    } else if (key === "Enter" || key === " ") {
      drawing.addCorner(this.tip);
      announce(t.cornerAt(drawing.corners.length, this.#tipInWords));
    } else if (key === "Backspace" || key === "Escape") {
      drawing.undo();
      announce(t.corners(drawing.corners.length));
    } else return false;
    return true;
  }

  get #tipInWords() {
    const [x, y] = this.paper.placeOf(this.tip).map((value) => Number(value.toFixed(2)));
    return t.place(x, y);
  }

  /** @param {number} reach */
  #hasGone(reach) {
    return !!this.#path?.some((place, _, [start]) => distance(place, start) > reach);
  }

  /**
   * What began on a corner was a line after all, if it went to another or closed a gap.
   * @param {Api.Point[]} path
   */
  #hasJoinedUp([start]) {
    const [from, to] = [start, this.tip].map((spot) => this.#looseEndNear(spot, TAP / 2));
    const hasClosedGap = this.drawing.isFreehand && from && to && distance(from, to) > 0;
    return hasClosedGap || ![-1, this.#dragged].includes(this.#cornerNear(this.tip));
  }

  /** @param {Api.Point} spot */
  #cornerNear(spot) {
    const { corners } = this.drawing;
    const corner = nearest(corners, spot);
    return corner ? corners.indexOf(corner) : -1;
  }

  /**
   * @param {Api.Point} spot
   * @param {number} gap
   */
  #looseEndNear(spot, gap) {
    const { ink, isFreehand } = this.drawing;
    return nearest(isFreehand ? looseEnds(ink, gap) : openDots(ink), spot);
  }
}

/**
 * The ends of strokes that have no ink within `gap`, but for the line that leads up to them.
 * @param {Api.Point[][]} ink
 * @param {number} gap
 */
function looseEnds(ink, gap) {
  return ink.flatMap((stroke) => {
    const others = ink.filter((other) => other !== stroke).flat();
    return [stroke, [...stroke].reverse()].flatMap(([end, ...line]) => {
      const away = line.findIndex((point) => distance(point, end) > gap);
      const rest = away < 0 ? others : [...others, ...line.slice(away)];
      return rest.every((point) => distance(point, end) > gap) ? [end] : [];
    });
  });
}

/** @type {(spots: Api.Point[], spot: Api.Point) => Api.Point | undefined} Within a finger's grip. */
function nearest(spots, spot) {
  const near = spots.filter((other) => distance(other, spot) < GRIP);
  return near.sort((one, other) => distance(one, spot) - distance(other, spot))[0];
}
