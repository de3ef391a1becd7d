// What the person at the screen may do with a class. The server decides; this only hides controls.

import { account, looksOnly } from "../../core/account.js";

/** @param {{substitutes: Api.Substitute[]}} schoolClass */
export function ownSubstitution({ substitutes }) {
  return substitutes.find(({ person_id }) => person_id === account()?.id);
}

/**
 * Whether they may add pupils and substitutes to it, and see its badges.
 * @param {Api.ClassDetail} schoolClass
 */
export function mayAddTo(schoolClass) {
  if (schoolClass.removed_at || looksOnly()) return false;
  return schoolClass.editable || !ownSubstitution(schoolClass);
}

/**
 * A substitute's time ends at midnight, and is spoken of by the day before.
 * @param {string} until
 */
export function lastMoment(until) {
  return new Date(Date.parse(until) - 1);
}
