// The games that this browser holds tokens for.

import { account } from "./account.js";
import { go } from "./router.js";
import { device, tab } from "./storage.js";

/**
 * @typedef {object} HeldGame
 * @property {string} id
 * @property {Api.GameKind} game
 * @property {Record<number, string>} seats The token of each seat that is played on this screen.
 * @property {string} [host]
 * @property {string} [spectator]
 * @property {string} [back] Where to go afterwards, if not home: a lesson's address, say.
 * @property {string} [code] The join code that led here, or that leads others here.
 * @property {Api.CreateGameRequest} [request] What made the game, for playing it again.
 * @property {boolean} [over]
 */

/** @typedef {Pick<HeldGame, "id" | "game"> & Partial<HeldGame>} News */

const MOST_KEPT = 20;

/**
 * Newest first.
 * @returns {HeldGame[]}
 */
export function heldGames() {
  return shelf().get("games") ?? [];
}

/**
 * A tab keeps the record that it first finds, so that two tabs can play against each other.
 * @param {string} id
 * @returns {HeldGame | undefined}
 */
export function heldGame(id) {
  const held = tab.get(`game.${id}`) ?? heldGames().find((kept) => kept.id === id);
  if (held) tab.set(`game.${id}`, held);
  return held;
}

/**
 * Adds to what is held of a game. No token is ever dropped.
 * @param {News} news
 */
export function holdGame(news) {
  const { id, seats = {} } = news;
  // A tab that takes a seat of its own must not also pick up those of other tabs.
  const here = Object.keys(seats).length ? tab.get(`game.${id}`) : heldGame(id);
  tab.set(`game.${id}`, merged(here, news));
  const games = heldGames();
  const kept = games.find((held) => held.id === id);
  const others = games.filter((held) => held !== kept);
  shelf().set("games", [merged(kept ?? here, news), ...others].slice(0, MOST_KEPT));
}

/** @param {{status: Api.View["status"]}} game */
export function isOver({ status }) {
  return status === "finished" || status === "aborted";
}

/**
 * The token that this browser reads a game with.
 * @param {HeldGame} held
 */
export function readingToken(held) {
  return Object.values(held.seats)[0] ?? held.host ?? held.spectator;
}

/**
 * Keeps the tokens of a game that was just created or forked, and goes to its table.
 * @param {Api.NewGame} created
 * @param {Partial<HeldGame>} [more]
 */
export function enterNewGame(created, more) {
  const { id, game, host_token: host, spectator_token: spectator, join_code: code } = created;
  const tokens = created.seats.flatMap(({ token }, seat) => (token ? [[seat, token]] : []));
  holdGame({ id, game, seats: Object.fromEntries(tokens), host, spectator, code, ...more });
  go(`#/game/${id}`);
}

/**
 * @param {HeldGame | undefined} held
 * @param {News} news
 */
function merged(held, news) {
  const known = Object.entries(news).filter(([, value]) => value !== undefined);
  return { ...held, ...Object.fromEntries(known), seats: { ...held?.seats, ...news.seats } };
}

/** A signed-in pupil's seats end with the tab, as their sign-in does. */
function shelf() {
  return account()?.teaches === false ? tab : device;
}
