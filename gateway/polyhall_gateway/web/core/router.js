// Addresses are `#/part/part?query`. A fragment never reaches a server, or its logs.

import { div, elementById, redraw } from "./dom.js";
import { ignoreSecondTaps, prolongShield } from "./second-tap.js";

/**
 * One visit to one address.
 * @typedef {object} Screen
 * @property {string[]} path `#/teach/lessons/7` is `["teach", "lessons", "7"]`.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the person leaves. Pass it to every request.
 * @property {(title: string, ...content: Child[]) => void} show
 *   Draws the screen, which needs one `h1`. Call it again whenever anything changes.
 * @property {(error: unknown) => void} fail Replaces the screen with the reason for a failure.
 */

/** @typedef {(screen: Screen, id: string) => Promise<void>} OpenScreen The id is the address's. */

let visit = new AbortController();

/**
 * @param {(screen: Screen) => Promise<void>} open
 * @param {(screen: Screen, error: unknown) => void} showFailure
 */
export function startRouter(open, showFailure) {
  const route = () => {
    visit.abort();
    // The last screen stays in sight while the next loads, but its Save must not work twice.
    elementById("screen").querySelector(".screen")?.setAttribute("inert", "");
    visit = new AbortController();
    const screen = screenAt(location.hash, visit.signal, showFailure);
    open(screen).catch(screen.fail);
  };
  ignoreSecondTaps();
  addEventListener("hashchange", route);
  route();
}

/**
 * @param {string} address Such as `#/game/ID`.
 * @param {{replace?: boolean}} [options] Replace leaves no step for the Back button.
 */
export function go(address, { replace = false } = {}) {
  if (address === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replace) location.replace(address);
  else location.assign(address);
}

/**
 * Does some work and goes where it leads, unless the person has left the screen meanwhile.
 * @param {() => Promise<string>} work It gives the address.
 * @param {{replace?: boolean}} [options]
 */
export async function goAfter(work, options) {
  const { signal } = visit;
  const address = await work();
  if (!signal.aborted) go(address, options);
}

/**
 * @param {string} hash
 * @param {AbortSignal} signal
 * @param {(screen: Screen, error: unknown) => void} showFailure
 */
function screenAt(hash, signal, showFailure) {
  const [path, ...query] = hash.slice(1).split("?");
  const root = div("stack screen");
  /** @type {Screen} */
  const screen = {
    path: path.split("/").filter(Boolean).map(decoded),
    query: new URLSearchParams(query.join("?")),
    signal,
    show(title, ...content) {
      if (signal.aborted) return;
      document.title = `${title} · Polyhall`;
      redraw(root, content);
      if (!root.isConnected) reveal(root);
    },
    fail(error) {
      if (!signal.aborted) showFailure(screen, error);
    },
  };
  return screen;
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Moves the focus as a new page would, so that a screen reader says where it is.
 * @param {HTMLElement} root
 */
function reveal(root) {
  elementById("screen").replaceChildren(root);
  scrollTo(0, 0);
  prolongShield();
  const start = root.querySelector("[autofocus]") ?? elementById("screen");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}
