// One table of a lesson, small enough that a class fits on a screen.

import { div, h } from "../../core/dom.js";
import { isOver, saveGame } from "../../core/games.js";
import { go } from "../../core/router.js";
import { isToAct, seatNames } from "../../shared/seats.js";
import { gameWords } from "../../shared/strings.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { words } from "../../ui/strings.js";
import { t } from "../strings/index.js";
import { guestMark, hasGuest } from "./attendance.js";

/** @import { LiveLesson } from "./live-lesson.js" */

/**
 * @param {Api.LessonTable} table
 * @param {LiveLesson} live
 */
export function tableTile({ number, view, host_token }, live) {
  const { spec, thumbnail, deck, address, lesson } = live;
  const { id, game, status } = view;
  const { board, progress, scores, pieces } = thumbnail(view, deck);
  const over = isOver(view);
  const look = () => {
    saveGame({ id, game, host: host_token, back: address, over });
    go(over ? `#/replay/game/${id}` : `#/game/${id}`);
  };
  const [title, verb] = [t.lesson.table(number), over ? words.replay : t.lesson.watch];
  const seats = seatNames(spec, view.seats).map((name, seat) =>
    seatLine(view, seat, {
      name,
      pieces: pieces?.[seat],
      score: scores?.[seat],
      isGuest: hasGuest(lesson, id, seat),
    }),
  );
  const label = [status === "paused" && icon("pause"), gameWords.statuses[status]];
  return h(
    "li",
    { class: ["stack lesson-table", status], key: id },
    div("row spread", h("h2", null, title), h("span", { class: "chip" }, label)),
    board,
    h("ul", { class: "plain table-seats" }, seats),
    div(
      "row spread",
      h("small", null, progress),
      button(verb, look, { class: "small", "aria-label": `${verb}: ${title}` }),
    ),
  );
}

/**
 * @param {Api.View} view
 * @param {number} seat
 * @param {{name: string, pieces: Child, score?: number, isGuest: boolean}} player
 */
function seatLine(view, seat, { name, pieces, score, isGuest }) {
  const { ai, open } = view.seats[seat];
  const isAwaited = isToAct(view, seat);
  const hasWon = view.winners.includes(seat);
  const note = (hasWon && t.lesson.won) || (isAwaited && t.lesson.thinking);
  return h(
    "li",
    { class: [note && "lit", open && "soft"] },
    icon((hasWon && "star") || (isAwaited && "clock") || (ai ? "robot" : "person")),
    h("span", { class: "seat-name" }, name),
    isGuest && guestMark(),
    note && h("span", { class: "visually-hidden" }, note),
    h("span", { class: "seat-polygons", "aria-hidden": true }, pieces),
    score !== undefined && h("strong", null, score),
  );
}
