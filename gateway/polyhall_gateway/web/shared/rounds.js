// In a game of rounds, the last one's results stay on a screen until somebody there goes on.

import { tab } from "../core/storage.js";
import { button } from "../ui/controls.js";

/**
 * Whether somebody here has flipped in this round, or asked to see what another seat flipped.
 * @param {LiveGame} live
 */
export function hasGoneOn({ ownSeats, view, saved }) {
  const { player, turn } = view.state;
  const hasFlipped = ownSeats.includes(player) && !view.seats[player].ai;
  return hasFlipped || tab.get(`round.${saved.id}`) === turn;
}

/**
 * @param {LiveGame} live
 * @param {Child} label
 */
export function goOnButton(live, label) {
  function goOn() {
    tab.set(`round.${live.saved.id}`, live.view.state.turn);
    live.changed();
  }
  return button(label, goOn, { class: "primary", key: "next", "data-start": true });
}
