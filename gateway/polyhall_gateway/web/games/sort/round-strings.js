// The words of a round, as it is played and replayed.

import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  progress: (round, rounds) => `Question ${round} of ${rounds}`,
  and: "and",
  polygons: "The polygons",
  lookAt: (id) => (id ? `Look closer at polygon ${id}` : "Look closer at this polygon"),
  marked: "Marked",

  // Answering
  readyToStart: "Ready?",
  firstQuestion: "First question",
  readyForNext: "Ready for the next one?",
  nextQuestion: "Next question",
  markAll: "Tap every polygon that fits",
  chooseOne: "Choose one answer",
  check: "Check my answer",
  noneFit: "None of them fit",
  meanings: { always: "Every one is", sometimes: "Some are, some are not", never: "Not one is" },
  done: "Done",
  hints: {
    some: "These are the ones that fit. Can you see why?",
    none: "Perhaps none of them fits. Can you see why?",
    relate: "Try this one. Can you picture why?",
  },

  // Rulings
  allRight: (count) => (count > 1 ? `All ${count} right!` : "That’s right!"),
  someRight: (right, count) => `${right} of ${count} right`,
  notQuite: "Not quite",
  trays: { fit: "These fit", unfit: "These do not fit" },
  none: "None",
  lookAgain: "Let’s look again",
  tapForWhy: "Tap any polygon to see why.",
  fits: (id) => (id ? `Polygon ${id} fits` : "This one fits"),
  doesNotFit: (id) => (id ? `Polygon ${id} does not fit` : "This one does not fit"),
  compare: "Compare",
  youMarked: "You marked it",
  youLeft: "You left it out",
  markedBy: (names) => `Marked by ${names}`,
  leftBy: (names) => `Left out by ${names}`,
  youSaid: (answer) => `You said “${answer}”`,
  said: (name, answer) => `${name}: “${answer}”`,
  relation: (subject, truth, wider) => `${subject} is ${truth} ${wider}.`,
  isOne: (subject, wider) => `${subject} that is ${wider}`,
  isNotOne: (subject, wider) => `${subject} that is not ${wider}`,
  lastRound: "The last question",

  // Replays
  answered: (name, answer) => `${name} said “${answer}”.`,
  marks: (name, ids) => `${name} marked ${ids}.`,
  marksNone: (name) => `${name} marked none.`,
  misjudged: (ids) => `Misjudged ${ids}`,
  wrongly: (answer, truth) => `Said “${answer}”, but it is “${truth}”`,
  whoAgrees: "Do you agree?",
};

/** @type {typeof en} */
const es = {
  progress: (round, rounds) => `Pregunta ${round} de ${rounds}`,
  and: "y",
  polygons: "Los polígonos",
  lookAt: (id) => (id ? `Mirar de cerca el polígono ${id}` : "Mirar de cerca este polígono"),
  marked: "Marcado",

  // Answering
  readyToStart: "¿Empezamos?",
  firstQuestion: "Primera pregunta",
  readyForNext: "¿Vamos con la siguiente?",
  nextQuestion: "Siguiente pregunta",
  markAll: "Toca cada polígono que cumpla",
  chooseOne: "Elige una respuesta",
  check: "Revisar mi respuesta",
  noneFit: "Ninguno cumple",
  meanings: { always: "Todos lo son", sometimes: "Unos sí y otros no", never: "Ninguno lo es" },
  done: "Terminó",
  hints: {
    some: "Estos son los que cumplen. ¿Ves por qué?",
    none: "Quizá ninguno cumpla. ¿Ves por qué?",
    relate: "Prueba con esta. ¿Te imaginas por qué?",
  },

  // Rulings
  allRight: (count) => (count > 1 ? `¡Acertaste los ${count}!` : "¡Así es!"),
  someRight: (right, count) => `Acertaste ${right} de ${count}`,
  notQuite: "No es así",
  trays: { fit: "Estos cumplen", unfit: "Estos no cumplen" },
  none: "Ninguno",
  lookAgain: "Miremos otra vez",
  tapForWhy: "Toca un polígono para ver por qué.",
  fits: (id) => (id ? `El polígono ${id} sí cumple` : "Este sí cumple"),
  doesNotFit: (id) => (id ? `El polígono ${id} no cumple` : "Este no cumple"),
  compare: "Compara",
  youMarked: "Lo marcaste",
  youLeft: "No lo marcaste",
  markedBy: (names) => `Marcado por ${names}`,
  leftBy: (names) => `Sin marcar por ${names}`,
  youSaid: (answer) => `Dijiste «${answer}»`,
  said: (name, answer) => `${name}: «${answer}»`,
  relation: (subject, truth, wider) => `${subject} ${truth} es ${wider}.`,
  isOne: (subject, wider) => `${subject} que sí es ${wider}`,
  isNotOne: (subject, wider) => `${subject} que no es ${wider}`,
  lastRound: "La pregunta anterior",

  // Replays
  answered: (name, answer) => `${name} dijo «${answer}».`,
  marks: (name, ids) => `${name} marcó ${ids}.`,
  marksNone: (name) => `${name} no marcó ninguno.`,
  misjudged: (ids) => `Juzgó mal ${ids}`,
  wrongly: (answer, truth) => `Dijo «${answer}», pero es «${truth}»`,
  whoAgrees: "¿Están de acuerdo?",
};

export const words = inLanguage({ en, es });
