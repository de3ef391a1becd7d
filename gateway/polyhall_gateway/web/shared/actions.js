// The buttons that send a move, or suggest one.

import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { gameWords } from "./strings.js";

/**
 * A button that sends an action. With no action yet, or one that was tried, it waits, greyed.
 * @param {LiveGame} live
 * @param {Child} label
 * @param {Api.ActionInput | false} action
 * @param {Attributes & {key: string}} attributes
 */
export function actionButton(live, label, action, attributes) {
  const send = () => action && live.act(action);
  const isIdle = !action || live.isSending || live.hasTried(action);
  return button(label, send, { "aria-disabled": isIdle, ...attributes });
}

/**
 * Asks what an expert would do, and lays that out as the draft. The person still has to send it.
 * @param {LiveGame} live
 * @param {(action: Api.Action) => Record<string, unknown>} draftOf With its words as `hint`.
 */
export function hintButton(live, draftOf) {
  async function ask() {
    const action = await live.hint();
    if (!action) return;
    const draft = draftOf(action);
    live.edit({ ...draft, hint: draft.hint ?? gameWords.noHint });
  }
  const look = { class: "quiet small", key: "hint" };
  return live.view.options.hints && button([icon("bulb"), gameWords.hint], ask, look);
}

/** @param {LiveGame} live */
export function hintNote({ draft }) {
  return h("p", { class: "hint", role: "status", key: "hint" }, draft.hint);
}
