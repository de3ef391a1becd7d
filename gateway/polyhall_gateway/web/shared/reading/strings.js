import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  read: {
    cards: "Read the cards aloud",
    ruling: "Read the ruling aloud",
    text: "Read this aloud",
  },
  degrees: (count) => `${count} ${count === "1" ? "degree" : "degrees"}`,
  explain: "What does this mean?",
  /** The ways of writing each term, as patterns. glossary-strings.js explains them. */
  terms: {
    congruent: "congruent|equal|same length",
    parallel: "parallel",
    perpendicular: "perpendicular",
    acute: "acute",
    right: "right angles?",
    obtuse: "obtuse",
    reflex: "reflex",
    supplementary: "supplementary|add up to 180°",
    adjacent: "adjacent|sides that meet",
    opposite: "opposite",
    vertex: "vertex|vertices|corners?",
    even: "even number",
    odd: "odd number",
    triangle: "triangles?",
    quadrilateral: "quadrilaterals?",
    polygon: "polygons?",
  },
};

/** @type {typeof en} */
const es = {
  read: {
    cards: "Leer las cartas en voz alta",
    ruling: "Leer la decisión en voz alta",
    text: "Leer esto en voz alta",
  },
  degrees: (count) => `${count} ${count === "1" ? "grado" : "grados"}`,
  explain: "¿Qué significa?",
  terms: {
    congruent: "congruentes?|iguales|mid(?:e|en|an) lo mismo",
    parallel: "paralel[oa]s?",
    perpendicular: "perpendicular(?:es)?",
    acute: "agudos?",
    right: "rectos?",
    obtuse: "obtusos?",
    reflex: "entrantes?",
    supplementary: "suplementarios?|sum[ae]n 180°",
    adjacent: "adyacentes?|que se to(?:can|quen)",
    opposite: "opuestos?",
    vertex: "vértices?",
    even: "número par",
    odd: "número impar",
    triangle: "triángulos?",
    quadrilateral: "cuadriláteros?",
    polygon: "polígonos?",
  },
};

export const t = inLanguage({ en, es });
