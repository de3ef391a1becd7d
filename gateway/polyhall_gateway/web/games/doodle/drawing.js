// A seat's answer in Doodle: the sheet, and the buttons beside it.

import { h } from "../../core/dom.js";
import { actionButton, hintButton, hintNote } from "../../shared/actions.js";
import { chosenPicks, pickMenus } from "../../shared/cards/picks.js";
import { Pencil } from "../../shared/drawing/pencil.js";
import { sheet } from "../../shared/drawing/sheet.js";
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
  return sheet(pencilOf(live, state), isDrawing);
}

/**
 * @param {LiveGame} live
 * @param {Api.DoodleState} state
 */
export function drawingPrompt(live, state) {
  const { turn, own_tries, tries_left } = state;
  const pencil = pencilOf(live, state);
  const allowed = /** @type {Api.DoodleLegalActions} */ (live.legal).picks;
  const [vertices, picks] = [pencil.corners, chosenPicks(live, allowed)];
  /** @type {Api.ActionInput | false} */
  const answer = vertices.length >= 3 && !!picks && { type: "draw", vertices, picks, turn };
  const tool = { class: "small", "aria-disabled": !vertices.length };
  const clear = () => live.edit({ corners: [], hint: "" });
  /** @param {Api.Action} action */
  const draftOf = (action) => ({
    ...(action.type === "draw" && { corners: action.vertices, picks: action.picks }),
    hint: t.hints[action.type],
  });
  const quiet = { class: "quiet small" };
  const controls = [
    h("small", null, pencil.grid === "none" ? t.freehandHelp : t.gridHelp),
    pickMenus(live, allowed),
    actionButton(live, [icon("check"), t.check], answer, { class: "primary", key: "check" }),
    h(
      "div",
      { class: "answers", key: "tools" },
      button([icon("undo"), t.undo], () => pencil.undo(), tool),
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
  return { task: own_tries.length ? t.notYet(tries_left) : t.drawOne, controls };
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
  if (pencil?.owner !== live || pencilFor !== drawer) pencil = new Pencil(live, paper);
  pencilFor = drawer;
  return pencil;
}
