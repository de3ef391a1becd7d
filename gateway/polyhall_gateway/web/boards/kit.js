// What a card game is played with: its cards' words and its polygons' pictures.

import { get } from "../core/api.js";

/**
 * @typedef {object} Kit
 * @property {Api.Deck} deck
 * @property {Map<string, Api.PolygonPicture>} pictures By polygon id.
 */

/** @import { Options } from "../core/api.js" */

/**
 * A game's own copy of its deck. Null for Shapes.
 * @param {{id: string, game: Api.GameKind}} view
 * @param {Options} options
 */
export async function gameKit({ id, game }, options) {
  const path = `/v1/games/${id}`;
  return game === "shapes" ? null : fetchKit(`${path}/deck`, `${path}/pictures`, options);
}

/**
 * A stored deck.
 * @param {string} id
 * @param {Options} [options]
 */
export function deckKit(id, options) {
  const path = `/v1/decks/${encodeURIComponent(id)}`;
  return fetchKit(path, `${path}/pictures`, options);
}

/**
 * @param {Api.Deck} deck
 * @param {Api.PolygonPicture[]} pictures
 * @returns {Kit}
 */
export function kitOf(deck, pictures) {
  return { deck, pictures: new Map(pictures.map((picture) => [picture.id, picture])) };
}

/**
 * @param {string} deckPath
 * @param {string} picturesPath
 * @param {Options} [options]
 */
async function fetchKit(deckPath, picturesPath, options) {
  const [deck, drawn] = await Promise.all([get(deckPath, options), get(picturesPath, options)]);
  return kitOf(deck, drawn.polygons);
}
