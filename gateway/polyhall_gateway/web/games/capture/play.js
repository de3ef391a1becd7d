// Polygon Capture's part of the play screen.

import { div, focusOn, h } from "../../core/dom.js";
import { cardPair, cardTitle, findCard, PILES, polygonTile } from "../../shared/cards/cards.js";
import { underCards } from "../../shared/cards/turn.js";
import { rightOrWrong } from "../../shared/polygons/polygon.js";
import { readAloudButton } from "../../shared/reading/read-aloud.js";
import { captureCentre, captureRuling } from "./board.js";
import { t } from "./strings.js";
import { captureTurn } from "./turn.js";

/** @type {PlayModule["layOut"]} */
export function layOut(live) {
  const state = /** @type {Api.PolygonCaptureState} */ (live.view.state);
  const legal = /** @type {Api.PolygonCaptureLegalActions | null} */ (live.legal);
  const { deck } = live;
  const reach = legal?.polygons ?? [];
  const first = legal?.actions.includes("capture") && state.centre.find((id) => reach.includes(id));

  /** @param {string} id */
  function tile(id) {
    if (!reach.includes(id)) return polygonTile(deck, id);
    const isChosen = live.draft.polygon === id;
    /** @param {MouseEvent} event */
    function onclick(event) {
      // Tapped again, it stays chosen: a double tap must not undo itself.
      live.edit({ polygon: id });
      // From the keyboard, this saves tabbing past every other polygon.
      if (!event.detail) focusOn(".prompt select, .prompt [data-key=bid]");
    }
    return polygonTile(deck, id, { "aria-pressed": isChosen, "data-start": id === first, onclick });
  }

  return {
    cards: [
      cardPair(deck, state.cards),
      underCards(t.flipsLeft(state.cards_left), state.last_ruling && gistOf(state.last_ruling)),
    ],
    board: captureCentre(deck, state.centre, tile),
    ...captureTurn(live, state, legal),
    ruling: state.last_ruling && lastRuling(state.last_ruling, live),
    seat: (seat) => ({
      score: state.scores[seat],
      note: state.sitting_out.includes(seat) && t.sitsOut,
      below: div("tiles hand", state.captured[seat].map(tile)),
    }),
  };
}

/** @type {PlayModule["isSecret"]} */
export const isSecret = ({ state }) => "phase" in state && state.phase === "respond";

/**
 * It stays through the next turn, so that there is time to read it.
 * @param {Api.TurnRuled} ruling
 * @param {GameContext} game
 */
function lastRuling(ruling, game) {
  const cards = PILES.map((pile) => cardTitle(findCard(game.deck, pile, ruling.cards?.[pile])));
  return h(
    "section",
    { class: "panel verdict", key: `ruling ${ruling.turn}`, tabindex: -1 },
    div("row titled", h("h2", null, t.lastRuling), readAloudButton(".verdict", "ruling")),
    h("small", null, t.cardsWere(cards.join(" + "))),
    captureRuling(ruling, game),
  );
}

/** @param {Api.TurnRuled} ruling */
function gistOf({ capture, responses, missed }) {
  const bid = capture ?? responses.find(({ claim }) => claim)?.claim;
  if (bid) return [t.lastTurn, " ", bid.polygon.slice(0, 8), rightOrWrong(bid.right)];
  return missed && [t.lastTurn, rightOrWrong(false)];
}
