// What the projector view of a card game asks the class.

import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  doesItFit: (id) => `Does ${id ? `polygon ${id}` : "this drawing"} fit?`,
  doesAnyFit: "Does any polygon fit?",
  canOneBeDrawn: "Can you draw a polygon that fits?",
  noneFits: "No polygon fits.",
};

/** @type {typeof en} */
const es = {
  doesItFit: (id) => `¿Cumple ${id ? `el polígono ${id}` : "este dibujo"}?`,
  doesAnyFit: "¿Algún polígono cumple?",
  canOneBeDrawn: "¿Puedes dibujar un polígono que cumpla?",
  noneFits: "Ningún polígono cumple.",
};

export const questions = inLanguage({ en, es });
