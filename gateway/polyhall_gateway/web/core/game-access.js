// Getting into a game: with the tokens that this browser has, or with the account.

import { get, Problem, post } from "./api.js";
import { isOver, saveGame, tokensOf } from "./games.js";

const REFUSALS = ["unauthenticated", "forbidden", "not_found"];

/**
 * The game as it stands, and the token that read it. Null if it is gone, or all its tokens are.
 * @param {import("./games.js").SavedGame} saved
 * @param {AbortSignal} signal
 * @returns {Promise<{view: Api.View, token: string} | null>}
 */
export async function readSavedGame(saved, signal) {
  for (const token of tokensOf(saved)) {
    const view = await unlessRefused(get(`/v1/games/${saved.id}`, { token, signal }));
    if (view) return { view, token };
  }
  return null;
}

/**
 * Trades the account for its place in a game: a pupil's seat, the host's, or a spectator's.
 * @param {string} id
 * @param {string | undefined} back Where the game's screens lead back to.
 * @param {AbortSignal} signal
 */
export async function saveOwnGame(id, back, signal) {
  const path = `/v1/games/${encodeURIComponent(id)}/tokens`;
  /** @type {Api.JoinReply} */
  const { game, seat, token, spectator_token, status } = await post(path, undefined, { signal });
  const unseated = token === spectator_token ? { spectator: token } : { host: token };
  const place = seat === null ? unseated : { seats: { [seat]: token } };
  saveGame({ id, game, ...place, back, over: isOver({ status }) });
  return token;
}

/**
 * Null if the credential has ended, or what it asks for is gone or is not its own.
 * @template Answer
 * @param {Promise<Answer>} asking
 */
export function unlessRefused(asking) {
  return asking.catch((error) => {
    if (isRefusal(error)) return null;
    throw error;
  });
}

/**
 * Only the server's own counts: a school's web filter answers 403 too, and says nothing of a game.
 * @param {unknown} error
 * @returns {error is Problem}
 */
export function isRefusal(error) {
  return error instanceof Problem && REFUSALS.includes(error.code);
}
