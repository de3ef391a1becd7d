// A finger or a mouse on the turntable: dragging a tool slides it, dragging anything else turns
// the table, and a tap sends the tool to that corner or side.

import { bearing, distance, REACH, wrapped } from "./turntable.js";

/** @import { Place, Turntable } from "./turntable.js" */

/** A finger that strays less than this has tapped. */
const TAP = 22;
/** So near the middle, a small move would spin the table. */
const HUB = 45;
const MIDDLE = { x: 0, y: 0 };

export class Handling {
  /** @type {{pointer: number, start: Place, last: Place, grab: Place | null} | null} */
  #press = null;
  isDragging = false;
  /** @type {number | null} Where the tool would land just now. */
  target = null;

  /**
   * @param {Turntable} table
   * @param {() => void} changed
   */
  constructor(table, changed) {
    this.table = table;
    /** @type {(follow: (event: PointerEvent) => void) => (event: PointerEvent) => void} */
    const whilePressed = (follow) => (event) => {
      if (event.pointerId !== this.#press?.pointer) return;
      follow(event);
      changed();
    };
    this.listeners = {
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#start(event),
      onpointermove: whilePressed((event) => this.#move(placeOf(event))),
      onpointerup: whilePressed((event) => this.#finish(placeOf(event))),
      onpointercancel: whilePressed(() => this.#letGo()),
    };
  }

  /** @param {PointerEvent} event */
  #start(event) {
    // A second finger, or a palm, changes nothing.
    if (this.#press || event.button) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const start = placeOf(event);
    const [{ x, y }, { pose }] = [this.table.fromScreen(start), this.table];
    const isOnTool = /** @type {Element} */ (event.target).closest(".tool");
    const grab = isOnTool && { x: x - pose.x, y: y - pose.y };
    this.#press = { pointer: event.pointerId, start, last: start, grab };
  }

  /** @param {Place} place */
  #move(place) {
    const [press, { table }] = [this.#press, this];
    this.isDragging ||= !!press && distance(press.start, place) > TAP;
    if (!press || !this.isDragging) return;
    if (press.grab) {
      const finger = table.fromScreen(withinReach(place));
      table.slideTo({ x: finger.x - press.grab.x, y: finger.y - press.grab.y });
      this.target = table.targetAt(this.#landing(finger));
    } else if (Math.min(distance(place), distance(press.last)) > HUB) {
      table.turn += wrapped(bearing(MIDDLE, place) - bearing(MIDDLE, press.last) + 180) - 180;
    }
    press.last = place;
  }

  /** @param {Place} place */
  #finish(place) {
    const { table } = this;
    const finger = table.fromScreen(withinReach(place));
    if (!this.isDragging) table.dropAt(finger);
    else if (this.#press?.grab) table.dropAt(this.#landing(finger));
    else table.settle();
    this.#letGo();
  }

  /**
   * A child may bring either the square's point or their own finger to a corner.
   * @param {Place} finger
   */
  #landing(finger) {
    const { table } = this;
    return table.tool === "square" && table.targetAt(table.pose) !== null ? table.pose : finger;
  }

  #letGo() {
    [this.#press, this.isDragging, this.target] = [null, false, null];
  }
}

/** @param {PointerEvent} event */
function placeOf({ currentTarget, clientX, clientY }) {
  const toStage = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toStage);
  return { x, y };
}

/**
 * So that no tool can be dragged out of sight.
 * @param {Place} place
 */
function withinReach(place) {
  const share = Math.min(1, (REACH + 100) / distance(place));
  return { x: place.x * share, y: place.y * share };
}
