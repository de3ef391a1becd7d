import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  carryOn: "Carry on",
  won: (name) => `${name} won`,
  sharedTheWin: (names) => `${names} shared the win`,
  others: (count) => `${count} more`,
  stopped: "Stopped early",
  lesson: "Lesson",
  practice: "Practice",
};

/** @type {typeof en} */
const es = {
  carryOn: "Sigue jugando",
  won: (name) => `Ganó ${name}`,
  sharedTheWin: (names) => `Empataron ${names}`,
  others: (count) => `${count} más`,
  stopped: "Se detuvo antes del final",
  lesson: "Lección",
  practice: "Práctica",
};

export const shelfWords = inLanguage({ en, es });
