// What a round of Doodle leaves on the table.

import { h } from "../core/dom.js";
import { explainedPolygon, rightOrWrong, sketch } from "./polygon.js";
import { t } from "./strings.js";

/**
 * Every seat's last answer.
 * @param {Api.RoundRuled} ruling
 * @param {string[]} names
 */
export function doodleGallery({ answers }, names) {
  const sheets = answers.map(({ seat, kind, outline, result }) =>
    h(
      "li",
      null,
      outline.length ? sketch(outline) : h("span", { class: "soft" }, kind && t.tries[kind]),
      h("strong", null, names[seat]),
      (result === "right" || result === "wrong") && rightOrWrong(result === "right"),
    ),
  );
  return h("ul", { class: "plain gallery" }, sheets);
}

/**
 * @param {Api.ExampleShown} example
 * @param {Api.PolygonPicture} [picture] Without it, the example is only sketched.
 */
export function doodleExample({ status, outline, verdicts, refutations }, picture) {
  const reasons = [...new Set(refutations.map(({ reason }) => reason))];
  return h(
    "div",
    { class: "ruling" },
    h("p", null, h("strong", null, t.example)),
    status === "found" && (picture ? explainedPolygon(picture, verdicts) : sketch(outline)),
    status === "unknown" && h("p", null, t.noExample),
    reasons.map((reason) => h("p", null, reason)),
  );
}
