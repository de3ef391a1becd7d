// Reads a game's history, or an uploaded log's.

import { get } from "../core/api.js";
import { isOver, readingToken, savedGame } from "../core/games.js";
import { specOf } from "../games/registry.js";
import { NO_DECK, withPictures } from "../shared/cards/deck.js";
import { eventIn } from "../shared/history.js";
import { t } from "./strings.js";

/**
 * @param {string} id Of a game that this browser has a token for.
 * @param {AbortSignal} signal
 * @returns {Promise<GameHistory>}
 */
export async function gameHistory(id, signal) {
  const saved = /** @type {import("../core/games.js").SavedGame} */ (savedGame(id));
  const token = readingToken(saved);
  const history = await framedHistory(`/v1/games/${id}`, { token, signal }, { so_far: true });
  const goesOn = !isOver(history.frames[history.frames.length - 1].view);
  const seats = Object.keys(saved.seats);
  return {
    ...history,
    source: { game_token: token },
    goesOn,
    seat: seats.length === 1 ? Number(seats[0]) : null,
    back: saved.back,
    caveat: goesOn ? t.stillPlaying : undefined,
  };
}

/**
 * @param {Api.Replay} log A verified upload.
 * @param {AbortSignal} signal
 * @returns {Promise<GameHistory>}
 */
export async function logHistory(log, signal) {
  const history = await framedHistory(`/v1/replays/${log.id}`, { signal });
  return { ...history, source: { replay_id: log.id }, caveat: caveatOf(history, log.cut_short) };
}

/**
 * What any route with `/frames`, `/pictures` and `/analysis` gives to look at.
 * @param {string} path
 * @param {RequestOptions} options
 * @param {RequestOptions["query"]} [query] For its frames.
 * @returns {Promise<GameHistory>}
 */
export async function framedHistory(path, options, query) {
  /** @type {Api.ReplayFrame[]} */
  const frames = [];
  for (let after = 0; after !== null; ) {
    const page = await get(`${path}/frames`, { ...options, query: { ...query, after } });
    frames.push(...page.frames);
    after = page.next_after;
  }
  const { hasDeck } = specOf(frames[0].view.game);
  const pictures = hasDeck ? (await get(`${path}/pictures`, options)).polygons : [];
  return { ...(await historyOf(frames, pictures)), path, options };
}

/**
 * A history with no server behind it.
 * @param {Api.ReplayFrame[]} frames
 * @param {Api.PolygonPicture[]} pictures Those of its deck.
 * @returns {Promise<GameHistory>}
 */
export async function historyOf(frames, pictures) {
  const spec = specOf(frames[0].view.game);
  const [replay] = await Promise.all([spec.loadReplay(), spec.loadStyles()]);
  const entries = frames.map(({ entry }) => entry);
  const contents = eventIn(entries.slice(0, 1), "game_created")?.deck;
  const deck = contents ? withPictures(contents, pictures) : NO_DECK;
  return { spec, replay, frames, entries, deck, path: "", options: {}, source: {} };
}

/**
 * Why a log is less than a whole game, if it is.
 * @param {GameHistory} history
 * @param {boolean | null} isCutShort
 */
export function caveatOf({ frames }, isCutShort) {
  if (isCutShort) return t.cutShort;
  return isOver(frames[frames.length - 1].view) ? undefined : t.unfinished;
}
