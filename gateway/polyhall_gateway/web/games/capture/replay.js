// Polygon Capture's part of a replay.

import { h } from "../../core/dom.js";
import { cardPair, findCard, PILES, polygonTile } from "../../shared/cards/cards.js";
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
import { explainedPolygon } from "../../shared/polygons/polygon.js";
import { captureCentre, captureRuling } from "./board.js";
import { rulingLines } from "./narration.js";
import { t } from "./strings.js";

export const turnEvent = "turn_started";
export const rulingEvent = "turn_ruled";
export const stepSeconds = 2.5;
export const actions = t.actions;

/** @type {Api.Event["type"][]} */
const ANSWERS = ["polygon_captured", "no_match_called", rulingEvent];

/** @type {ReplayModule["layOut"]} */
export function layOut(review) {
  const { deck } = review.history;
  const state = stateOf(review.view);
  const pieces = state.captured.map((ids) => ids.map((id) => polygonTile(deck, id)));
  const { ruling, names } = rulingOf(review);
  const explain = (/** @type {Api.CardFinding} */ { polygon, verdicts }) =>
    verdicts.length > 0 && [
      answeredPicks(review),
      explainedPolygon(deck.pictures.get(polygon ?? ""), verdicts),
    ];
  return {
    board: cardPosition(review, captureCentre(deck, state.centre), pieces),
    notes: cardNotes(review, ruling && captureRuling(ruling, { deck, names }), explain),
  };
}

/** @type {ReplayModule["project"]} */
export function project(review) {
  const { deck } = review.history;
  const pair = cardsInPlay(review);
  const bid = bidOf(review);
  const context = [cardPair(deck, pair), bid ? answeredPicks(review) : offeredPicks(review)];
  const centre = captureCentre(deck, withinReach(review));
  if (!isAnswer(review))
    return { exhibit: centre, context, question: pair && questions.doesAnyFit };

  const { ruling, names } = rulingOf(review);
  const findings = findingsHere(review);
  const bids = [ruling?.capture, ...(ruling?.responses ?? []).map(({ claim }) => claim)];
  // After "no match", the polygon that did fit is itself the answer.
  const judged =
    (bid ? bids.find((each) => each?.seat === bid.seat) : ruling?.missed) ??
    findings.find(({ polygon }) => polygon);
  const shown = bid?.polygon ?? (review.isRevealed ? judged?.polygon : null);
  const story = ruling && rulingLines(ruling, names).map(({ text }) => text);
  return {
    exhibit: shown ? largePolygon(review, deck.pictures.get(shown), judged?.verdicts) : centre,
    context,
    question: bid ? questions.doesItFit(bid.polygon) : questions.doesAnyFit,
    ruling: [
      projectedRuling(review, judged),
      !bid && !judged && findings.length > 0 && h("h3", null, questions.noneFits),
      story && h("p", { class: "soft" }, story.join(" ")),
    ],
  };
}

/** @type {ReplayModule["turnAt"]} */
export const turnAt = (review) => cardTurn(review, eventIn([review.entry], rulingEvent));

/** @type {ReplayModule["mistakesIn"]} */
export const mistakesIn = (analysis) =>
  cardMistakes(analysis, ({ mark, decision }) => t.mistakes[`${mark} ${decision}`]);

const stateOf = (/** @type {Api.View} */ view) =>
  /** @type {Api.PolygonCaptureState} */ (view.state);

/**
 * Whether the player has chosen by this step, in the turn that it belongs to.
 * @param {Review} review
 */
function isAnswer({ view, entry }) {
  return stateOf(view).phase === "respond" || ANSWERS.some((type) => eventIn([entry], type));
}

/**
 * The ruling that this step led to, if it was given, and whom it is about.
 * @param {Review} review
 */
function rulingOf(review) {
  const entry = isAnswer(review) ? rulingEntry(review) : undefined;
  const names = review.actorsAt(entry?.version ?? review.version);
  return { ruling: entry && eventIn([entry], rulingEvent), names };
}

/**
 * The capture or claim that this step makes or answers.
 * @param {Review} review
 */
function bidOf({ entry, viewBefore }) {
  const made = eventIn([entry], "polygon_captured") ?? eventIn([entry], "response_given")?.claim;
  return made ?? stateOf(viewBefore).capture;
}

/**
 * What the player picked, when this step answers their capture. A step's own are in its caption.
 * @param {Review} review
 */
function answeredPicks({ history, viewBefore }) {
  const { cards, capture } = stateOf(viewBefore);
  return pickedLine(history.deck, cards, capture?.picks);
}

/**
 * The centre as this step found it and, with a STEAL, what the other seats held.
 * @param {Review} review
 */
function withinReach(review) {
  const { centre, captured, player } = stateOf(review.viewBefore);
  const cards = cardsInPlay(review);
  const kinds = PILES.map((pile) => findCard(review.history.deck, pile, cards?.[pile])?.kind);
  const others = captured.filter((_, seat) => seat !== (review.entry.seat ?? player));
  return kinds.includes("steal") ? [...centre, ...others.flat()] : centre;
}
