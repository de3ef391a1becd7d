// A game in a list: who played, when, and how it came out.

import { h } from "../../core/dom.js";
import { language, listOf } from "../../core/language.js";
import { gameArt } from "../art.js";
import { seatNames } from "../seats.js";
import { gameWords } from "../strings.js";
import { shelfWords as t } from "./strings.js";

/**
 * @typedef {Pick<Api.GameListing, "id" | "game" | "status" | "winners">} Standing
 * @typedef {{name: string | null, ai: Api.AiLevel | null, open: boolean}} ShelvedSeat
 * @typedef {Standing & {seats: ShelvedSeat[], at: string, lesson_id?: string | null}} ShelvedGame
 */

const DATES = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const MOST_NAMES = 4;
const MOST_LETTERS = 30;

/**
 * It needs shelf.css.
 * @param {GameSpec} spec
 * @param {ShelvedGame} game
 * @param {Attributes} link
 * @param {string} [result] In place of what the game's status says.
 */
export function shelfTile(spec, game, link, result = resultOf(spec, game)) {
  const words = h(
    "span",
    null,
    h("strong", null, titleOf(spec, game)),
    h("span", { class: "players" }, few(shortNames(spec, game.seats))),
    h("small", null, game.lesson_id && `${t.lesson} · `, timeOf(game.at)),
    h("span", { class: "chip" }, result),
  );
  const face = h("a", { class: "panel shelved", ...link }, gameArt(spec), words);
  return h("li", { key: game.id }, face);
}

/**
 * Any Sort that is played alone, outside a lesson. A list does not say whether it adapts.
 * @param {Omit<ShelvedGame, "at">} game
 */
export function isPractice({ game, seats, lesson_id }) {
  return game === "sort" && seats.length === 1 && !lesson_id;
}

/** @type {(spec: GameSpec, game: Omit<ShelvedGame, "at">) => string} */
export function titleOf(spec, game) {
  return isPractice(game) ? t.practice : spec.title;
}

/**
 * Such as "Ada won" or "Paused".
 * @param {GameSpec} spec
 * @param {Omit<ShelvedGame, "at">} game
 */
export function resultOf(spec, { status, winners, seats }) {
  if (status === "aborted") return t.stopped;
  if (!winners.length || seats.length === 1) return gameWords.statuses[status];
  const names = shortNames(spec, seats);
  return (winners.length > 1 ? t.sharedTheWin : t.won)(few(winners.map((seat) => names[seat])));
}

/** @type {(spec: GameSpec, seats: ShelvedSeat[]) => string[]} */
function shortNames(spec, seats) {
  return seatNames(spec, seats).map((name) => {
    const letters = [...name];
    return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join("")}…` : name;
  });
}

/** @param {string} at */
function timeOf(at) {
  return h("time", { datetime: at }, DATES.format(new Date(at)));
}

/**
 * A whole class may play one game of Doodle.
 * @param {string[]} names
 */
function few(names) {
  if (names.length <= MOST_NAMES) return listOf(names);
  return listOf([...names.slice(0, MOST_NAMES - 1), t.others(names.length - MOST_NAMES + 1)]);
}
