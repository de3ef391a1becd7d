// A game of Sort at one of a lesson's tables.

import { div } from "../../core/dom.js";
import { progressText, questionCard } from "./question.js";
import { toScale } from "./sheets.js";

/** @type {Thumbnail} */
export function thumbnail(view) {
  const state = /** @type {Api.SortState} */ (view.state);
  const question = state.question ?? state.last_question;
  const polygons = question?.kind === "pick" ? question.polygons : [];
  const sheets = polygons.map((polygon) => toScale(null, polygon));
  return {
    board: div("sort-thumbnail", questionCard(question, { helps: false }), div("strip", sheets)),
    progress: progressText(state.round, view),
    scores: state.scores,
  };
}
