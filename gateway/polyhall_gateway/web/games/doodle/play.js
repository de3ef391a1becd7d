// Doodle's part of the play screen.

import { h } from "../../core/dom.js";
import { tab } from "../../core/storage.js";
import { cardPair } from "../../shared/cards/cards.js";
import { flipPrompt, underCards } from "../../shared/cards/turn.js";
import { button } from "../../ui/controls.js";
import { verdictOn } from "./board.js";
import { drawingPrompt, drawingSheet } from "./drawing.js";
import { roundResults, tryPanel, tryText } from "./results.js";
import { t } from "./strings.js";

/** @type {PlayModule["layOut"]} */
export function layOut(live) {
  const state = /** @type {Api.DoodleState} */ (live.view.state);
  const { rounds } = /** @type {Api.DoodleOptions} */ (live.view.options);
  const past = resultsOnShow(live, state);
  const attempt = (past?.answers ?? state.own_tries).findLast(
    ({ seat }) => seat === live.view.seat,
  );
  const isDrawing = !past && !!live.legal && state.phase === "draw";
  return {
    cards: [
      cardPair(live.deck, past ? past.cards : state.cards),
      underCards(t.round(past?.turn ?? state.turn, rounds), verdictOn(attempt?.result)),
    ],
    board: past
      ? roundResults(live, past, state.last_example)
      : drawingSheet(live, state, isDrawing),
    isSquare: !past,
    ...(isDrawing ? drawingPrompt(live, state) : between(live, state, !!past)),
    ruling: [
      attempt && tryPanel(live, attempt, past ? past.grid : state.grid),
      h("p", { class: "visually-hidden", role: "status" }, attempt && tryText(attempt)),
    ],
    seat: (seat) => ({
      score: state.scores[seat],
      note: !past && state.responded.includes(seat) && t.done,
    }),
  };
}

/**
 * A player sees their verdict before the screen is handed on.
 * @param {Api.View} view
 */
export function delaysHandOver({ seat, state }) {
  return /** @type {Api.DoodleState} */ (state).responded.some((done) => done === seat);
}

/**
 * The last round stays on show until this screen goes on, however soon another seat flips.
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 */
function resultsOnShow(live, { last_ruling, cards, player, turn, responded }) {
  const hasFlipped = live.ownSeats.includes(player) && !live.view.seats[player].ai;
  const hasGoneOn = hasFlipped || tab.get(`round.${live.saved.id}`) === turn;
  const hasAnswered = live.view.seat === null || responded.includes(live.view.seat);
  return cards && (hasGoneOn || hasAnswered) ? null : last_ruling;
}

/**
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 * @param {boolean} showsResults
 */
function between(live, state, showsResults) {
  const look = { class: "primary", "data-start": true };
  if (live.legal && state.phase === "flip") return flipPrompt(live);
  if (live.legal && showsResults) {
    const goOn = () => {
      tab.set(`round.${live.saved.id}`, state.turn);
      live.changed();
    };
    return { task: t.cardsAreOut, controls: button(t.nextRound, goOn, { ...look, key: "next" }) };
  }
  const next = live.awaitedSeat;
  if (next === null) return {};
  const ready = button(t.ready, () => live.handOver(), { ...look, key: "ready" });
  return { task: t.handOver(live.names[next]), controls: ready };
}
