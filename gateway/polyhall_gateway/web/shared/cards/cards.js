// A deck's pieces: its cards, and its polygons as tiles.

import { div, h, svg } from "../../core/dom.js";
import { plainPolygon } from "../polygons/polygon.js";
import { readAloudButton } from "../reading/read-aloud.js";
import { withTerms } from "../reading/terms.js";
import { cardWords } from "./strings.js";

/** @typedef {Extract<Api.State, {cards: unknown}>} CardGameState */
/** @typedef {{helps?: boolean}} Help Whether there are buttons to read aloud and explain words. */

/** @type {Api.Pile[]} */
export const PILES = ["angle", "side"];

const EMBLEMS = {
  angle: "M40 34H6L30 6M22 34a16 16 0 0 0-5.6-12",
  side: "M5 32 41 8M17 16l7 11M22 13l7 11",
};

/**
 * @param {Deck} deck
 * @param {Api.Pile} pile
 * @param {string | undefined} id
 */
export function findCard(deck, pile, id) {
  return deck[`${pile}_cards`].find((card) => card.id === id);
}

/**
 * The two cards of a turn, or the backs of the piles.
 * @param {Deck} deck
 * @param {Api.CardPair | null} cards
 * @param {Help} [help]
 */
export function cardPair(deck, cards, { helps = true } = {}) {
  const faces = PILES.map((pile) => {
    return playingCard(pile, findCard(deck, pile, cards?.[pile]), { helps });
  });
  return div("card-pair", faces, helps && cards && readAloudButton(".card-pair", "cards"));
}

/**
 * The cards of this turn or, between turns, those of the last.
 * @param {Deck} deck
 * @param {CardGameState} state
 * @param {Help} [help]
 */
export function latestCards(deck, { cards, last_ruling }, { helps = false } = {}) {
  return cardPair(deck, cards ?? last_ruling?.cards ?? null, { helps });
}

/**
 * Face down, if there is no card.
 * @param {Api.Pile} pile
 * @param {Api.Card} [card]
 * @param {Help} [help]
 */
export function playingCard(pile, card, { helps = false } = {}) {
  const path = svg("path", { d: EMBLEMS[pile] });
  const emblem = svg("svg", { viewBox: "0 0 46 40", "aria-hidden": true }, path);
  if (!card)
    return h("div", { class: ["card back", pile], key: pile }, emblem, cardWords.backs[pile]);
  const special = specialOf(card);
  const title = helps ? withTerms(cardTitle(card)) : cardTitle(card);
  return h(
    "div",
    { class: ["card", pile, card.kind], key: `${pile} ${card.id}` },
    h("span", { class: "card-pile" }, emblem, cardWords.piles[pile]),
    h("span", { class: "card-text" }, title, special && h("small", null, special.text)),
  );
}

/**
 * @param {Deck} deck
 * @param {string} id
 * @param {Attributes} [control] With these, the tile is a button.
 */
export function polygonTile(deck, id, control) {
  const picture = deck.pictures.get(id);
  const label = h("span", { class: "tile-label", "aria-hidden": true }, id);
  const own = { class: "polygon-tile", key: id, "data-polygon": id };
  const face = [picture && plainPolygon(picture), label];
  return control ? h("button", { ...own, type: "button", ...control }, face) : h("div", own, face);
}

/**
 * A card's words, or only its name if it is WILD or STEAL.
 * @param {Api.Card | undefined} card
 */
export function cardTitle(card) {
  return specialOf(card)?.title ?? card?.text ?? card?.property ?? "";
}

/** @param {Api.Card | undefined} card */
function specialOf(card) {
  return card?.kind === "wild" || card?.kind === "steal" ? cardWords.specials[card.kind] : null;
}
