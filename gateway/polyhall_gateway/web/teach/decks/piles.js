// Choosing a pile's cards, and making count cards such as "at most 4 sides".

import { div, h } from "../../core/dom.js";
import { playingCard } from "../../shared/cards/cards.js";
import { button, field, form, menu, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { t } from "../strings/index.js";
import { nameForm } from "./name-cards.js";

/** @import { Draft } from "./draft.js" */

const COUNTABLE = {
  angle: ["right_angles", "acute_angles", "obtuse_angles", "reflex_angles", "angles"],
  side: ["sides", "pairs_parallel_sides", "pairs_perpendicular_sides"],
};

/** @type {(card: Api.Card) => string | null} Cards that ask the same have the same key. */
const keyOf = ({ property, kind }) => property ?? kind;

/**
 * @param {Draft} deck
 * @param {Api.Pile} pile
 */
export function pileChooser(deck, pile) {
  const part = /** @type {const} */ (`${pile}_cards`);
  const chosen = deck.draft[part];
  const remembered = deck.draft.spare?.[pile] ?? [];
  // A deck that a program made may hold a card several times, and one tick stands for them all.
  const like = (/** @type {Api.Card} */ card, /** @type {Api.Card[]} */ among) =>
    among.filter((other) => keyOf(other) === keyOf(card));
  const spare = [...remembered, ...chosen.filter((card) => !like(card, remembered).length)];
  const known = [...deck.sources.flatMap((source) => source[part]), ...spare];
  const offered = [...new Map(known.map((card) => [keyOf(card), card])).values()];

  /** @param {Api.Card[]} cards */
  const choose = (cards) =>
    deck.edit({ [part]: cards, spare: { ...deck.draft.spare, [pile]: spare } });

  /** @param {Api.Card[]} cards */
  function tick(cards) {
    const missing = cards.filter((card) => !like(card, chosen).length);
    const copies = missing.flatMap((card) => (like(card, spare).length ? like(card, spare) : card));
    choose([...chosen, ...copies]);
  }

  const cards = offered.map((card) => {
    const others = chosen.filter((other) => keyOf(other) !== keyOf(card));
    const checked = others.length < chosen.length;
    const onchange = () => (checked ? choose(others) : tick([card]));
    const box = h("input", { type: "checkbox", checked, onchange });
    return h("label", { key: keyOf(card) }, box, playingCard(pile, card));
  });

  /** @param {Record<string, string>} values */
  function addCount({ bound, number, thing }) {
    const property = `${bound}_${Number(number)}_${thing}`;
    const noun = t.builder.things[thing][Number(number) === 1 ? 0 : 1];
    add(property, `${t.builder.bounds[bound]} ${Number(number)} ${noun}`);
  }

  /** @type {(property: string, text: string) => void} */
  function add(property, text) {
    tick([{ id: property, kind: "property", property, text, picks: [] }]);
    announce(text);
  }

  return h(
    "fieldset",
    { class: "pile stack", key: pile },
    h("legend", null, t.builder.piles[pile](chosen.length)),
    div("tiles deck-cards", cards),
    nameForm(deck.catalogue, add),
    div(
      "row spread adding",
      countForm(pile, addCount),
      div(
        "row",
        button(t.builder.all, () => tick(offered), { class: "quiet" }),
        button(t.builder.none, () => choose([]), { class: "quiet" }),
      ),
    ),
  );
}

/**
 * @param {Api.Pile} pile
 * @param {(values: Record<string, string>) => void} add
 */
function countForm(pile, add) {
  const things = COUNTABLE[pile].map((thing) => [thing, t.builder.things[thing][1]]);
  const number = { name: "number", type: "number", min: 1, max: 20, value: 2, required: true };
  return form(
    add,
    { class: "row adding" },
    field(t.builder.countCard, menu(Object.entries(t.builder.bounds), { name: "bound" })),
    field(t.builder.howMany, h("input", number)),
    field(t.builder.ofWhat, menu(things, { name: "thing" })),
    submitButton([icon("plus"), t.builder.addCard], { class: "button" }),
  );
}
