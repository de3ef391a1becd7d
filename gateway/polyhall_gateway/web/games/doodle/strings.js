import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  title: "Doodle",
  howToPlay: {
    goal: "Two cards, one blank sheet. Can you draw a polygon that fits both?",
    steps: [
      "One player flips an angle card and a side card.",
      "Everyone draws a polygon that fits both. Draw its sides, or tap its corners.",
      "The referee checks it. If it misses, you are told why and can try again.",
      "A right answer scores 1 point. If you think that no polygon fits, say “None can”.",
    ],
    keys: "Arrows move the pencil. Enter adds a corner, and Backspace undoes.",
    credit: "Doodle grows from an exercise that goes with Polygon Capture.",
  },
  grid: "Paper",
  rounds: "Rounds",
  /** @type {Record<string, string>} */
  grids: { square: "Square dots", triangular: "Triangle dots", none: "Freehand" },
  roundsPlayed: "Every round is played.",

  // Playing
  round: (round, rounds) => `Round ${round} of ${rounds}`,
  drawOne: "Draw a polygon that fits",
  notYet: (tries) => `Not yet! Tries left: ${tries}`,
  check: "Check my polygon",
  undo: "Undo",
  clear: "Clear",
  noneCan: "None can",
  pass: "Pass",
  done: "Done",
  cardsAreOut: "The next cards are ready",
  nextRound: "Next round",
  gotIt: "You got it!",
  outOfTries: "That was your last try",
  /** @type {Record<string, string>} */
  hints: {
    draw: "Here is one that fits. Can you see why?",
    none_can: "Perhaps no polygon can fit both cards.",
  },

  // Rulings
  yourAnswer: "Your answer",
  answerOf: (name) => `${name}’s answer`,
  lastRound: "The last round",
  outOfTime: "Time ran out",
  noneCanWas: {
    right: "No polygon can fit both cards.",
    wrong: "There is a polygon that fits both cards.",
    unsettled: "The referee cannot tell whether one exists. It is no mistake.",
  },
  scored: (names) => `The round is over. A point for ${names}.`,
  nobodyScored: "The round is over. Nobody scored.",
  example: "The referee’s example",
  noExample: "The referee found no example.",
  tries: { pass: "Passed", none_can: "Said “none can”", draw: "Drew" },

  // Replays and reports
  actions: {
    draw: (name) => `${name} drew a polygon.`,
    none_can: (name) => `${name} said “none can”.`,
    pass: (name) => `${name} passed.`,
  },
  /** @type {Record<string, string>} */
  mistakes: {
    "wrong draw": "Drew one that does not fit",
    "missed draw": "Passed, but there was an answer",
    "wrong none_can": "Said “none can”, but one can",
  },
  missedNoneCan: "Passed, but “none can” was right",
  decisions: { draw: "drew a polygon", none_can: "said that none can be drawn" },
  misses: { draw: "passed" },
};

/** @type {typeof en} */
const es = {
  title: "Garabato",
  howToPlay: {
    goal: "Dos cartas y una hoja en blanco. ¿Puedes dibujar un polígono que cumpla las dos?",
    steps: [
      "Alguien voltea una carta de ángulos y una de lados.",
      "Todos dibujan un polígono que cumpla las dos. Traza sus lados o toca sus esquinas.",
      "El árbitro lo revisa. Si no cumple, te dice por qué y puedes intentarlo otra vez.",
      "Cada acierto vale 1 punto. Si crees que ningún polígono cumple, di «No existe».",
    ],
    keys: "Las flechas mueven el lápiz. Enter pone una esquina y Retroceso deshace.",
    credit: "Garabato nace de un ejercicio que acompaña a Polygon Capture.",
  },
  grid: "Papel",
  rounds: "Rondas",
  grids: { square: "Cuadrícula", triangular: "Triángulos", none: "A mano alzada" },
  roundsPlayed: "Se jugaron todas las rondas.",

  // Playing
  round: (round, rounds) => `Ronda ${round} de ${rounds}`,
  drawOne: "Dibuja un polígono que cumpla",
  notYet: (tries) => `¡Todavía no! Intentos que quedan: ${tries}`,
  check: "Revisar mi polígono",
  undo: "Deshacer",
  clear: "Borrar",
  noneCan: "No existe",
  pass: "Pasar",
  done: "Terminó",
  cardsAreOut: "Ya están las próximas cartas",
  nextRound: "Siguiente ronda",
  gotIt: "¡Lo lograste!",
  outOfTries: "Ese fue tu último intento",
  hints: {
    draw: "Este cumple. ¿Ves por qué?",
    none_can: "Quizá ningún polígono cumpla las dos cartas.",
  },

  // Rulings
  yourAnswer: "Tu respuesta",
  answerOf: (name) => `Respuesta de ${name}`,
  lastRound: "La ronda anterior",
  outOfTime: "Se acabó el tiempo",
  noneCanWas: {
    right: "Ningún polígono cumple las dos cartas.",
    wrong: "Sí hay un polígono que cumple las dos cartas.",
    unsettled: "El árbitro no sabe si existe alguno. No cuenta como error.",
  },
  scored: (names) => `Terminó la ronda. Un punto para ${names}.`,
  nobodyScored: "Terminó la ronda. Nadie sumó puntos.",
  example: "El ejemplo del árbitro",
  noExample: "El árbitro no encontró un ejemplo.",
  tries: { pass: "Pasó", none_can: "Dijo «no existe»", draw: "Dibujó" },

  // Replays and reports
  actions: {
    draw: (name) => `${name} dibujó un polígono.`,
    none_can: (name) => `${name} dijo «no existe».`,
    pass: (name) => `${name} pasó.`,
  },
  mistakes: {
    "wrong draw": "Dibujó uno que no cumple",
    "missed draw": "Pasó, pero había respuesta",
    "wrong none_can": "Dijo «no existe», pero sí existe",
  },
  missedNoneCan: "Pasó, pero lo correcto era «no existe»",
  decisions: { draw: "dibujó un polígono", none_can: "dijo que no se puede dibujar" },
  misses: { draw: "pasó" },
};

export const t = inLanguage({ en, es });
