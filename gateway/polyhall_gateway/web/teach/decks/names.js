import { t } from "../strings/index.js";

/** @param {{id: string, name: string}} deck */
export function deckName({ id, name }) {
  return t.deck.builtIn[id] ?? name;
}

/** @param {{id: string}} deck */
export function isBuiltIn({ id }) {
  return Object.hasOwn(t.deck.builtIn, id);
}
