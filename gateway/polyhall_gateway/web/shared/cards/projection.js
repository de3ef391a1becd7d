// A card game on a projector: one polygon, large, which has no marks until the ruling is asked for.

import { div, h } from "../../core/dom.js";
import { eventIn } from "../history.js";
import { explainedPolygon, markedPolygon, plainPolygon } from "../polygons/polygon.js";
import { findCard, PILES } from "./cards.js";
import { cardsInPlay, fitOf, mistakeHeading, mistakesOf } from "./replay.js";

/**
 * @param {Review} review
 * @param {Api.PolygonPicture | undefined} picture
 * @param {Api.Verdict[]} [verdicts]
 */
export function largePolygon({ isRevealed }, picture, verdicts = []) {
  const polygon =
    picture && (isRevealed ? markedPolygon(picture, verdicts) : plainPolygon(picture));
  return div("large-polygon", polygon);
}

/**
 * What a WILD or STEAL offers, which the class needs to look for a polygon of its own. A flip's
 * caption says it already.
 * @param {Review} review
 */
export function offeredPicks(review) {
  if (review.isRevealed || eventIn([review.entry], "cards_flipped")) return null;
  const pair = cardsInPlay(review);
  const cards = PILES.map((pile) => findCard(review.history.deck, pile, pair?.[pile]));
  return cards.map((card) => !!card?.picks.length && h("p", null, card.text));
}

/**
 * This step's mistakes, and the referee's sentences about the large polygon.
 * @param {Review} review
 * @param {{polygon?: string | null, verdicts: Api.Verdict[]} | null | undefined} judged
 */
export function projectedRuling(review, judged) {
  return [
    mistakesOf(review).map((mistake) => mistakeHeading(review, mistake)),
    !!judged?.verdicts.length && [
      h("p", null, h("strong", null, fitOf(judged))),
      explainedPolygon(undefined, judged.verdicts),
    ],
  ];
}

/**
 * This step's decisions, right ones too.
 * @param {Review} review
 */
export function findingsHere({ analysis, version }) {
  return analysis?.cards?.findings.filter((finding) => finding.version === version) ?? [];
}
