// A different deck for some tables.

import { div, h } from "../../core/dom.js";
import { shortDeckWarning } from "../../shared/cards/short-deck.js";
import { button, field, menu } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { deckName } from "../decks/names.js";
import { t } from "../strings/index.js";

/** @import { PlanDraft } from "./plan-draft.js" */

const MOST_TABLES = 100;

/**
 * @param {PlanDraft} draft
 * @param {string} id
 */
export function deckWarning({ spec, decks, tableSize, plan }, id) {
  const deck = decks.find((each) => each.id === id);
  return shortDeckWarning(spec, deck, tableSize, plan);
}

/**
 * @param {PlanDraft} draft
 * @param {number} place
 */
export function tableDeckMenu(draft, place) {
  const others = draft.decks.map((deck) => [deck.id, deckName(deck)]);
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    draft.giveDeck(place, target.value);
  const attributes = { onchange, "aria-label": t.plan.playsWith(place + 1) };
  return menu([["", t.plan.usualDeck], ...others], attributes, draft.tableDecks[place]);
}

/**
 * For tables that are yet to open, which do so in the order of their numbers.
 * @param {PlanDraft} draft
 */
export function codeDecks(draft) {
  const { tableDecks } = draft;
  const menus = tableDecks.map((deck, place) =>
    div(
      "stack",
      field(t.lesson.table(place + 1), tableDeckMenu(draft, place)),
      deckWarning(draft, deck),
    ),
  );
  const add = () => draft.change({ codeDecks: [...tableDecks, ""] });
  const look = { class: "small", disabled: menus.length >= MOST_TABLES, "data-repeats": true };
  return h(
    "details",
    { class: "code-decks", key: "code-decks", open: tableDecks.some(Boolean) },
    h("summary", null, t.plan.otherDecks),
    h("p", { class: "soft" }, t.plan.tablesOpenInOrder),
    div("code-deck-menus", menus),
    button([icon("plus"), t.plan.anotherTable], add, look),
  );
}
