// A game's past, which is the same whether it has ended, goes on, or came from a file.

/**
 * @typedef {object} GameHistory
 * @property {string} path Its route in the API.
 * @property {RequestOptions} options What to read that route with.
 * @property {Deck} deck
 * @property {GameSpec} spec
 * @property {ReplayModule} replay
 * @property {Api.ReplayFrame[]} frames From version 1. While the game goes on, its settled turns.
 * @property {Api.Entry[]} entries Those of the frames.
 * @property {{game_token?: string, replay_id?: string}} source What a fork names. Empty, the
 *   history is only to be looked at.
 * @property {boolean} [goesOn] The game is still being played.
 * @property {number | null} [seat] The reader's own.
 * @property {string} [back]
 * @property {string} [caveat] Why this is less than a whole game.
 * @property {Api.GameAnalysis} [analysis] A saved file brings this, and has no route.
 * @property {Map<string, Api.PolygonPicture>} [outlines] And these, by `outlineKey`.
 */

/**
 * The first event of a type.
 * @template {Api.Event["type"]} Type
 * @param {Api.Entry[]} entries
 * @param {Type} type
 */
export function eventIn(entries, type) {
  const event = entries.flatMap(({ events }) => events).find((each) => each.type === type);
  return /** @type {Extract<Api.Event, {type: Type}> | undefined} */ (event);
}

/**
 * Tells apart the pictures of outlines that are in no deck.
 * @param {Api.Point[]} vertices
 * @param {number | null} [tolerance]
 */
export function outlineKey(vertices, tolerance) {
  return JSON.stringify([vertices, tolerance]);
}
