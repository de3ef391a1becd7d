import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  piles: { angle: "Angle card", side: "Side card" },
  backs: { angle: "Angles", side: "Sides" },
  specials: {
    wild: { title: "WILD", text: "Pick the property." },
    steal: {
      title: "STEAL",
      text: "Pick the property, and take from anyone. Skip the other card.",
    },
  },
  yourFlip: "Your turn to flip",
  flip: "Flip the cards",
  flipped: (name, angle, side) => `${name} flipped two cards. ${angle}. ${side}.`,
  why: "Why?",
  choose: "Choose…",
  pick: {
    angle: "Your pick for the angle card",
    side: "Your pick for the side card",
    either: "Your pick for either card",
  },
  missed: "Missed",
  ranOutOfTime: "Ran out of time",
  byClock: "The clock gave this answer, so it was not a choice.",
  fits: (id) => (id ? `Polygon ${id} fits:` : "This one fits:"),
  doesNotFit: (id) => (id ? `Polygon ${id} does not fit:` : "The drawing does not fit:"),
  wholeRuling: "The referee’s ruling",
};

/** @type {typeof en} */
const es = {
  piles: { angle: "Carta de ángulos", side: "Carta de lados" },
  backs: { angle: "Ángulos", side: "Lados" },
  specials: {
    wild: { title: "COMODÍN", text: "Elige la propiedad." },
    steal: { title: "ROBO", text: "Elige la propiedad y toma de quien sea. Ignora la otra carta." },
  },
  yourFlip: "Te toca voltear",
  flip: "Voltear las cartas",
  flipped: (name, angle, side) => `${name} volteó dos cartas. ${angle}. ${side}.`,
  why: "¿Por qué?",
  choose: "Elige…",
  pick: {
    angle: "Tu elección para la carta de ángulos",
    side: "Tu elección para la carta de lados",
    either: "Tu elección para una de las cartas",
  },
  missed: "Se le escapó",
  ranOutOfTime: "Se quedó sin tiempo",
  byClock: "Esta respuesta la dio el reloj, así que no la eligió.",
  fits: (id) => (id ? `El polígono ${id} sí cumple:` : "Este sí cumple:"),
  doesNotFit: (id) => (id ? `El polígono ${id} no cumple:` : "El dibujo no cumple:"),
  wholeRuling: "La decisión del árbitro",
};

export const cardWords = inLanguage({ en, es });
