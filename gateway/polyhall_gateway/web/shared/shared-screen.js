// Who has a screen that several seats share, and who gets it next.

import { tab } from "../core/storage.js";

/**
 * The seat that last took the screen, if that was in this turn. It outlives a reload.
 * @param {string} gameId
 * @param {number} turn
 * @returns {number | null}
 */
export function holderIn(gameId, turn) {
  const holder = tab.get(`holder.${gameId}`);
  return holder?.turn === turn ? holder.seat : null;
}

/**
 * @param {string} gameId
 * @param {Api.View | null} view Its seat has the screen for its turn. With null, nobody has.
 */
export function setHolder(gameId, view) {
  tab.set(`holder.${gameId}`, view && { seat: view.seat, turn: view.state.turn });
}

/**
 * Which of these seats should act next. Whoever has the screen finishes first. Then it goes round
 * in turn order from the player, as the referee does when two answers are the same.
 * @param {Api.View} view
 * @param {number[]} ownSeats
 */
export function nextToAct({ id, to_act, seats, state }, ownSeats) {
  const awaited = to_act.filter((seat) => ownSeats.includes(seat) && !seats[seat].ai);
  const holder = holderIn(id, state.turn);
  return (
    awaited.find((seat) => seat === holder) ??
    awaited.find((seat) => seat >= state.player) ??
    awaited.at(0) ??
    null
  );
}
