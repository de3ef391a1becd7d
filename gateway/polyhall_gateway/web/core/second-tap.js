// A second tap never does a second thing: neither again, nor to whatever took the first's place.

import { tab } from "./storage.js";

/** Systems count two taps as one double tap for up to 500 ms. */
const DOUBLE_TAP_MS = 600;
/** How far a second tap may stray from the first, in pixels. */
const STRAY = { mouse: 8, finger: 32 };

const CONTROLS = "a[href], button, summary, label, input, [role=button]";
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
/** `data-repeats` marks a control that stays in its place, and is meant to be tapped quickly. */
const REPEATING = `[data-repeats], select, ${TYPED_IN}`;
const CHOICES = "[aria-pressed], [aria-selected]";
const AFTER_POINTER_DOWN = ["mousedown", "pointerup", "mouseup", "click", "dblclick"];

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */

/** @type {{area: Area, until: number} | null} Where a tap would be a second one, and how long. */
let shield = null;
let lowering = 0;

export function ignoreSecondTaps() {
  watchPointer();
  watchKeys();
  // A tap may reload the page, as the one that changes the language does.
  addEventListener("pagehide", () => tab.set("shield", shield));
  const kept = tab.get("shield");
  tab.set("shield", null);
  if (kept?.until > performance.timeOrigin + performance.now()) raise(kept.area, kept.until);
}

function watchPointer() {
  let isSecond = false;
  /** @type {PointerEvent | null} The start of a first tap, until it has clicked. */
  let first = null;

  listen("pointerdown", (event) => {
    isSecond = shield !== null && timeOf(event) < shield.until && isIn(shield.area, event);
    first = isSecond ? null : event;
    if (!shield || !isSecond) return lower();
    // A third tap is no more meant than the second.
    raise(shield.area, timeOf(event) + DOUBLE_TAP_MS);
    swallow(event);
  });
  for (const type of /** @type {"click"[]} */ (AFTER_POINTER_DOWN)) {
    // A click that counts no taps came from a key, a screen reader or a script.
    listen(type, (event) => isSecond && (type !== "click" || event.detail > 0) && swallow(event));
  }
  listen("click", (event) => {
    const control = controlOf(event);
    if (first && control && event.detail > 0) {
      raise(areaAround(control, first), timeOf(event) + DOUBLE_TAP_MS);
    }
    first = null;
  });
  listen("keydown", () => {
    isSecond = false;
  });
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
  clearTimeout(lowering);
  // On a busy page a tap can be heard late, so `until` decides, and this only clears the way.
  lowering = setTimeout(() => document.body.classList.remove("shielded"), DOUBLE_TAP_MS);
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
  const stray = pointerType === "mouse" ? STRAY.mouse : STRAY.finger;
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
