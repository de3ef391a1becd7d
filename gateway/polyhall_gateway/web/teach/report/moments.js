// The decisions behind one cell of a report, each with a link to its place in the replay.

import { div, h } from "../../core/dom.js";
import { goAfter } from "../../core/router.js";
import { GAMES } from "../../games/registry.js";
import { gameWords } from "../../shared/strings.js";
import { button, dialog, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { guarded, reasonFor } from "../../ui/notices.js";
import { words } from "../../ui/strings.js";
import { t } from "../strings/index.js";

const MOMENTS_AT_ONCE = 60;
const MARK_ICONS = /** @type {const} */ ({ right: "check", wrong: "cross", missed: "help" });

/**
 * Opens at once. Closing it gives up whatever it is still waiting for.
 * @param {string} title
 * @param {(signal: AbortSignal) => Api.PropertyReport | Promise<Api.PropertyReport | undefined>} find
 * @param {(gameId: string, signal: AbortSignal) => unknown} saveToken
 */
export async function showMoments(title, find, saveToken) {
  const closing = new AbortController();
  const status = h("p", { class: "soft", role: "status" }, t.report.finding);
  const body = div("stack", status);
  dialog(title, body).then(() => closing.abort());

  /** @param {Api.ReportMoment} moment */
  function replay(moment) {
    return goAfter(async () => {
      await saveToken(moment.game_id, closing.signal);
      return addressOf(moment);
    });
  }

  try {
    const cell = await find(closing.signal);
    if (cell) body.replaceChildren(...momentList(cell, replay));
    else status.textContent = t.report.gone;
  } catch (error) {
    if (!closing.signal.aborted) status.textContent = reasonFor(error);
  }
}

/** @param {Api.ReportMoment} moment */
function addressOf({ game_id, version }) {
  return `#/replay/game/${game_id}?at=${version}`;
}

/**
 * Mistakes come first, since they are what a teacher looks for.
 * @param {Api.PropertyReport} cell
 * @param {(moment: Api.ReportMoment) => Promise<void>} replay
 */
function momentList({ moments, right, wrong, missed }, replay) {
  const isRight = (/** @type {Api.ReportMoment} */ { mark }) => Number(mark === "right");
  const sorted = [...moments].reverse().sort((one, other) => isRight(one) - isRight(other));
  const item = (/** @type {Api.ReportMoment} */ moment) => {
    const { mark, decision, turn } = moment;
    const told = GAMES.find(({ report }) => report?.decisions[decision])?.report;
    const action = (mark === "missed" && told?.misses[decision]) || told?.decisions[decision];
    const face = [
      h("span", { class: ["chip", mark] }, icon(MARK_ICONS[mark]), t.report.marks[mark]),
      h("span", null, gameWords.turn(turn), ": ", action),
      h("span", { class: "to-replay" }, icon("play"), words.replay),
    ];
    const follow = guarded(() => replay(moment));
    // The game is saved first, so that the replay leads back to this report.
    const onclick = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      follow(event);
    };
    return h("li", null, linkButton(face, addressOf(moment), { class: "moment", onclick }));
  };
  const list = h("ul", { class: "plain moments" });
  const showMore = () => {
    const shown = list.children.length;
    list.append(...sorted.slice(shown, shown + MOMENTS_AT_ONCE).map(item));
    if (shown) list.children[shown].querySelector("a")?.focus();
    if (list.children.length === sorted.length) more.remove();
  };
  const more = button(t.moreMoments, showMore, { class: "small" });
  showMore();
  const tally = h("p", { class: "soft" }, t.report.tally(right, wrong, missed));
  return sorted.length > MOMENTS_AT_ONCE ? [tally, list, more] : [tally, list];
}
