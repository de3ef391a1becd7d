import { GAMES } from "../../games/registry.js";
import { shortfall } from "../../shared/cards/short-deck.js";

/** A deck is made before anyone knows who will play, so it is held against a usual table. */
export const USUAL_TABLE = 4;

/**
 * A sentence for each game that the deck is too short for.
 * @param {Pick<Api.Deck, "polygons" | "angle_cards" | "side_cards">} deck
 */
export function shortfalls({ polygons, angle_cards, side_cards }) {
  const size = {
    polygon_count: polygons.length,
    angle_card_count: angle_cards.length,
    side_card_count: side_cards.length,
  };
  if (Object.values(size).includes(0)) return [];
  return GAMES.flatMap((spec) => shortfall(spec, size, USUAL_TABLE) ?? []);
}
