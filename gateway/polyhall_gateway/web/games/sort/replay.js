// Sort's part of a replay.

import { div, h } from "../../core/dom.js";
import { listOf } from "../../core/language.js";
import { cardTurn } from "../../shared/cards/replay.js";
import { cardWords } from "../../shared/cards/strings.js";
import { eventIn } from "../../shared/history.js";
import { frequencyChoices } from "./frequencies.js";
import { questionCard } from "./question.js";
import { exhibit, frequencyText, lastRound, missesIn, outcomeOf } from "./results.js";
import { words } from "./round-strings.js";
import { sheetGrid } from "./sheets.js";
import { t } from "./strings.js";
import { answerText } from "./wording.js";

/** @import { Answer } from "./results.js" */
/** @typedef {Mistake & {findings: Api.CardFinding[]}} SortMistake All of one answer's misses. */

export const turnEvent = "turn_started";
export const rulingEvent = "question_ruled";
export const stepSeconds = 3;
/** @type {ReplayModule["actions"]} */
export const actions = {
  pick: (name, { polygons }) =>
    polygons.length
      ? words.marks(name, listOf([...new Set(polygons)].sort()))
      : words.marksNone(name),
  relate: (name, { answer }) => words.answered(name, frequencyText(answer)),
};

/** @type {ReplayModule["layOut"]} */
export function layOut(review) {
  const { question, round, given, ruled } = stepOf(review);
  const { scores } = /** @type {Api.SortState} */ (review.view.state);
  const lines = review.names.map((name, seat) =>
    h("li", null, name, ": ", h("strong", null, scores[seat])),
  );
  const list = h("ul", { class: "plain scores" }, lines);
  const shown = ruled && round ? outcomeOf(review, round, ruled) : asked(review, question, given);
  return {
    board: div("row position", div("stack", questionCard(question), list), shown),
    notes: [
      ruled && round && h("p", null, answerText(round.ruling)),
      mistakeNotes(review, { isOnBoard: !!ruled && question?.kind === "relate" }),
    ],
  };
}

/** @type {ReplayModule["project"]} */
export function project(review) {
  const { question, round, given } = stepOf(review);
  if (!question) return { exhibit: questionCard(null) };
  const answers = given ? [given] : [];
  const isShown = review.isRevealed && round;
  const misses = isShown ? missesIn(review, round, answers) : [];
  const whole = isShown ? outcomeOf(review, round, answers) : asked(review, question, given);
  return {
    exhibit: div("stack sort-exhibit", misses.length ? misses : whole),
    context: questionCard(question),
    question: given ? words.whoAgrees : question.kind === "pick" ? t.whichFit : words.chooseOne,
    ruling: [
      round && h("p", null, h("strong", null, answerText(round.ruling))),
      mistakeNotes(review, { isOnBoard: !!round }),
    ],
  };
}

/** @type {ReplayModule["turnAt"]} */
export const turnAt = (review) => cardTurn(review, eventIn([review.entry], rulingEvent));

/**
 * An answer is one mistake, however many polygons it misjudged.
 * @type {ReplayModule["mistakesIn"]}
 */
export function mistakesIn({ cards }) {
  /** @type {Map<string, Api.CardFinding[]>} */
  const byAnswer = new Map();
  for (const finding of cards?.findings.filter(({ mark }) => mark !== "right") ?? []) {
    const key = `${finding.version} ${finding.seat}`;
    byAnswer.set(key, [...(byAnswer.get(key) ?? []), finding]);
  }
  return [...byAnswer.values()].map((findings) => {
    const { version, turn, seat } = findings[0];
    return { version, turn, seat, label: labelOf(findings), findings };
  });
}

/** @param {Api.CardFinding[]} findings */
function labelOf(findings) {
  const [{ by_clock, relation }] = findings;
  if (by_clock) return cardWords.ranOutOfTime;
  if (relation) return words.wrongly(frequencyText(relation.answer), frequencyText(relation.truth));
  return words.misjudged(listOf(findings.flatMap(({ polygon }) => polygon ?? [])));
}

/**
 * What a step is about: the question that it asked or answered, and how that was ruled on, unless
 * the round was cut short. `given` is this step's answer, and `ruled` all of them if it ends the round.
 * @param {Review} review
 */
function stepOf(review) {
  const { view, viewBefore, entry, history, version } = review;
  const [now, before] = /** @type {Api.SortState[]} */ ([view.state, viewBefore.state]);
  const question = now.question ?? before.question;
  const end = history.entries.slice(version - 1).find((later) => eventIn([later], rulingEvent));
  const after = question && end && history.frames[end.version - 1].view.state;
  const round = after ? lastRound(/** @type {Api.SortState} */ (after)) : null;
  const names = review.actorsAt(version);
  /** @type {(answer: Api.SortAnswer) => Answer} */
  const named = (answer) => ({ ...answer, name: names[answer.seat] });
  const given = eventIn([entry], "answer_given");
  const ruled = eventIn([entry], rulingEvent)?.answers.map(named);
  return { question, round, given: given && named(given), ruled };
}

/**
 * The question as the players saw it, with the marks of this step's answer.
 * @param {Review} review
 * @param {Api.Question | null} question
 * @param {Answer} [given]
 */
function asked(review, question, given) {
  if (question?.kind !== "pick") return question && frequencyChoices(given?.answer);
  return sheetGrid(review, question, given?.polygons ?? []);
}

/**
 * @param {Review} review
 * @param {{isOnBoard: boolean}} reasons Whether they are there already.
 */
function mistakeNotes(review, { isOnBoard }) {
  const { question, round, given } = stepOf(review);
  /** @param {SortMistake} mistake */
  function explain({ findings }) {
    if (isOnBoard || !question || !given || findings[0].by_clock) return null;
    if (!round) return findings.map((finding) => unruled(review, question, finding));
    if (question.kind === "pick") return missesIn(review, round, [given]);
    return outcomeOf(review, round, []);
  }
  return /** @type {SortMistake[]} */ (review.mistakesHere).map((mistake) =>
    h(
      "div",
      { class: "note", key: `mistake ${mistake.seat}` },
      h("h3", null, review.titleOf(mistake)),
      explain(mistake),
    ),
  );
}

/**
 * A round that was cut short has no ruling, but the analysis has judged its answers.
 * @param {Review} review
 * @param {Api.Question} question
 * @param {Api.CardFinding} finding
 */
function unruled(review, question, { polygon, outline, verdicts }) {
  const fits = verdicts.every(({ holds }) => holds);
  const specimen = { id: polygon ?? undefined, vertices: outline, verdicts, fits };
  return exhibit(review, question, specimen, (fits ? words.fits : words.doesNotFit)(polygon));
}
