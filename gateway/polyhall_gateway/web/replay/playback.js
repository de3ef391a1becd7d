// The buttons, slider and keys that move through a replay.

import { div, h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { turnTitle } from "./captions.js";
import { t } from "./strings.js";

/** @type {Record<string, 1 | -1>} */
const ARROW_KEYS = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, 1 | -1>} What a presenter's clicker sends. Elsewhere, they scroll. */
const CLICKER_KEYS = { PageUp: -1, PageDown: 1, ArrowUp: -1, ArrowDown: 1 };

/** @param {Review} review */
export function playbackControls(review) {
  const { step, steps, isPlaying } = review;
  const last = steps.length;
  const slider = h("input", {
    id: "scrubber",
    type: "range",
    min: 1,
    max: last,
    "aria-label": t.timeline,
    "aria-valuetext": `${turnTitle(review)}. ${t.step(step, last)}`,
    "aria-describedby": "replay-keys",
    oninput: (/** @type {Event} */ event) =>
      review.seekStep(/** @type {HTMLInputElement} */ (event.currentTarget).valueAsNumber),
  });
  // On a projector, a flag would give the ruling away.
  const flagged = review.isProjected ? [] : review.mistakes.map((mistake) => mistake.version);
  const flags = [...new Set(flagged)].map((version) =>
    h("i", { style: { left: `${(100 * steps.indexOf(version)) / (last - 1)}%` } }),
  );
  const keys = review.isProjected ? t.projector.keys : t.keys;
  return div(
    "row playback",
    div(
      "row",
      control("first", () => review.seekStep(1), step === 1),
      control("previous", () => review.seekStep(step - 1), step === 1),
      control(isPlaying ? "pause" : "play", () => review.togglePlaying(), last === 1),
      control("next", () => review.seekStep(step + 1), step === last),
      control("last", () => review.seekStep(last), step === last),
    ),
    div("track", h("div", { "aria-hidden": true }, flags), slider),
    h("p", null, h("strong", null, t.step(step, last)), h("small", { id: "replay-keys" }, keys)),
  );
}

/**
 * Once a slider has been dragged, its attribute no longer moves it.
 * @param {Review} review
 */
export function syncSlider(review) {
  const slider = document.getElementById("scrubber");
  if (slider instanceof HTMLInputElement) slider.valueAsNumber = review.step;
}

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 */
export function followKeys(review, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    const isClicker = review.isProjected && !isOnLongRuling();
    const direction = ARROW_KEYS[key] ?? (isClicker && CLICKER_KEYS[key]);
    if (direction) {
      if (shiftKey) review.seekTurn(direction);
      else review.seekStep(review.step + direction);
    } else if (key === "Home" || key === "End") review.seek(key === "Home" ? 1 : review.end);
    else if (review.isProjected && asksForRuling(event)) review.toggleRuling();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
}

/** It scrolls, once it has the focus. */
function isOnLongRuling() {
  const panel = document.activeElement;
  return !!panel?.matches(".moment") && panel.scrollHeight > panel.clientHeight;
}

/**
 * A clicker's third button, which blanks a slide, sends B or a full stop.
 * @param {KeyboardEvent} event
 */
function asksForRuling({ key, repeat, target }) {
  const isOnControl = target instanceof Element && target.closest("button, a, summary");
  return !repeat && [".", "b", "B", ...(isOnControl ? [] : [" ", "Enter"])].includes(key);
}

/**
 * It is never `disabled`, which would drop the focus at either end of the game.
 * @param {keyof typeof t.controls} name
 * @param {() => void} act
 * @param {boolean} isIdle
 */
function control(name, act, isIdle) {
  const isToggle = name === "play" || name === "pause";
  return button(icon(name), act, {
    class: isToggle && "primary",
    "data-repeats": !isToggle,
    title: t.controls[name],
    "aria-label": t.controls[name],
    "aria-disabled": isIdle,
  });
}
