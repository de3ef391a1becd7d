// A question and its answer as sentences. The spec needs them, so nothing here draws.

import { listOf } from "../../core/language.js";
import { t } from "./strings.js";

/** @param {Api.Question} question */
export function questionText(question) {
  if (question.kind === "pick")
    return [t.whichFit, ...question.terms.map(({ text }) => `${text}.`)].join(" ");
  const [subject, wider] = nounsOf(question);
  return t.howOften(subject, wider);
}

/** @param {Pick<Api.QuestionRuled, "polygons" | "truth">} ruling */
export function answerText({ polygons, truth }) {
  if (truth) return t.theAnswer(t.frequencies[truth].toLowerCase());
  const ids = polygons.filter(({ fits }) => fits).map(({ id }) => id);
  return t.theAnswer(ids.length ? listOf(ids) : t.noneOfThem);
}

/**
 * Such as "a rhombus" and "a square".
 * @param {Api.Question} question
 */
export function nounsOf({ terms }) {
  return terms.map(({ text = "" }) => text.toLowerCase());
}
