// Doodle's part of the play screen.

import { h } from "../../core/dom.js";
import { cardPair } from "../../shared/cards/cards.js";
import { flipPrompt, underCards } from "../../shared/cards/turn.js";
import { goOnButton, hasGoneOn } from "../../shared/rounds.js";
import { holderIn } from "../../shared/shared-screen.js";
import { isClockRunning } from "../../shared/time.js";
import { verdictOn } from "./board.js";
import { drawingPrompt, drawingSheet } from "./drawing.js";
import { lastRound, roundResults, tryPanel, tryText } from "./results.js";
import { t } from "./strings.js";

/** @type {PlayModule["layOut"]} */
export function layOut(live) {
  const state = /** @type {Api.DoodleState} */ (live.view.state);
  const { rounds } = /** @type {Api.DoodleOptions} */ (live.view.options);
  const past = resultsOnShow(live, state);
  // On a shared screen, the child who ended the round has not read their verdict yet.
  const reader = past && live.isSharedScreen ? holderIn(live.saved.id, past.turn) : live.view.seat;
  const attempt = (past?.answers ?? state.own_tries).findLast(({ seat }) => seat === reader);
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
    isBetweenTurns: !!past,
    ...(isDrawing ? drawingPrompt(live, state) : between(live, state, !!past)),
    ruling: [
      attempt && tryPanel(live, attempt, past ? past.grid : state.grid),
      h("p", { class: "visually-hidden", role: "status" }, attempt && tryText(attempt)),
      !past && !attempt && !hasGoneOn(live) && lastRound(live, state.last_ruling),
    ],
    seat: (seat) => ({
      score: state.scores[seat],
      note: !past && state.responded.includes(seat) && t.done,
    }),
  };
}

/** @type {PlayModule["isSecret"]} */
export const isSecret = ({ state }) => "phase" in state && state.phase === "draw";

/**
 * A pass has no verdict, and whoever is late has read theirs.
 * @param {Api.View} view
 */
export function showsVerdict({ state, options }) {
  const { own_tries } = /** @type {Api.DoodleState} */ (state);
  const result = own_tries.at(-1)?.result;
  const isLast = own_tries.length === /** @type {Api.DoodleOptions} */ (options).tries;
  return result === "right" || (!!result && isLast);
}

/**
 * The last round stays on show until this screen goes on, however soon another seat flips. But it
 * never hides a round whose clock is running.
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 */
function resultsOnShow(live, state) {
  const { view } = live;
  const hasAnswered = view.seat === null || state.responded.includes(view.seat);
  const isUnderWay = hasGoneOn(live) || hasAnswered || state.own_tries.length > 0;
  return state.cards && (isUnderWay || isClockRunning(view)) ? null : state.last_ruling;
}

/**
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 * @param {boolean} showsResults
 */
function between(live, state, showsResults) {
  if (live.legal && state.phase === "flip") return flipPrompt(live);
  if (live.legal && showsResults)
    return { task: t.cardsAreOut, controls: goOnButton(live, t.nextRound) };
  if (live.awaitedSeat === null) return {};
  return { task: state.own_tries.at(-1)?.result === "right" ? t.gotIt : t.outOfTries };
}
