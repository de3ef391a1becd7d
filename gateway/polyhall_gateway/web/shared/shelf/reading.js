// A person's games, as the server has them now. No name or result is kept in the browser, so none
// is out of date, and none stays behind on a shared machine.

import { account } from "../../core/account.js";
import { get, sleep } from "../../core/api.js";
import { loadStyles } from "../../core/dom.js";
import { readSavedGame } from "../../core/game-access.js";
import { isOver, markOver } from "../../core/games.js";

/** @import { SavedGame } from "../../core/games.js" */
/** @import { ShelvedGame } from "./tile.js" */

/**
 * @typedef {object} Shelf
 * @property {ShelvedGame[]} games Newest first.
 * @property {boolean} isPartial Some could not be read.
 */

const MOST_LISTED = 24;
/** Until then the shelf waits to be whole, so that no tile moves under a finger. */
const PATIENCE_SECONDS = 1.5;

/**
 * Reads these saved games and a signed-in pupil's own, and shows them. Slow ones follow.
 * @param {SavedGame[]} saved
 * @param {AbortSignal} signal
 * @param {(shelf: Shelf) => void} show
 */
export async function readShelf(saved, signal, show) {
  /** @type {ShelvedGame[][]} */
  const [held, listed] = [[], []];
  let [isShown, isPartial, isWaiting] = [false, false, false];
  const draw = () => {
    const games = [...new Map([...held, ...listed].map((game) => [game.id, game])).values()];
    games.sort((one, other) => other.at.localeCompare(one.at));
    if (isShown && !signal.aborted) show({ games, isPartial: isPartial || isWaiting });
  };
  const wait = () => {
    isWaiting = true;
    draw();
  };
  const reads = [
    ...saved.map(async (game) => held.push(...(await heldGame(game, signal)))),
    pupilsGames(signal, wait).then((games) => {
      isWaiting = false;
      listed.push(...games);
    }),
  ];
  const all = Promise.all(reads.map((read) => read.catch(() => (isPartial = true)).then(draw)));
  await loadStyles(import.meta.url, "shelf.css");
  await Promise.race([all, sleep(PATIENCE_SECONDS)]);
  isShown = true;
  draw();
}

/**
 * Dated by its last entry, because a fork's first is older than the fork.
 * @param {SavedGame} saved
 * @param {AbortSignal} signal
 * @returns {Promise<ShelvedGame[]>} None if this browser can no longer read it.
 */
async function heldGame(saved, signal) {
  const read = await readSavedGame(saved, signal);
  if (!read || isOver(read.view)) markOver(saved.id);
  if (!read) return [];
  const { view, token } = read;
  const query = { after: view.version - 1, limit: 1 };
  /** @type {Api.Entries} */
  const { entries } = await get(`/v1/games/${view.id}/events`, { token, query, signal });
  return [{ ...view, at: entries[0].at }];
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} onUnavailable
 * @returns {Promise<ShelvedGame[]>}
 */
async function pupilsGames(signal, onUnavailable) {
  if (account()?.teaches !== false) return [];
  /** @type {Api.GameList} */
  const list = await get("/v1/games", { query: { limit: MOST_LISTED }, signal, onUnavailable });
  return list.games.map((game) => ({ ...game, at: game.created_at }));
}
