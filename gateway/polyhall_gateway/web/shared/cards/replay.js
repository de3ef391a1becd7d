// A replay of any card game: its position, and what the referee made of each answer.

import { div, h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { rightOrWrong } from "../polygons/polygon.js";
import { gameWords } from "../strings.js";
import { latestCards } from "./cards.js";
import { cardWords } from "./strings.js";

/** @import { CardGameState } from "./cards.js" */

/** @typedef {(finding: Api.CardFinding) => string | undefined} Labeller What was wrong with it. */
/** @typedef {Api.CardFinding & Mistake} CardMistake */

/**
 * The cards and the scores, beside whatever else the game has to show.
 * @param {Review} review
 * @param {Child} beside
 * @param {Child[]} [pieces] What each seat has won.
 */
export function cardPosition({ view, names, history: { deck } }, beside, pieces = []) {
  const state = /** @type {CardGameState} */ (view.state);
  const scores = names.map((name, seat) => {
    const score = h("span", null, name, ": ", h("strong", null, state.scores[seat]));
    return h("li", { class: "row" }, score, pieces[seat]);
  });
  const list = h("ul", { class: "plain scores" }, scores);
  const cards = div("stack", latestCards(deck, state, { helps: true }), list);
  return div("row position", cards, beside);
}

/**
 * Every wrong or missed answer.
 * @param {Api.GameAnalysis} analysis
 * @param {Labeller} labelOf
 */
export function cardMistakes({ cards }, labelOf) {
  const findings = cards?.findings.filter(({ mark }) => mark !== "right") ?? [];
  return findings.map((finding) => {
    const label = finding.by_clock ? cardWords.ranOutOfTime : labelOf(finding);
    return { ...finding, label: label ?? gameWords.mistake };
  });
}

/**
 * This step's mistakes, each shown on its polygon, and then the whole ruling.
 * @param {Review} review
 * @param {Child} ruling
 * @param {(finding: Api.CardFinding) => Child} explain
 */
export function cardNotes(review, ruling, explain) {
  const mistakes = mistakesOf(review);
  if (!mistakes.length) return ruling && [h("h3", null, cardWords.wholeRuling), ruling];
  const notes = mistakes.map((mistake) =>
    h(
      "div",
      { class: "note", key: `mistake ${mistake.seat}` },
      mistakeHeading(review, mistake),
      mistake.verdicts.length > 0 && h("p", null, fitOf(mistake)),
      explain(mistake),
    ),
  );
  return [notes, ruling && h("details", null, h("summary", null, cardWords.wholeRuling), ruling)];
}

/** This step's mistakes, with all that was found. */
export const mistakesOf = (/** @type {Review} */ review) =>
  /** @type {CardMistake[]} */ (review.mistakesHere);

/**
 * @param {Review} review
 * @param {CardMistake} mistake
 */
export function mistakeHeading(review, mistake) {
  const missed = h("span", { class: "chip" }, cardWords.missed);
  const mark = mistake.mark === "wrong" ? rightOrWrong(false) : missed;
  return [
    div("row spread", h("h3", null, review.titleOf(mistake)), mark),
    mistake.by_clock && h("p", null, icon("clock"), " ", cardWords.byClock),
  ];
}

/**
 * Such as "Polygon K does not fit:".
 * @param {{polygon?: string | null, verdicts: Api.Verdict[]}} judged
 */
export function fitOf({ polygon, verdicts }) {
  return (verdicts.every(({ holds }) => holds) ? cardWords.fits : cardWords.doesNotFit)(polygon);
}

/**
 * The cards that this step turned over or answered.
 * @param {Review} review
 */
export function cardsInPlay({ view, viewBefore }) {
  const [now, before] = /** @type {CardGameState[]} */ ([view.state, viewBefore.state]);
  return now.cards ?? before.cards;
}

/**
 * The entry that ends this step's turn with a ruling. A turn that was cut short has none.
 * @param {Review} review
 */
export function rulingEntry(review) {
  const { entries, replay } = review.history;
  const isRuling = (/** @type {Api.Entry} */ { events }) =>
    events.some(({ type }) => type === replay.rulingEvent);
  return cardsInPlay(review) ? entries.slice(review.version - 1).find(isRuling) : undefined;
}

/**
 * The step that ends a turn belongs to that turn, and not to the next.
 * @param {Review} review
 * @param {{turn: number}} [ruling] The one given at this step.
 */
export function cardTurn({ view }, ruling) {
  return view.version === 1 ? 0 : (ruling ?? view.state).turn;
}
