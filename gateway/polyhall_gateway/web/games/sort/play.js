// Sort's part of the play screen.

import { div, h, section } from "../../core/dom.js";
import { actionButton } from "../../shared/actions.js";
import { goOnButton, hasGoneOn } from "../../shared/rounds.js";
import { isClockRunning } from "../../shared/time.js";
import { icon } from "../../ui/icons.js";
import { answerBoard, answerPrompt } from "./answering.js";
import { progressBar, questionCard } from "./question.js";
import { lastRound, missesIn, outcomeOf } from "./results.js";
import { words } from "./round-strings.js";

/** @import { Answer, Round } from "./results.js" */

const BLANK_SHEETS = 6;

/** @type {PlayModule["layOut"]} */
export function layOut(live) {
  const state = /** @type {Api.SortState} */ (live.view.state);
  const past = resultsOnShow(live, state);
  const question = past ? null : state.question;
  const played = state.last_ruling?.turn ?? 0;
  const wasCutShort = question && live.legal && !hasGoneOn(live) && lastRound(state);
  return {
    cards: [
      questionCard(past?.question ?? question),
      progressBar(past ? played : state.round, played, live.view),
    ],
    board: past ? results(live, past) : question ? answerBoard(live, state, question) : blanks(),
    isSquare: !past,
    isBetweenTurns: !question,
    ...(question ? live.legal && answerPrompt(live, state, question) : between(live, state)),
    ruling: [
      wasCutShort && reminder(live, wasCutShort),
      h("p", { class: "visually-hidden", role: "status", key: "told" }, past && told(live, past)),
    ],
    seat(seat) {
      const points = past?.ruling.answers.find((answer) => answer.seat === seat)?.points;
      const isDone = state.responded.includes(seat) && words.done;
      return { score: state.scores[seat], note: past ? !!points && `+${points}` : isDone };
    },
  };
}

/** @type {PlayModule["isSecret"]} */
export const isSecret = ({ state }) => "phase" in state && state.phase === "answer";

/**
 * The last round stays on show until this screen goes on, however soon another seat flips. But it
 * never hides a question whose clock is running.
 * @param {LiveGame} live
 * @param {Api.SortState} state
 */
function resultsOnShow(live, state) {
  const { view } = live;
  const hasAnswered = view.seat === null || state.responded.includes(view.seat);
  const isUnderWay = hasGoneOn(live) || hasAnswered || isClockRunning(view);
  return state.question && isUnderWay ? null : lastRound(state);
}

/**
 * @param {LiveGame} live
 * @param {Api.SortState} state
 */
function between(live, { question, last_ruling }) {
  if (!live.legal) return {};
  const label = [last_ruling ? words.nextQuestion : words.firstQuestion, icon("next")];
  const look = { class: "primary", key: "flip", "data-start": true };
  return {
    task: last_ruling ? words.readyForNext : words.readyToStart,
    controls: question
      ? goOnButton(live, label)
      : actionButton(live, label, { type: "flip" }, look),
  };
}

/**
 * @param {LiveGame} live
 * @param {Round} round
 */
function results(live, round) {
  const answers = answersHere(live, round.ruling);
  const own = answers.find(({ name }) => !name);
  const misses = missesIn(live, round, answers);
  const isPick = round.question.kind === "pick";
  return h(
    "div",
    { class: "stack sort-results", key: `results ${round.ruling.turn}` },
    own && tally(own.points, round.ruling.polygons.length || 1),
    outcomeOf(live, round, answers),
    misses.length > 0 && [h("h2", null, words.lookAgain), misses],
    isPick && h("p", { class: "soft" }, words.tapForWhy),
  );
}

/**
 * Those of the people at this screen or, for one who only watches, everyone's.
 * @param {LiveGame} live
 * @param {Api.QuestionRuled} ruling
 * @returns {(Answer & {points: number})[]}
 */
function answersHere({ ownSeats, names }, { answers }) {
  return answers
    .filter(({ seat }) => !ownSeats.length || ownSeats.includes(seat))
    .map((answer) => (ownSeats.length === 1 ? answer : { ...answer, name: names[answer.seat] }));
}

/** @type {(right: number, count: number) => Element} */
function tally(right, count) {
  const stars = Array.from({ length: count }, (_, place) =>
    h("span", { class: place < right && "earned", style: { "--place": place } }, icon("star")),
  );
  return div("row sort-tally", h("h2", null, tallyText(right, count)), div("stars", stars));
}

/** @type {(right: number, count: number) => string} */
function tallyText(right, count) {
  if (right === count) return words.allRight(count);
  return count > 1 ? words.someRight(right, count) : words.notQuite;
}

/**
 * For a screen reader, whose focus is on the next question by now.
 * @param {LiveGame} live
 * @param {Round} round
 */
function told(live, { ruling }) {
  const own = answersHere(live, ruling).find(({ name }) => !name);
  return own && tallyText(own.points, ruling.polygons.length || 1);
}

/**
 * Beside a question that began before this screen had asked for it.
 * @param {LiveGame} live
 * @param {Round} round
 */
function reminder(live, round) {
  const card = questionCard(round.question, { helps: false });
  const outcome = outcomeOf(live, round, answersHere(live, round.ruling));
  return section("stack last-question", words.lastRound, card, outcome);
}

function blanks() {
  const sheets = Array.from({ length: BLANK_SHEETS }, () => div("sort-sheet back"));
  return h("div", { class: "sort-sheets", key: "blanks" }, sheets);
}
