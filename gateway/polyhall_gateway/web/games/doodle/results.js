// The referee's word on a try, and on a round.

import { div, h, section } from "../../core/dom.js";
import { outlinePicture } from "../../shared/polygons/outlines.js";
import { explainedPolygon } from "../../shared/polygons/polygon.js";
import { readAloudButton } from "../../shared/reading/read-aloud.js";
import { hasResigned } from "../../shared/seats.js";
import { doodleExample, doodleGallery, verdictOn } from "./board.js";
import { t } from "./strings.js";

/**
 * @param {LiveGame} live
 * @param {Api.DoodleTry} attempt
 * @param {Api.Grid | null} grid
 */
export function tryPanel(live, { seat, kind, result, outline, verdicts }, grid) {
  if (!result) return null;
  const title = live.isSharedScreen ? t.answerOf(live.names[seat]) : t.yourAnswer;
  return h(
    "section",
    { class: "panel verdict", key: "try", tabindex: -1 },
    div(
      "row titled",
      h("h2", null, title),
      verdictOn(result),
      readAloudButton(".verdict", "ruling"),
    ),
    kind === "draw"
      ? explainedPolygon(outlinePicture(live, outline, grid), verdicts)
      : h("p", null, t.noneCanWas[result]),
  );
}

/**
 * A try in words alone.
 * @param {Api.DoodleTry} attempt
 */
export function tryText({ kind, result, verdicts }) {
  if (kind === "none_can" && result) return t.noneCanWas[result];
  return verdicts.map(({ sentence }) => sentence).join(" ");
}

/**
 * @param {LiveGame} live
 * @param {Api.RoundRuled} ruling
 * @param {Api.ExampleShown | null} example
 */
export function roundResults(live, ruling, example) {
  const drawn = outlinePicture(live, example?.status === "found" ? example.outline : [], null);
  return h(
    "div",
    { class: "stack results", key: "results" },
    galleryOf(live, ruling),
    example && div("panel", readAloudButton(".results", "ruling"), doodleExample(example, drawn)),
  );
}

/**
 * Beside a round that began before this screen had asked for it.
 * @param {LiveGame} live
 * @param {Api.RoundRuled | null} ruling
 */
export function lastRound(live, ruling) {
  return ruling && section("stack last-round", t.lastRound, galleryOf(live, ruling));
}

/**
 * @param {LiveGame} live
 * @param {Api.RoundRuled} ruling
 */
function galleryOf({ names, view }, { answers }) {
  const isLate = (/** @type {number} */ seat) =>
    !hasResigned(view, seat) && !answers.some((answer) => answer.seat === seat);
  return doodleGallery(answers, names, [...names.keys()].filter(isLate));
}
