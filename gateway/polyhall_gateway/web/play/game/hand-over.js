// Passing one screen from child to child, while their answers are secret.
// No button here takes the focus, so that one Enter too many cannot skip a step.

import { h } from "../../core/dom.js";
import { isClockWaiting } from "../../shared/time.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { tableWords } from "./strings.js";

/**
 * What the screen shows in place of a game's own layout, if it is covered. Of that layout it keeps
 * only the scores, so no game can leave a secret on it.
 * @param {LiveGame} live
 * @param {Layout} layout
 * @returns {Layout | null}
 */
export function coverOver(live, layout) {
  if (!live.needsHandOver || layout.isBetweenTurns) return null;
  /** @type {Layout} */
  const blank = {
    board: null,
    isBetweenTurns: true,
    seat: (seat) => ({ score: layout.seat(seat).score }),
  };
  const next = live.awaitedSeat;
  if (next === null) return blank;
  const name = live.names[next];
  const isTurned = live.view.seat === next;
  const controls = [
    h("p", null, tableWords.noPeeking),
    isClockWaiting(live.view) && h("p", { class: "soft" }, tableWords.clockWaits(name)),
    button([icon("check"), tableWords.ready], () => isTurned && live.takeScreen(), {
      class: "primary",
      key: `ready ${next}`,
      "aria-disabled": !isTurned,
    }),
  ];
  return { ...blank, task: tableWords.handOver(name), controls };
}

/**
 * A child who is done reads their verdict, and then covers it for the next.
 * @param {LiveGame} live
 * @param {Layout} layout
 * @returns {Layout}
 */
export function withHideButton(live, layout) {
  if (live.legal || live.awaitedSeat === null) return layout;
  const look = { class: "primary", key: "hide" };
  const controls = [
    h("p", { class: "soft" }, tableWords.keepSecret),
    button([icon("screen"), tableWords.hideAnswer], () => live.passScreen(), look),
  ];
  return { ...layout, controls };
}
