// The card that a round's question is written on.

import { div, h } from "../../core/dom.js";
import { readAloudButton } from "../../shared/reading/read-aloud.js";
import { withTerms } from "../../shared/reading/terms.js";
import { words } from "./round-strings.js";
import { t } from "./strings.js";
import { questionText } from "./wording.js";

/**
 * Face down, if there is no question.
 * @param {Api.Question | null} question
 * @param {{helps?: boolean}} [help] Whether there are buttons to read aloud and explain words.
 */
export function questionCard(question, { helps = true } = {}) {
  if (!question) return h("div", { class: "question back", "aria-hidden": true }, "?");
  const shown = (text = "") => (helps ? withTerms(text) : text);
  const asked =
    question.kind === "relate"
      ? h("p", { class: "asked sentence" }, shown(questionText(question)))
      : [
          h("p", { class: "soft" }, t.whichFit),
          question.terms.map(({ text }, place) => [
            place > 0 && h("p", { class: "soft" }, words.and),
            h("p", { class: "asked" }, shown(text)),
          ]),
        ];
  return h(
    "div",
    { class: "question", key: questionText(question) },
    helps && readAloudButton(".question", "text"),
    asked,
    helps && question.terms.map(({ definition }) => definition && h("small", null, definition)),
  );
}

/**
 * @param {number} round
 * @param {Api.View} view
 */
export function progressText(round, { options }) {
  return words.progress(round, /** @type {Api.SortOptions} */ (options).rounds);
}

/**
 * @param {number} round
 * @param {number} played How many have been ruled on.
 * @param {Api.View} view
 */
export function progressBar(round, played, view) {
  const { rounds } = /** @type {Api.SortOptions} */ (view.options);
  const filled = h("i", { style: { width: `${(100 * played) / rounds}%` } });
  return div("row question-progress", progressText(round, view), h("span", null, filled));
}
