// What somebody named for a WILD or STEAL card.

import { h } from "../../core/dom.js";
import { inLanguage } from "../../core/language.js";
import { withTerms } from "../reading/terms.js";
import { cardTitle, findCard, PILES } from "./cards.js";

/** @type {Phrase} */
const pickedFor = inLanguage({
  en: (/** @type {string} */ card, /** @type {string} */ pick) => `Picked for ${card}: ${pick}.`,
  es: (card, pick) => `Elección para el ${card}: ${pick}.`,
});

/**
 * Empty if the cards took no pick.
 * @param {Deck} deck
 * @param {Api.CardPair | null | undefined} cards
 * @param {Api.Picks | null | undefined} picks
 */
export function pickedText(deck, cards, picks) {
  const sentences = PILES.flatMap((pile) => {
    const [card, property] = [findCard(deck, pile, cards?.[pile]), picks?.[pile]];
    if (!card || !property) return [];
    return pickedFor(cardTitle(card), card.pick_texts?.[card.picks.indexOf(property)] ?? property);
  });
  return sentences.join(" ");
}

/** @type {(...what: Parameters<typeof pickedText>) => Child} */
export function pickedLine(deck, cards, picks) {
  const text = pickedText(deck, cards, picks);
  return text && h("p", null, withTerms(text));
}
