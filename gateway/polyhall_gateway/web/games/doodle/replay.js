// Doodle's part of a replay.

import { div, h } from "../../core/dom.js";
import { cardPair } from "../../shared/cards/cards.js";
import { pickedLine } from "../../shared/cards/picked.js";
import {
  findingsHere,
  largePolygon,
  offeredPicks,
  projectedRuling,
} from "../../shared/cards/projection.js";
import {
  cardMistakes,
  cardNotes,
  cardPosition,
  cardsInPlay,
  cardTurn,
  rulingEntry,
} from "../../shared/cards/replay.js";
import { questions } from "../../shared/cards/replay-strings.js";
import { eventIn } from "../../shared/history.js";
import { narrate } from "../../shared/narration.js";
import { outlinePicture } from "../../shared/polygons/outlines.js";
import { explainedPolygon, rightOrWrong } from "../../shared/polygons/polygon.js";
import { doodleExample, doodleGallery } from "./board.js";
import { t } from "./strings.js";

export const turnEvent = "turn_started";
export const rulingEvent = "round_ruled";
export const stepSeconds = 2.5;
export const actions = t.actions;

/** @type {ReplayModule["layOut"]} */
export function layOut(review) {
  /** @param {Api.CardFinding} finding */
  function explain({ outline, verdicts, decision, mark }) {
    const example = exampleOf(review);
    if (!verdicts.length) return example && doodleExample(example);
    const isOwn = decision === "draw" && mark === "wrong";
    const picks = !isOwn && picksOf(review, example);
    return [picks, explainedPolygon(picture(review, outline), verdicts)];
  }
  const { cards } = /** @type {Api.DoodleState} */ (review.view.state);
  return {
    board: [cardPosition(review, !cards && lastRound(review)), cards && triesSoFar(review)],
    notes: [scorers(review), cardNotes(review, ruling(review), explain)],
  };
}

/** @type {ReplayModule["project"]} */
export function project(review) {
  const pair = cardsInPlay(review);
  const cards = cardPair(review.history.deck, pair);
  if (!pair) return { exhibit: cards };
  const tried = eventIn([review.entry], "try_judged");
  if (tried?.kind === "draw") {
    const exhibit = largePolygon(review, picture(review, tried.outline), tried.verdicts);
    const ruling = [projectedRuling(review, tried), scorers(review)];
    return { exhibit, context: cards, question: questions.doesItFit(null), ruling };
  }
  // With no drawing, the cards are the question and the referee's example is the answer.
  const example = exampleOf(review);
  const answer = example ?? findingsHere(review).at(0);
  const drawn = answer && picture(review, answer.outline);
  const ruling = (tried || example) && [
    tried?.kind === "none_can" && tried.result && h("p", null, t.noneCanWas[tried.result]),
    projectedRuling(review, answer),
    example && (example.status === "found" ? picksOf(review, example) : doodleExample(example)),
    scorers(review),
  ];
  const question = questions.canOneBeDrawn;
  if (!review.isRevealed || !drawn)
    return { exhibit: cards, context: offeredPicks(review), question, ruling };
  return {
    exhibit: largePolygon(review, drawn, answer.verdicts),
    context: cards,
    question,
    ruling,
  };
}

/** @type {ReplayModule["turnAt"]} */
export const turnAt = (review) => cardTurn(review, eventIn([review.entry], rulingEvent));

/** @type {ReplayModule["mistakesIn"]} */
export const mistakesIn = (analysis) =>
  cardMistakes(analysis, ({ mark, decision, outline }) =>
    decision === "draw" && !outline.length ? t.missedNoneCan : t.mistakes[`${mark} ${decision}`],
  );

/**
 * Every try of the round up to this step, which were secret at the time.
 * @param {Review} review
 */
function triesSoFar(review) {
  const past = review.entriesSoFar;
  const flip = past.findLast((entry) => eventIn([entry], "cards_flipped"));
  const tries = past.slice(flip?.version).flatMap((entry) => {
    const tried = eventIn([entry], "try_judged");
    return tried ? [{ tried, name: review.namesAt(entry.version)[tried.seat] }] : [];
  });
  // One seat's tries may be by two people, so each try stands for a seat of its own.
  const sheets = tries.map(({ tried }, place) => ({ ...tried, seat: place }));
  const names = tries.map(({ name }) => name);
  return tries.length > 0 && doodleGallery(sheets, names);
}

/** @param {Review} review */
function lastRound(review) {
  const end = review.entriesSoFar.findLast((entry) => eventIn([entry], rulingEvent));
  const round = end && eventIn([end], rulingEvent);
  return round && doodleGallery(round.answers, review.actorsAt(end.version));
}

/**
 * Who won a point, if this step ends a round.
 * @param {Review} review
 */
function scorers(review) {
  const round = eventIn([review.entry], rulingEvent);
  if (!round) return null;
  const game = { ...review.history, names: review.actorsAt(review.version) };
  return h("p", null, narrate([round], game));
}

/**
 * This step's drawing, unless it is shown as a mistake, and at a round's end the referee's own.
 * @param {Review} review
 */
function ruling(review) {
  const { entry, mistakesHere } = review;
  const [tried, example] = [eventIn([entry], "try_judged"), eventIn([entry], "example_shown")];
  const drawing = !mistakesHere.length &&
    tried?.kind === "draw" && [
      h("p", null, rightOrWrong(tried.result === "right")),
      explainedPolygon(picture(review, tried.outline), tried.verdicts),
    ];
  const answer = example && [
    doodleExample(example, picture(review, example.outline)),
    picksOf(review, example),
  ];
  return (drawing || answer) && div("ruling", drawing, answer);
}

/**
 * The referee's answer to this step's round, unless that was cut short.
 * @param {Review} review
 */
function exampleOf(review) {
  const end = rulingEntry(review);
  return end && eventIn([end], "example_shown");
}

/** @type {(review: Review, example?: Api.ExampleShown) => Child} */
function picksOf(review, example) {
  return pickedLine(review.history.deck, cardsInPlay(review), example?.picks);
}

/**
 * Of a drawing in the round that is shown. The screen is drawn again when it comes.
 * @param {Review} review
 * @param {Api.Point[]} outline
 */
function picture(review, outline) {
  const grid = eventIn([...review.entriesSoFar].reverse(), "grid_chosen")?.grid;
  return outlinePicture(review, outline, grid);
}
