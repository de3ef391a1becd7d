// A seat's answer in Doodle: the sheet, and the buttons beside it.

import { h } from "../../core/dom.js";
import { readingToken } from "../../core/games.js";
import { actionButton, hintButton, hintNote } from "../../shared/actions.js";
import { chosenPicks, pickMenus } from "../../shared/cards/picks.js";
import { BLANK, Drawing } from "../../shared/drawing/drawing.js";
import { Pencil } from "../../shared/drawing/pencil.js";
import { markedReason, sheet, sheetNote } from "../../shared/drawing/sheet.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/** @type {Pencil | undefined} */
let pencil;
let pencilFor = "";

/**
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 * @param {boolean} isDrawing
 */
export function drawingSheet(live, state, isDrawing) {
  return sheet(pencilOf(live, state), isDrawing, live.problem);
}

/**
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 */
export function drawingPrompt(live, state) {
  const { turn, own_tries, tries_left } = state;
  const { drawing } = pencilOf(live, state);
  const allowed = /** @type {Api.DoodleLegalActions} */ (live.legal).picks;
  const [vertices, picks] = [drawing.corners, chosenPicks(live, allowed)];
  /** @type {Api.ActionInput | false} */
  const answer = vertices.length >= 3 && !!picks && { type: "draw", vertices, picks, turn };
  drawing.isJudged = !!answer && live.hasTried(answer);
  const tool = { class: "small", "aria-disabled": drawing.isBlank };
  const clear = () => live.edit({ ...BLANK, hint: "" });
  /** @param {Api.Action} action */
  const draftOf = (action) => ({
    ...(action.type === "draw" && { ...BLANK, corners: action.vertices, picks: action.picks }),
    hint: t.hints[action.type],
  });
  const quiet = { class: "quiet small" };
  const controls = [
    sheetNote(drawing),
    pickMenus(live, allowed),
    actionButton(live, [icon("check"), t.check], answer, { class: "primary", key: "check" }),
    h(
      "div",
      { class: "answers", key: "tools" },
      button([icon("undo"), t.undo], () => drawing.undo(), { ...tool, "data-repeats": true }),
      button([icon("cross"), t.clear], clear, tool),
    ),
    h(
      "div",
      { class: "answers", key: "others" },
      actionButton(live, t.noneCan, { type: "none_can", turn }, { ...quiet, key: "no" }),
      actionButton(live, t.pass, { type: "pass", turn }, { ...quiet, key: "pass" }),
      hintButton(live, draftOf),
    ),
    hintNote(live),
  ];
  const refusal = live.problem ? markedReason(live.problem) : undefined;
  return { task: own_tries.length ? t.notYet(tries_left) : t.drawOne, controls, refusal };
}

/**
 * Each seat has a new one for each round.
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 */
function pencilOf(live, state) {
  const { grid } = /** @type {Api.DoodleOptions} */ (live.view.options);
  const paper = state.grid ?? grid ?? "square";
  const drawer = [live.view.seat, state.turn, paper].join();
  if (pencil?.drawing.owner !== live || pencilFor !== drawer) {
    pencil = new Pencil(new Drawing(live, paper, readingToken(live.saved)));
  }
  pencilFor = drawer;
  return pencil;
}
