// What a round leaves to look at.

import { div, h } from "../../core/dom.js";
import { latestCards } from "../../shared/cards/cards.js";
import { explainedPolygon, rightOrWrong, sketch } from "../../shared/polygons/polygon.js";
import { t } from "./strings.js";

/**
 * Every seat's last answer.
 * @param {Api.DoodleTry[]} answers
 * @param {string[]} names
 * @param {number[]} [late] The seats whose time ran out before they gave any.
 */
export function doodleGallery(answers, names, late = []) {
  const sheets = answers.map(({ seat, kind, outline, result }) =>
    h(
      "li",
      null,
      outline.length ? sketch(outline) : h("span", { class: "soft" }, kind && t.tries[kind]),
      h("strong", null, names[seat]),
      verdictOn(result),
    ),
  );
  const blanks = late.map((seat) =>
    h("li", null, h("span", { class: "soft" }, t.outOfTime), h("strong", null, names[seat])),
  );
  return h("ul", { class: "tiles gallery" }, sheets, blanks);
}

/**
 * @param {Api.ExampleShown} example
 * @param {Api.PolygonPicture} [picture] Without it, the example is only sketched.
 */
export function doodleExample({ status, outline, verdicts, refutations }, picture) {
  const reasons = [...new Set(refutations.map(({ reason }) => reason))];
  return div(
    "ruling",
    h("p", null, h("strong", null, t.example)),
    status === "found" && (picture ? explainedPolygon(picture, verdicts) : sketch(outline)),
    status === "unknown" && h("p", null, t.noExample),
    reasons.map((reason) => h("p", null, reason)),
  );
}

/** @param {Api.DoodleTry["result"] | undefined} result */
export function verdictOn(result) {
  return (result === "right" || result === "wrong") && rightOrWrong(result === "right");
}

/** @type {Thumbnail} */
export function thumbnail(view, deck) {
  const state = /** @type {Api.DoodleState} */ (view.state);
  const progress = t.round(state.turn, /** @type {Api.DoodleOptions} */ (view.options).rounds);
  return { board: latestCards(deck, state), progress, scores: state.scores };
}
