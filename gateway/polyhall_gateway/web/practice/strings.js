import { inLanguage } from "../core/language.js";

/** @satisfies {Strings} */
const en = {
  title: "Practice",
  lead: "Questions that are picked for you. There is no clock, and nobody to beat.",
  myPage: "My page",
  howMany: "How many questions?",
  justForMe: "Pick questions just for me",
  carryOn: "Carry on",
  startNew: "Start a new one",
  again: "Practise again",
  catchingUp: "Some of your games may not show here yet. You can practise all the same.",
  tapSkill: "Tap one to practise only that.",
  takeYourTime:
    "There is no hurry. Tap a magnifying glass to turn a polygon, or to lay a square corner on it.",

  wellDone: "Well done for practising!",
  /** @param {number} count */
  gotRight: (count) => `You got ${count} ${count === 1 ? "answer" : "answers"} right.`,
  mistakesHelp: "The tricky ones help you grow too.",
  grew: "It grew!",

  lookAgain: "Something to look at again",
  practiseThis: "Practise this",
  seeAgain: "See the question",
  /** @type {Record<Api.Misconception, string>} */
  ideas: {
    tilted_right_angles: "A right angle is still a right angle when you turn it.",
    tilted_parallels: "Sides can be parallel even when they slant.",
    reflex_as_obtuse: "The angle at a dent is more than a half turn. It is reflex, not obtuse.",
    acute_obtuse_swap: "An acute angle is small and sharp. An obtuse angle is wide.",
    parallel_perpendicular_swap:
      "Parallel sides never meet. Perpendicular sides make a square corner.",
    exclusive_classes: "A shape can have more than one name. A square is a rectangle too.",
    prototypes_only: "Count the sides. A very thin triangle is still a triangle.",
    arm_length: "Long sides do not make an angle bigger. Look at how wide it opens.",
  },

  whoSees:
    "Your teachers can see how you are getting on, so that they can help. Classmates cannot.",
  oneSitting: "This is kept only for now: until you close this tab.",
  signIn: "Sign in to save your next practice",
  onlyPupils: "On this server, only pupils can practise.",
  handOver: {
    label: "Someone else’s turn",
    question: "Start again for someone else?",
    means: "These plants will be gone.",
    yes: "Start again",
  },
};

/** @type {typeof en} */
const es = {
  title: "Práctica",
  lead: "Preguntas elegidas para ti. No hay reloj ni nadie a quien ganar.",
  myPage: "Mi página",
  howMany: "¿Cuántas preguntas?",
  justForMe: "Elegir preguntas para mí",
  carryOn: "Continuar",
  startNew: "Empezar otra",
  again: "Practicar otra vez",
  catchingUp: "Puede que aquí aún falten algunas partidas tuyas. Puedes practicar igualmente.",
  tapSkill: "Toca una para practicar solo esa.",
  takeYourTime: "No hay prisa. Toca una lupa para girar un polígono o ponerle encima una escuadra.",

  wellDone: "¡Qué bien que practicaste!",
  gotRight: (count) => `Acertaste ${count} ${count === 1 ? "respuesta" : "respuestas"}.`,
  mistakesHelp: "Las difíciles también te ayudan a crecer.",
  grew: "¡Creció!",

  lookAgain: "Algo para repasar",
  practiseThis: "Practicar esto",
  seeAgain: "Ver la pregunta",
  ideas: {
    tilted_right_angles: "Un ángulo recto sigue siendo recto aunque lo gires.",
    tilted_parallels: "Dos lados pueden ser paralelos aunque estén inclinados.",
    reflex_as_obtuse: "El ángulo de un hueco mide más de media vuelta. Es entrante, no obtuso.",
    acute_obtuse_swap: "Un ángulo agudo es pequeño y puntiagudo. Un ángulo obtuso es abierto.",
    parallel_perpendicular_swap:
      "Los lados paralelos nunca se cruzan. Los perpendiculares forman una esquina recta.",
    exclusive_classes:
      "Una figura puede tener varios nombres. Un cuadrado también es un rectángulo.",
    prototypes_only: "Cuenta los lados. Un triángulo muy fino sigue siendo un triángulo.",
    arm_length: "Unos lados largos no agrandan un ángulo. Mira cuánto se abre.",
  },

  whoSees: "Tus docentes pueden ver cómo vas, para poder ayudarte. Tus compañeros, no.",
  oneSitting: "Esto se guarda solo por ahora: hasta que cierres esta pestaña.",
  signIn: "Inicia sesión para guardar tu próxima práctica",
  onlyPupils: "En este servidor solo pueden practicar los estudiantes.",
  handOver: {
    label: "Le toca a otra persona",
    question: "¿Empezar de nuevo para otra persona?",
    means: "Estas plantas desaparecerán.",
    yes: "Empezar de nuevo",
  },
};

export const t = inLanguage({ en, es });
