import { div, focusOn, h } from "../../core/dom.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { actionButton } from "../actions.js";
import { cardWords } from "./strings.js";

/**
 * The line below the cards. On a small screen the ruling is out of sight, so its gist is here too.
 * @param {string} progress
 * @param {Child} gist
 */
export function underCards(progress, gist) {
  const why =
    gist && button([gist, cardWords.why], () => focusOn(".verdict"), { class: "quiet small" });
  return div("under-cards", h("span", { class: "soft" }, progress), why);
}

/** @param {LiveGame} live */
export function flipPrompt(live) {
  const look = { class: "primary", key: "flip", "data-start": true };
  const controls = actionButton(live, [icon("turn"), cardWords.flip], { type: "flip" }, look);
  return { task: cardWords.yourFlip, controls, isBetweenTurns: true };
}
