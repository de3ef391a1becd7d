// A flip in words. The games' specs need it, so it keeps clear of all that draws a card.

import { cardWords } from "./strings.js";

/**
 * @param {Api.CardsFlippedEvent} flip
 * @param {GameContext} game
 */
export function flipText({ seat, cards }, { names, deck }) {
  /** @param {Api.Pile} pile */
  function textOf(pile) {
    const card = deck[`${pile}_cards`].find(({ id }) => id === cards?.[pile]);
    // A WILD's or STEAL's words are already sentences.
    return card?.text?.replace(/\.$/, "");
  }
  return cardWords.flipped(names[seat], textOf("angle"), textOf("side"));
}
