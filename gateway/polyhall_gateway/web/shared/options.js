// A game's options, as a player and a teacher both choose them.

import { h } from "../core/dom.js";
import { choicesFor, severalFor } from "../ui/controls.js";
import { gameWords } from "./strings.js";

export const yesOrNo = (/** @type {boolean} */ yes) => (yes ? gameWords.yes : gameWords.no);

/** @param {Setting[]} settings */
export function usualValues(settings) {
  return Object.fromEntries(settings.map(({ key, usual }) => [key, usual]));
}

/**
 * @param {Setting} setting
 * @param {unknown} answer
 */
export function allows({ values, usual }, answer) {
  if (!Array.isArray(usual)) return values.includes(answer);
  return Array.isArray(answer) && answer.every((each) => values.includes(each));
}

/**
 * @param {Setting[]} settings
 * @param {Record<string, any>} answers
 * @param {() => void} changed
 */
export function settingChoices(settings, answers, changed) {
  const [choice, several] = [choicesFor(answers, changed), severalFor(answers, changed)];
  return settings.map(({ key, legend, values, usual, label, summary }) => {
    const asked = (Array.isArray(usual) ? several : choice)(key, legend, values, label);
    if (!summary) return asked;
    const answer = h("span", { class: "soft" }, summary(answers[key]));
    const line = h("summary", null, legend, ": ", answer);
    return h("details", { class: "setting", key: legend }, line, asked);
  });
}

/**
 * @param {Setting[]} settings
 * @param {Record<string, any>} answers
 * @param {() => void} changed
 * @param {string} clockLegend
 */
export function optionChoices(settings, answers, changed, clockLegend) {
  const choice = choicesFor(answers, changed);
  const limit = (/** @type {number} */ seconds) => (seconds ? `${seconds} s` : gameWords.noLimit);
  return [
    settingChoices(settings, answers, changed),
    choice("seconds", clockLegend, [null, 30, 60, 120], limit),
    choice("hints", gameWords.hints, [true, false], yesOrNo),
  ];
}

/**
 * @param {GameSpec} spec
 * @param {Choices} choices
 */
export function optionsFor(spec, choices) {
  const own = spec.options({ ...usualValues(spec.settings), ...choices });
  return { hints: choices.hints, turn_seconds: choices.seconds, ...own };
}
