// A game in words, for screen readers, the list of moves and a replay's captions.

import { namesOf } from "./seats.js";
import { gameWords } from "./strings.js";

/**
 * @param {Api.Event[]} events
 * @param {GameContext} game
 */
export function narrate(events, game) {
  const sentences = events.map((event) => sentenceFor(event, game));
  return sentences.filter(Boolean).join(" ");
}

/**
 * Who won a finished game.
 * @param {Api.View} view
 * @param {string[]} names
 */
export function resultOf({ winners }, names) {
  if (names.length === 1 || !winners.length) return gameWords.finished;
  return (winners.length > 1 ? gameWords.tie : gameWords.wins)(namesOf(winners, names));
}

/**
 * Why it finished.
 * @param {Api.View} view
 * @param {GameSpec} spec
 */
export function endingOf({ reason }, spec) {
  return reason ? { ...gameWords.endings, ...spec.endings }[reason] : "";
}

/** @type {GameSpec["narrate"]} */
function sentenceFor(event, game) {
  switch (event.type) {
    case "seat_taken":
    case "seat_assigned":
      return gameWords.joined(game.names[event.seat]);
    case "seat_resigned":
      return gameWords.resigned(game.names[event.seat]);
    case "time_ran_out":
      return gameWords.outOfTime(namesOf(event.seats, game.names));
    default:
      return game.spec.narrate(event, game);
  }
}
