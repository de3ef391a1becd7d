// Always, sometimes and never, each with a picture of what it means.

import { h, svg } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { words } from "./round-strings.js";
import { t } from "./strings.js";

/** Which of five dots are filled. */
const DOTS = { always: [1, 1, 1, 1, 1], sometimes: [1, 0, 1, 1, 0], never: [0, 0, 0, 0, 0] };

/**
 * @param {Api.Frequency | null | undefined} chosen
 * @param {{choose?: (answer: Api.Frequency) => void, attributes?: Attributes}} [play]
 */
export function frequencyChoices(chosen, { choose, attributes } = {}) {
  const choices = /** @type {Api.Frequency[]} */ (Object.keys(DOTS)).map((answer) => {
    const isChosen = answer === chosen;
    const own = { class: ["sort-sheet", isChosen && "is-marked"], key: answer };
    const face = [
      dots(answer),
      h("strong", null, t.frequencies[answer]),
      " ",
      h("span", null, words.meanings[answer]),
      (choose || isChosen) && h("span", { class: "sheet-tick" }, icon("check")),
    ];
    if (!choose)
      return h("div", own, face, isChosen && h("span", { class: "visually-hidden" }, words.marked));
    const pressing = { "aria-pressed": isChosen, "data-repeats": true };
    return h(
      "button",
      { ...own, type: "button", ...pressing, onclick: () => choose(answer) },
      face,
    );
  });
  return h("div", { class: "frequencies", ...attributes }, choices);
}

/** @param {Api.Frequency} answer */
function dots(answer) {
  const circles = DOTS[answer].map((isFilled, place) =>
    svg("circle", { cx: 10 + 20 * place, cy: 10, r: 7.5, class: isFilled ? "filled" : null }),
  );
  return svg("svg", { class: "dots", viewBox: "0 0 100 20", "aria-hidden": true }, circles);
}
