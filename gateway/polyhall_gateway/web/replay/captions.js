// One step of a replay, in words.

import { pickedText } from "../shared/cards/picked.js";
import { endingOf, narrate, resultOf } from "../shared/narration.js";
import { gameWords } from "../shared/strings.js";
import { t } from "./strings.js";

/**
 * Such as "Turn 7".
 * @param {Review} review
 */
export function turnTitle(review) {
  const turn = review.history.replay.turnAt(review);
  return turn ? gameWords.turn(turn) : t.theStart;
}

/**
 * What was done, but not what the referee made of it. A game under way keeps answers secret, and
 * has no words for them. A replay tells them.
 * @param {Review} review
 */
export function caption({ entry: { action, seat, events }, history, names, viewBefore }) {
  const { replay, deck } = history;
  /** @type {Record<string, Phrase>} */
  const actions = { ...t.actions, ...replay.actions };
  const done = events.filter(({ type }) => type !== replay.rulingEvent);
  const cards = "cards" in viewBefore.state ? viewBefore.state.cards : null;
  return sentences(
    actions[action.type]?.(names[seat ?? 0], action),
    narrate(done, { ...history, names }),
    "picks" in action && pickedText(deck, cards, action.picks),
  );
}

/**
 * How the game ended, if it has by this step.
 * @param {Review} review
 */
export function outcome({ view, names, history: { spec } }) {
  if (view.status === "aborted") return `${gameWords.stopped}.`;
  return view.status === "finished" ? `${resultOf(view, names)} ${endingOf(view, spec)}` : "";
}

/**
 * Why there is no list of mistakes, if there is none.
 * @param {Review} review
 */
export function analysisStatus({ analysis, mistakes, trouble, history: { goesOn } }) {
  if (analysis) return mistakes.length ? "" : goesOn ? t.noMistakesYet : t.noMistakes;
  if (!trouble) return t.analysing;
  return goesOn ? t.mistakesLater : trouble;
}

/**
 * All that is shown, for a screen reader.
 * @param {Review} review
 */
export function spoken(review) {
  const { entry, history, isProjected, isRevealed } = review;
  const told = sentences(`${turnTitle(review)}.`, caption(review));
  if (isProjected && !isRevealed) return told;
  const rulings = entry.events.filter(({ type }) => type === history.replay.rulingEvent);
  return sentences(
    told,
    narrate(rulings, { ...history, names: review.actorsAt(review.version) }),
    ...review.mistakesHere.map((mistake) => `${review.titleOf(mistake)}.`),
    outcome(review),
  );
}

/** @param {(string | false | undefined)[]} parts */
function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
