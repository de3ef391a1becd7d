// The centre, and a ruling with its polygons.

import { h } from "../../core/dom.js";
import { latestCards, polygonTile } from "../../shared/cards/cards.js";
import { pickedLine } from "../../shared/cards/picked.js";
import { explainedPolygon, plainPolygon, rightOrWrong } from "../../shared/polygons/polygon.js";
import { rulingLines } from "./narration.js";
import { t } from "./strings.js";

/**
 * Every polygon keeps its place, so that the rest do not shift when one is taken.
 * @param {Deck} deck
 * @param {string[]} centre
 * @param {(id: string) => Element} [tile]
 */
export function captureCentre(deck, centre, tile = (id) => polygonTile(deck, id)) {
  const places = deck.polygons.map(({ id }) =>
    centre.includes(id) ? tile(id) : h("div", { class: "polygon-gap", key: `gap ${id}` }),
  );
  const style = { "--across": Math.ceil(Math.sqrt(places.length * 1.2)) };
  return h("div", { class: "centre", role: "group", "aria-label": t.centre, style }, places);
}

/**
 * A ruling, with each polygon's marks and sentences.
 * @param {Api.TurnRuled} ruling
 * @param {Pick<GameContext, "deck" | "names">} game
 */
export function captureRuling(ruling, { deck, names }) {
  const lines = rulingLines(ruling, names).map(({ text, bid }) => {
    if (!bid) return h("p", null, text);
    const mark = bid !== ruling.missed && rightOrWrong(bid.right);
    return [
      h("p", { class: "row spread" }, h("strong", null, text), mark),
      pickedLine(deck, ruling.cards, bid.picks),
      explainedPolygon(deck.pictures.get(bid.polygon), bid.verdicts),
    ];
  });
  return h("div", { class: "ruling", key: ruling.turn }, lines);
}

/** @type {Thumbnail} */
export function thumbnail(view, deck) {
  const state = /** @type {Api.PolygonCaptureState} */ (view.state);
  const pieces = state.captured.map((ids) =>
    ids
      .flatMap((id) => deck.pictures.get(id) ?? [])
      .slice(-4)
      .map(plainPolygon),
  );
  const progress = t.polygonsLeft(state.centre.length);
  return { board: latestCards(deck, state), progress, scores: state.scores, pieces };
}
