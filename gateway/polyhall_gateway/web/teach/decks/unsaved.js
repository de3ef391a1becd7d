// Where the builder's work waits, and the ways back to it.

import { h } from "../../core/dom.js";
import { drafts } from "../../core/storage.js";
import { tileContent } from "../../shared/layout.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";

/** @type {(id: string, from?: string | null) => string} */
export const draftKey = (id, from) => `deck.${id}.${from ?? ""}`;

/** @type {(id: string) => string} Cards that were left out of a saved deck stay on offer. */
export const spareCardsKey = (id) => `spare-cards.${id}`;

export function unsavedDeckTiles() {
  return drafts.keys("deck.").map((key) => {
    const [, id, from] = key.split(".");
    const copying = from ? `?from=${encodeURIComponent(from)}` : "";
    const href = id ? `#/teach/decks/${id}/edit` : `#/teach/new-deck${copying}`;
    const emblem = h("span", { class: "tile-emblem" }, icon("flag"));
    const name = drafts.get(key)?.name.trim() || t.builder.nameless;
    return h("a", { class: "panel tile", href }, tileContent(emblem, name, t.builder.unsaved));
  });
}

/** @param {string} id */
export function unsavedChangesNote(id) {
  if (!drafts.get(draftKey(id))) return null;
  const link = h("a", { href: `#/teach/decks/${id}/edit` }, t.deck.carryOn);
  return h("p", { class: "caution" }, icon("flag"), h("span", null, t.deck.unsaved, " ", link));
}
