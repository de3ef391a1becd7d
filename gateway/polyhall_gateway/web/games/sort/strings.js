// The words that the spec needs. Those of a round are in round-strings.js.

import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  title: "Sort",
  howToPlay: {
    goal: "Everyone judges every polygon. Which ones fit? Is a square a rectangle?",
    steps: [
      "Read the question, and tap every polygon that fits. Perhaps none does, and perhaps all do.",
      "Not sure? Tap a magnifying glass to turn a polygon, or to lay a square corner or a ruler on it.",
      "Some questions have only words. Answer them with always, sometimes or never.",
      "Each polygon that you judge rightly scores 1 point, and so does each right word. Take your time!",
    ],
    keys: "Type a polygon’s letter to mark it. Arrows move among the polygons.",
    credit: "Sort is Polyhall’s own game.",
  },
  rounds: "Questions",
  askAbout: "Ask about",
  everything: "Everything",
  /** @type {Record<string, string>} */
  skills: {
    right_angles: "Right angles",
    angle_sizes: "Acute and obtuse angles",
    parallel_sides: "Parallel sides",
    perpendicular_sides: "Perpendicular sides",
    equal_measures: "Equal sides and angles",
    counting_sides: "Counting sides",
    triangles: "Kinds of triangle",
    quadrilaterals: "Kinds of quadrilateral",
    convexity: "Convex and concave",
    relations: "Always, sometimes, never",
  },
  definitions: {
    trapezoid: {
      legend: "A trapezoid has",
      exclusive: "Exactly one pair of parallel sides",
      inclusive: "At least one pair of parallel sides",
    },
    kite: { legend: "A rhombus is", exclusive: "Not a kite", inclusive: "Also a kite" },
  },
  roundsPlayed: "That was the last question.",
  lateMeans: { flip: "The question was shown anyway.", answer: "That scores nothing." },
  forkHelp: {
    playOn: "This starts a new game, with new questions from here on.",
    retry: "This starts a new game, where you try this same question again.",
  },

  whichFit: "Which polygons fit?",
  howOften: (subject, wider) => `Is ${subject} always, sometimes or never ${wider}?`,
  frequencies: { always: "Always", sometimes: "Sometimes", never: "Never" },
  theAnswer: (answer) => `The answer: ${answer}.`,
  noneOfThem: "none of them",

  decisions: {
    pick: "marked a polygon",
    leave: "left out a polygon",
    relate: "answered always, sometimes or never",
  },
  misses: { pick: "left out a polygon that fits" },
};

/** @type {typeof en} */
const es = {
  title: "Clasifica",
  howToPlay: {
    goal: "Todos juzgan cada polígono. ¿Cuáles cumplen? ¿Un cuadrado es un rectángulo?",
    steps: [
      "Lee la pregunta y toca cada polígono que cumpla. Quizá no cumpla ninguno, o quizá todos.",
      "¿Dudas? Toca una lupa para girar un polígono o ponerle encima una escuadra o una regla.",
      "Algunas preguntas solo tienen palabras. Respóndelas con siempre, a veces o nunca.",
      "Cada polígono bien juzgado vale 1 punto, y cada palabra correcta también. ¡No hay prisa!",
    ],
    keys: "Escribe la letra de un polígono para marcarlo. Las flechas pasan de uno a otro.",
    credit: "Clasifica es un juego propio de Polyhall.",
  },
  rounds: "Preguntas",
  askAbout: "Preguntar sobre",
  everything: "Todo",
  skills: {
    right_angles: "Ángulos rectos",
    angle_sizes: "Ángulos agudos y obtusos",
    parallel_sides: "Lados paralelos",
    perpendicular_sides: "Lados perpendiculares",
    equal_measures: "Lados y ángulos iguales",
    counting_sides: "Contar lados",
    triangles: "Tipos de triángulo",
    quadrilaterals: "Tipos de cuadrilátero",
    convexity: "Convexo y cóncavo",
    relations: "Siempre, a veces, nunca",
  },
  definitions: {
    trapezoid: {
      legend: "Un trapecio tiene",
      exclusive: "Exactamente un par de lados paralelos",
      inclusive: "Al menos un par de lados paralelos",
    },
    kite: {
      legend: "Un rombo",
      exclusive: "No es un deltoide",
      inclusive: "También es un deltoide",
    },
  },
  roundsPlayed: "Esa fue la última pregunta.",
  lateMeans: { flip: "La pregunta se mostró de todos modos.", answer: "Eso no suma puntos." },
  forkHelp: {
    playOn: "Empieza una partida nueva, con preguntas nuevas desde aquí.",
    retry: "Empieza una partida nueva, en la que repites esta misma pregunta.",
  },

  whichFit: "¿Qué polígonos cumplen?",
  howOften: (subject, wider) => `¿Es ${subject} siempre, a veces o nunca ${wider}?`,
  frequencies: { always: "Siempre", sometimes: "A veces", never: "Nunca" },
  theAnswer: (answer) => `La respuesta: ${answer}.`,
  noneOfThem: "ninguno",

  decisions: {
    pick: "marcó un polígono",
    leave: "dejó sin marcar un polígono",
    relate: "respondió siempre, a veces o nunca",
  },
  misses: { pick: "dejó sin marcar un polígono que cumple" },
};

export const t = inLanguage({ en, es });
