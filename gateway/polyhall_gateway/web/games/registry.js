// Every game, in the order in which they are offered. No screen or shared module names one.

import { capture } from "./capture/spec.js";
import { doodle } from "./doodle/spec.js";
import { shapes } from "./shapes/spec.js";
import { sort } from "./sort/spec.js";

/** @type {GameSpec[]} */
export const GAMES = [capture, shapes, doodle, sort];

/** @param {Api.GameKind} kind */
export function specOf(kind) {
  return /** @type {GameSpec} */ (GAMES.find((spec) => spec.kind === kind));
}
