// Shapes' part of a replay: a mistake, and the better move on the board.

import { div, h, svg } from "../../core/dom.js";
import { eventIn } from "../../shared/history.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { COLOURS, piece, shapesBoard, squarePlace } from "./board.js";
import { evaluationGraph, standing } from "./graph.js";
import { classWords } from "./replay-strings.js";
import { t } from "./strings.js";

export const turnEvent = "peg_moved";
export const stepSeconds = 1.2;

/** @type {ReplayModule["layOut"]} */
export function layOut(review) {
  const mistake = judgedTurn(review)?.mistake;
  return {
    board: boardOf(review),
    notes: mistake && mistakeNote(review, mistake),
    players: players(review),
    panel: evaluationGraph(review),
  };
}

/** @type {ReplayModule["project"]} */
export function project(review) {
  const [exhibit, context] = [boardOf(review), players(review)];
  if (!eventIn([review.entry], turnEvent)) return { exhibit, context };
  const turn = judgedTurn(review);
  const ruling = [
    turn?.mistake ? mistakeNote(review, turn.mistake) : turn && h("h3", null, classWords.noMistake),
    turn?.evaluation && h("p", null, classWords.played(standing(turn.evaluation, review.names))),
  ];
  return { exhibit, context, question: classWords.question, ruling };
}

/** @type {ReplayModule["turnAt"]} */
export const turnAt = ({ entriesSoFar }) =>
  entriesSoFar.filter((entry) => eventIn([entry], turnEvent)).length;

/** @type {ReplayModule["mistakesIn"]} */
export const mistakesIn = (analysis) =>
  (analysis.shapes?.turns ?? []).flatMap(({ version, turn, seat, mistake }) =>
    mistake ? [{ version, turn, seat, label: mistakeLabel(mistake) }] : [],
  );

const stateOf = (/** @type {Api.View} */ view) => /** @type {Api.ShapesState} */ (view.state);

/** @param {Review} review */
function players({ names }) {
  const chips = names.map((name, seat) => {
    const colour = name !== t.colours[seat] && ` · ${t.colours[seat]}`;
    return h("li", { class: "chip" }, h("i", { class: ["disc", COLOURS[seat]] }), name, colour);
  });
  return h("ul", { class: "plain row" }, chips);
}

/** @param {Review} review */
function judgedTurn({ analysis, version }) {
  return analysis?.shapes?.turns.find((turn) => turn.version === version);
}

/** @param {Review} review */
function boardOf(review) {
  const { view, viewBefore, showsBetterMove } = review;
  const better = showsBetterMove && judgedTurn(review)?.mistake?.better_move;
  return better ? betterBoard(stateOf(viewBefore), better) : shapesBoard(stateOf(view));
}

/**
 * The position before a mistake, with the better move drawn in.
 * @param {Api.ShapesState} before
 * @param {{peg: string, place: string[]}} better
 */
function betterBoard(before, better) {
  const rows = before.board.length;
  const [column, row] = squarePlace(better.peg);
  const marks = [
    better.place.length > 0 && piece(better.place, rows, ["better"]),
    svg("circle", { class: "better-step", cx: column + 0.5, cy: rows - row - 0.5, r: 0.3 }),
  ];
  return shapesBoard(before, { marks });
}

/**
 * @param {Review} review
 * @param {Api.ShapesMistake} mistake
 */
function mistakeNote(review, mistake) {
  const { showsBetterMove, names } = review;
  const { proven, better_move: better, better_evaluation } = mistake;
  const label = [icon("bulb"), showsBetterMove ? t.showPlayed : t.showBetter];
  const toggle = () => {
    review.toggleBetterMove();
    document.querySelector(".review-board")?.scrollIntoView({ block: "nearest" });
  };
  return h(
    "div",
    { class: "note", key: "mistake" },
    div(
      "row spread",
      h("h3", null, mistakeLabel(mistake)),
      h("span", { class: "chip" }, proven ? t.proven : t.estimate),
      button(label, toggle, { class: "small" }),
    ),
    h(
      "p",
      null,
      better && h("strong", null, t.better(better.peg, better.place.join(" ")), " "),
      better_evaluation && t.leadsTo(standing(better_evaluation, names)),
    ),
  );
}

/** @param {Api.ShapesMistake} mistake */
function mistakeLabel({ kind, proven }) {
  return kind === "blunder" && proven ? t.lostAWin : t.mistakeKinds[kind ?? "blunder"];
}
