// What the projector view of Shapes says to the class.

import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  question: "Was there a better move?",
  noMistake: "No mistake was found in this move.",
  played: (standing) => `With the move played? ${standing}`,
};

/** @type {typeof en} */
const es = {
  question: "¿Había una jugada mejor?",
  noMistake: "No se encontró ningún error en esta jugada.",
  played: (standing) => `¿Y con la jugada hecha? ${standing}`,
};

export const classWords = inLanguage({ en, es });
