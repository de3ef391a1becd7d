// A warning that a game may end before every seat has had a turn. Its spec says how many it has.

import { h } from "../../core/dom.js";
import { counted, inLanguage } from "../../core/language.js";
import { icon } from "../../ui/icons.js";
import { usualValues } from "../options.js";

const t = inLanguage({
  en: {
    /** @type {(game: string, seats: number) => string} */
    short: (game, seats) => `With ${seats} players, ${game} may end before everyone has a turn.`,
    cards: (/** @type {number} */ turns) =>
      `The cards run out after ${counted("turn", "turns")(turns)}. Use more in each pile.`,
    polygons: (/** @type {number} */ turns) =>
      `The polygons can all be gone after ${counted("turn", "turns")(turns)}. Use more of them.`,
    rounds: (/** @type {number} */ turns) =>
      `Everyone plays each round, but only ${counted("player flips", "players flip")(turns)}.`,
  },
  es: {
    short: (game, seats) => `Con ${seats} jugadores, ${game} puede acabar sin turno para alguien.`,
    cards: (turns) =>
      `Las cartas se acaban tras ${counted("turno", "turnos")(turns)}. Usa más en cada montón.`,
    polygons: (turns) =>
      `Los polígonos pueden acabarse tras ${counted("turno", "turnos")(turns)}. Usa más.`,
    rounds: (turns) =>
      `Todos juegan cada ronda, pero solo ${counted("jugador voltea", "jugadores voltean")(turns)}.`,
  },
});

/**
 * @param {GameSpec} spec
 * @param {DeckSize | undefined} deck An item of `listDecks` will do.
 * @param {number} seats At the largest table.
 * @param {Partial<Choices>} [choices] Its `cards`, if any, are the piles to play with.
 * @returns {string | null}
 */
export function shortfall(spec, deck, seats, choices = {}) {
  if (!deck || !spec.turns) return null;
  const size = {
    polygon_count: deck.polygon_count,
    angle_card_count: choices.cards?.angle.length ?? deck.angle_card_count,
    side_card_count: choices.cards?.side.length ?? deck.side_card_count,
  };
  const { count, limit } = spec.turns(size, { ...usualValues(spec.settings), ...choices });
  if (count >= seats) return null;
  return limit === "rounds" ? t.rounds(count) : `${t.short(spec.title, seats)} ${t[limit](count)}`;
}

/** @param {Parameters<typeof shortfall>} game */
export function shortDeckWarning(...game) {
  const text = shortfall(...game);
  return text ? h("p", { class: "caution", role: "status" }, icon("flag"), text) : null;
}
