// Which of the pointers on the sheet holds the pencil, when a palm or a second finger is there too.

import { distance, MARGIN, SPAN, TAP } from "./paper.js";

/** @import { Pencil } from "./pencil.js" */

/** A pen has it from the moment it lands. Among fingers, the first to go anywhere does. */
export class Pointers {
  /** @type {PointerEvent | null} The landing of the one that holds it. */
  #holder = null;
  /** @type {Map<number, Api.Point>} Where others landed while the holder was at rest. */
  #rivals = new Map();

  /** @param {Pencil} pencil */
  constructor(pencil) {
    this.pencil = pencil;
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button !== 0) return;
    this.#forgetLostHolder(event);
    sheetOf(event).setPointerCapture(event.pointerId);
    // Laptops with touch screens have no `ontouchmove`.
    sheetOf(event).addEventListener("touchmove", preventFling, { passive: false });
    if (!this.#holder || event.pointerType !== "touch") this.#take(event, placeOf(event));
    else if (this.#holder.pointerType === "touch")
      this.#rivals.set(event.pointerId, placeOf(event));
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.#forgetLostHolder(event);
    const [place, start] = [placeOf(event), this.#rivals.get(event.pointerId)];
    if (start && this.pencil.isAtRest && distance(start, place) > TAP) this.#take(event, start);
    if (!this.#holder || this.#holder.pointerId === event.pointerId) this.pencil.slide(place);
  }

  /** @param {PointerEvent} event */
  up({ pointerId, type }) {
    this.#rivals.delete(pointerId);
    if (pointerId === this.#holder?.pointerId) this.#release(type === "pointercancel");
  }

  /**
   * @param {PointerEvent} event
   * @param {Api.Point} start
   */
  #take(event, start) {
    this.#holder = event;
    this.#rivals.clear();
    this.pencil.press(start);
  }

  /** @param {boolean} isCutShort As when a tablet decides that it was a palm, which is no tap. */
  #release(isCutShort) {
    this.#holder = null;
    this.#rivals.clear();
    if (isCutShort && this.pencil.isAtRest) this.pencil.drop();
    else this.pencil.lift();
  }

  /**
   * A sheet that is put away in mid-stroke, as by a pause, never hears the lift.
   * @param {PointerEvent} event
   */
  #forgetLostHolder(event) {
    const holder = this.#holder;
    if (holder && !sheetOf(event).hasPointerCapture(holder.pointerId)) this.#release(true);
  }
}

/** Despite `touch-action`, Chromium flings after a quick stroke. The next tap only stops that. */
const preventFling = (/** @type {Event} */ event) => event.preventDefault();

const sheetOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.currentTarget);

/** @type {(event: PointerEvent) => Api.Point} */
function placeOf(event) {
  const { left, bottom, width } = sheetOf(event).getBoundingClientRect();
  const unit = width / SPAN;
  return [(event.clientX - left) / unit - MARGIN, (bottom - event.clientY) / unit - MARGIN];
}
