// A wrong answer that shows a misconception: what was asked, and the polygon with the truth of it.

import { inLanguage, listOf } from "../../core/language.js";
import { pictureOf } from "./outlines.js";
import { explainedPolygon, sketch } from "./polygon.js";

/** @satisfies {Strings} */
const en = {
  doesItFit: (properties) => `Does it fit ${properties}?`,
  isIt: (name) => `Is it ${name}?`,
  /** @param {string} text */
  quoted: (text) => `“${text}”`,
  howOften: (subject, wider) => `Is ${subject} always, sometimes or never ${wider}?`,
  answers: { yes: "Yes", no: "No", always: "Always", sometimes: "Sometimes", never: "Never" },
};

/** @type {typeof en} */
const es = {
  doesItFit: (properties) => `¿Cumple ${properties}?`,
  isIt: (name) => `¿Es ${name}?`,
  quoted: (text) => `«${text}»`,
  howOften: (subject, wider) => `¿Es ${subject} siempre, a veces o nunca ${wider}?`,
  answers: { yes: "Sí", no: "No", always: "Siempre", sometimes: "A veces", never: "Nunca" },
};

const t = inLanguage({ en, es });

/**
 * The question, the right answer and the pupil's, in words.
 * @param {Api.TellingAnswer} answer
 */
export function evidenceWords({ terms, verdicts, relation }) {
  const texts = terms.map(({ text = "" }) => text);
  if (relation) {
    const [subject, wider] = texts.map((text) => text.toLowerCase());
    const [truth, said] = [relation.truth, relation.answer].map((it) => (it ? t.answers[it] : ""));
    return { question: t.howOften(subject, wider), truth, said };
  }
  const { yes, no } = t.answers;
  const [truth, said] = verdicts.every(({ holds }) => holds) ? [yes, no] : [no, yes];
  if (terms.length === 1 && terms[0].property.startsWith("is_")) {
    return { question: t.isIt(texts[0].toLowerCase()), truth, said };
  }
  return { question: t.doesItFit(listOf(texts.map(t.quoted))), truth, said };
}

/**
 * With marks and the referee's sentences.
 * @param {Api.TellingAnswer} answer
 * @param {() => void} changed Draws the screen again, once the picture has come.
 */
export function explainedEvidence({ vertices, verdicts }, changed) {
  return explainedPolygon(pictureOf(vertices, changed), verdicts);
}

/**
 * With no marks, which would give the answer away.
 * @param {Api.TellingAnswer} answer
 */
export function plainEvidence({ vertices }) {
  return sketch(vertices);
}
