// Where to go once signed in.

import { anyonesTab, machine } from "../../core/storage.js";

/** These would swap the new account for another unseen, or leave for some district's provider. */
const SIGNS_IN = /^#\/(badge|district|sign_in)\b/;

/**
 * A camera opens a badge in a new tab, so the address is offered to other tabs too, but only
 * while this screen waits: the next person at the machine has somewhere else to go.
 * @param {import("../../core/router.js").Screen} screen
 * @returns {string | null}
 */
export function noteWayBack({ query, signal }) {
  const next = query.get("next");
  if (!next?.startsWith("#/") || SIGNS_IN.test(new URL(next, location.href).hash)) return null;
  anyonesTab.set("next", next);
  machine.set("next", next);
  const withdraw = () => machine.set("next", null);
  addEventListener("pagehide", withdraw, { signal });
  signal.addEventListener("abort", withdraw);
  return next;
}

/** @returns {string | null} */
export function takeWayBack() {
  const next = anyonesTab.get("next") ?? machine.get("next");
  anyonesTab.set("next", null);
  machine.set("next", null);
  return next;
}
