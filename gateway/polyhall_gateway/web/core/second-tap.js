// A second tap never does a second thing: neither again, nor to whatever took the first's place.

import { anyonesTab } from "./storage.js";

/** Systems count two taps as one double tap for up to 500 ms. */
const DOUBLE_TAP_MS = 600;
/** Nobody sees a new control, reads it and taps it sooner than this. */
const REACTION_MS = 300;
/** How far a second tap may stray from the first, in pixels. */
const STRAY = { near: 8, far: 32 };

const CONTROLS = "a[href], button, summary, label, input, [role=button]";
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
/** `data-repeats` marks a control that stays in its place, and is meant to be tapped quickly. */
const REPEATING = `[data-repeats], select, ${TYPED_IN}`;
/** These send nothing and stand close together, like the squares of a board. */
const CHOICES = "[aria-pressed], [aria-selected], label, input";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */

/** @type {{area: Area, until: number} | null} Where a tap would be a second one, and how long. */
let shield = null;
let hiding = 0;

export function ignoreSecondTaps() {
  watchPointer();
  watchKeys();
  // A tap may reload the page, as the one that changes the language does.
  addEventListener("pagehide", () => anyonesTab.set("shield", shield));
  const kept = anyonesTab.get("shield");
  anyonesTab.set("shield", null);
  if (kept?.until > now()) raise(kept.area, kept.until);
}

/** Call as a tap's outcome appears. If that was slow, an impatient second tap may be on its way. */
export function prolongShield() {
  if (shield) raise(shield.area, Math.max(shield.until, now() + REACTION_MS));
}

function watchPointer() {
  /** @type {PointerEvent | null} The start of a first tap, until it has clicked. */
  let first = null;
  let isSecond = false;

  listen("pointerdown", (event) => {
    isSecond = shield !== null && timeOf(event) < shield.until && isIn(shield.area, event);
    first = isSecond ? null : event;
    if (!shield || !isSecond) return lower();
    // A third tap is no more meant than the second.
    raise(shield.area, timeOf(event) + DOUBLE_TAP_MS);
    swallow(event);
  });
  for (const type of /** @type {const} */ (["mousedown", "pointerup", "mouseup"])) {
    listen(type, (event) => isSecond && swallow(event));
  }
  listen("click", (event) => {
    // A click that counts no taps came from a key, a screen reader or a script.
    if (event.detail === 0) return;
    const control = controlOf(event);
    if (isSecond) swallow(event);
    else if (first && control) raise(areaAround(control, first), timeOf(event) + DOUBLE_TAP_MS);
    // A label passes its click on, and a switch device may click with no pointer going down.
    [first, isSecond] = [null, false];
  });
  // Whoever scrolls or types has moved on, and means what comes under the same spot.
  for (const type of /** @type {const} */ (["wheel", "pointercancel", "keydown"])) {
    listen(type, () => {
      isSecond = false;
      lower();
    });
  }
}

/** Enter or Space acts once, whether it is held or struck twice on one control. */
function watchKeys() {
  /** @type {{control: Element, until: number} | null} */
  let last = null;
  let isSecond = false;

  listen("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const control = controlOf(event);
    const acts = event.key === "Enter" || (event.key === " " && !!control);
    // The focus may have gone on to whatever replaced the control. A mere choice does no harm.
    const isSuccessor = last?.control.isConnected === false && !target.matches(CHOICES);
    const isSamePlace = last?.control === target || isSuccessor;
    const isSoon = last !== null && event.timeStamp < last.until;
    if (!event.repeat) isSecond = acts && !!control && isSamePlace && isSoon;
    last = acts && control ? { control, until: event.timeStamp + DOUBLE_TAP_MS } : null;
    const isHeld = acts && event.repeat && !target.closest("[data-repeats], textarea");
    if (isSecond || isHeld) swallow(event);
  });
  // Space clicks as it comes up.
  listen("keyup", (event) => isSecond && swallow(event));
}

/**
 * base.css draws the shield, so that nothing under it looks pressed or takes the focus.
 * @param {Area} area
 * @param {number} until
 */
function raise(area, until) {
  shield = { area, until };
  const { left, top, right, bottom } = area;
  const inset = `${top}px calc(100% - ${right}px) calc(100% - ${bottom}px) ${left}px`;
  document.body.style.setProperty("--shield", inset);
  document.body.classList.add("shielded");
  clearTimeout(hiding);
  // On a busy page a tap can be heard late, so `shield` outlasts its drawing.
  hiding = setTimeout(() => document.body.classList.remove("shielded"), Math.ceil(until - now()));
}

function lower() {
  shield = null;
  document.body.classList.remove("shielded");
}

/**
 * The control that an event is for, unless it repeats.
 * @param {Event} event
 */
function controlOf({ target }) {
  return target instanceof Element && !target.closest(REPEATING) ? target.closest(CONTROLS) : null;
}

/**
 * @param {Element} control
 * @param {PointerEvent} tap
 * @returns {Area}
 */
function areaAround(control, { clientX, clientY, pointerType }) {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const stray = pointerType === "mouse" || control.matches(CHOICES) ? STRAY.near : STRAY.far;
  return {
    left: Math.min(left, clientX - stray),
    top: Math.min(top, clientY - stray),
    right: Math.max(right, clientX + stray),
    bottom: Math.max(bottom, clientY + stray),
  };
}

/** @type {(area: Area, tap: PointerEvent) => boolean} */
function isIn({ left, top, right, bottom }, { clientX, clientY }) {
  return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
}

/** @param {Event} event */
function timeOf(event) {
  return performance.timeOrigin + event.timeStamp;
}

function now() {
  return performance.timeOrigin + performance.now();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Hears an event before any element does.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} listener
 */
function listen(type, listener) {
  addEventListener(type, listener, { capture: true });
}
