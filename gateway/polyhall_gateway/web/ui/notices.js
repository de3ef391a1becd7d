// What the page says outside any screen: to a screen reader, in passing, or of the connection.

import { connection, Problem } from "../core/api.js";
import { h, part } from "../core/dom.js";
import { words } from "./strings.js";

const MOST_ANNOUNCEMENTS = 20;
const TOAST_SECONDS = 8;

/**
 * Has a screen reader say this, after whatever it is saying.
 * @param {string} text
 */
export function announce(text) {
  const log = part("announcements");
  log.append(h("p", null, text));
  if (log.childElementCount > MOST_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * Shows a message for a few seconds.
 * @param {string} text
 */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  part("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_SECONDS * 1000);
}

/**
 * An error in words for the person at the screen.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (error instanceof Problem) return words.refusals[error.code] ?? error.message;
  console.error(error);
  return words.unexpected;
}

/**
 * Wraps a listener: its failure becomes a toast, and a second click does nothing while it runs.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => unknown} task
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function guarded(task) {
  let isRunning = false;
  return async (...given) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await task(...given);
    } catch (error) {
      const hasLeft = error instanceof DOMException && error.name === "AbortError";
      if (!hasLeft) toast(reasonFor(error));
    } finally {
      isRunning = false;
    }
  };
}

export function watchConnection() {
  const banner = part("connection");
  let timer = 0;
  /** @type {(seconds: number, change: () => void) => void} */
  const after = (seconds, change) => {
    clearTimeout(timer);
    timer = setTimeout(change, seconds * 1000);
  };
  // A hiccup that one retry mends is not worth a child's attention.
  connection.addEventListener("lost", () => {
    after(0.6, () => banner.replaceChildren(h("p", { class: "toast lost" }, words.connectionLost)));
  });
  connection.addEventListener("back", () => {
    if (banner.hasChildNodes()) {
      banner.replaceChildren(h("p", { class: "toast" }, words.connectionBack));
    }
    after(2.5, () => banner.replaceChildren());
  });
  connection.addEventListener("dropped", () => {
    clearTimeout(timer);
    banner.replaceChildren();
  });
}
