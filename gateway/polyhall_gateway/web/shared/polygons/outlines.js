// The pictures of outlines that are in no deck, such as doodles and the polygons of a question.

import { post } from "../../core/api.js";
import { readingToken } from "../../core/games.js";
import { outlineKey } from "../history.js";

/** @type {Map<string, {picture?: Api.PolygonPicture, redraws: Set<() => void>}>} */
const asked = new Map();

/**
 * Undefined until it has come, when the game's screen is drawn again.
 * @param {LiveGame | Review} game Its tolerance judges a freehand drawing.
 * @param {Api.Point[]} vertices
 * @param {Api.Grid | null} [grid] The paper that it was drawn on.
 */
export function outlinePicture(game, vertices, grid) {
  if (!vertices.length) return undefined;
  const { options } = game.view;
  const tolerance = grid === "none" && "tolerance" in options ? options.tolerance : undefined;
  if ("history" in game && game.history.outlines)
    return game.history.outlines.get(outlineKey(vertices, tolerance));
  // With no token, a whole school at one address would share one caller's quota.
  const token = "saved" in game ? readingToken(game.saved) : undefined;
  return pictureOf(vertices, game.changed, { tolerance, token });
}

/**
 * The same, outside any game.
 * @param {Api.Point[]} vertices
 * @param {() => void} changed
 * @param {{tolerance?: Parameters<typeof outlineKey>[1], token?: string}} [options]
 */
export function pictureOf(vertices, changed, { tolerance, token } = {}) {
  const key = outlineKey(vertices, tolerance);
  const wanted = asked.get(key) ?? { picture: undefined, redraws: new Set() };
  if (!wanted.picture) wanted.redraws.add(changed);
  if (!asked.has(key)) {
    asked.set(key, wanted);
    post("/v1/geometry/picture", { vertices, tolerance }, { token }).then(
      (picture) => {
        wanted.picture = picture;
        for (const redraw of wanted.redraws) redraw();
        wanted.redraws.clear();
      },
      // The sentences still explain the verdict. After an outage, the next drawing asks again.
      (problem) => problem.isFinal || asked.delete(key),
    );
  }
  return wanted.picture;
}
