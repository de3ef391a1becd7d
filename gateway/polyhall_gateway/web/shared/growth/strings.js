import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  yourSkills: "Your skills",
  practise: "Practise",
  carryOn: "Carry on practising",
  stages: {
    untried: "Not tried yet",
    planted: "Just planted",
    sprout: "Sprouting",
    growing: "Growing well",
    bloom: "In bloom",
  },
  nothingYet: "Play or practise, and your skills will grow here.",
  helpsGrow: "Every polygon that you think about helps them grow.",
  toLookAt: "There is something to look at again.",
};

/** @type {typeof en} */
const es = {
  yourSkills: "Tus destrezas",
  practise: "Practicar",
  carryOn: "Seguir practicando",
  stages: {
    untried: "Sin probar",
    planted: "Recién sembrada",
    sprout: "Brotando",
    growing: "Creciendo bien",
    bloom: "En flor",
  },
  nothingYet: "Juega o practica, y tus destrezas crecerán aquí.",
  helpsGrow: "Cada polígono en el que piensas las ayuda a crecer.",
  toLookAt: "Hay algo para repasar.",
};

export const growthWords = inLanguage({ en, es });
