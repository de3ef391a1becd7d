// The lessons and decks that this browser made on an open server, which lists nobody's.

import { device } from "./storage.js";

/** @typedef {{id: string, token: string, game: Api.GameKind, created_at: string}} HeldLesson */
/** @typedef {{id: string, token: string}} HeldDeck */

const MOST_KEPT = 100;

/**
 * @template {{id: string, token: string}} Held
 * @param {string} key
 */
function keyring(key) {
  /** @type {() => Held[]} Newest first. */
  const all = () => device.get(key) ?? [];
  const without = (/** @type {string} */ id) => all().filter((held) => held.id !== id);
  return {
    all,
    /** Undefined leaves a request with the account's token. */
    tokenOf: (/** @type {string} */ id) => all().find((held) => held.id === id)?.token,
    hold: (/** @type {Held} */ held) =>
      device.set(key, [held, ...without(held.id)].slice(0, MOST_KEPT)),
    drop: (/** @type {string} */ id) => device.set(key, without(id)),
  };
}

/** @type {ReturnType<typeof keyring<HeldLesson>>} */
export const heldLessons = keyring("lessons");

/** @type {ReturnType<typeof keyring<HeldDeck>>} */
export const heldDecks = keyring("decks");
