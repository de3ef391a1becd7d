import { counted } from "../../core/language.js";

const [pupils, estudiantes] = [counted("pupil", "pupils"), counted("estudiante", "estudiantes")];

/** @satisfies {Strings} */
export const en = {
  tomorrow: {
    title: "What to do tomorrow",
    likely: "Likely misconceptions",
    likelyFor: (count, all) => `Likely for ${count} of ${pupils(all)}`,
    someOf: (count, all) => `${count} of ${pupils(all)}`,
    more: (count) => `${count} more that ${count > 1 ? "are" : "is"} less common`,
    tryThis: "Try this:",
    showClass: "Show the class",
    caveat:
      "“Likely” is not certain. It is read from answers alone, so ask a pupil to explain one.",
    behind: "Some games are out of reach just now, so this may be missing a few answers.",
    lesson: (game) => `Plan a ${game} lesson`,
    lessonOnIt: (game) => `Plan a ${game} lesson on it`,
    guessing: {
      title: "May be guessing",
      note: "Recent answers look like chance. A child may be lost, tired or unsure of the words.",
      advice: "Sit together for two or three questions, and ask “How can you tell?”",
    },
    unknown: {
      title: "Too few answers to say",
      note: "A practice or two gives enough to look for misconceptions.",
    },
    clear: {
      title: "No misconception looks likely so far",
      note: "Their mistakes fit none of the patterns that Polyhall looks for.",
    },
    thisLesson: "From this lesson",
    revisit: "Worth teaching again",
    classGot: (score, answers, struggling) =>
      `The class got ${score} of ${answers} answers right.${struggling ? " Under 80%:" : ""}`,
    seeMistakes: "See the mistakes",
    nothingWeak: {
      title: "Nothing stands out to teach again",
      note: "No skill with enough answers is under 80%. A misconception can take longer to show.",
    },
    thinLesson: {
      title: "Too few answers to say",
      note: "A lesson in which everyone judges every polygon tells much more.",
    },
    practice: {
      title: (skills) => (skills ? `Practice: ${skills}` : "Practice"),
      assign: (count) => (count > 1 ? `Assign practice to ${count} pupils` : "Assign practice"),
      assignMore: (count) => `Assign to ${count} more`,
      assignAgain: "Assign it again",
      assigned: "Practice assigned",
      progress: (day, finished, all) => `Due ${day} · ${finished} of ${all} finished`,
      undo: "Undo",
      undone: "The practice is no longer assigned.",
      sure: "Take this practice back?",
      begun: (count) => `${pupils(count)} already started it. Their answers still count.`,
      takeBack: "Take it back",
    },
    discussion: {
      title: "Let’s talk about it",
      reveal: "Show the answer",
      hide: "Hide the answer",
      answer: (truth) => `${truth}!`,
      next: (place, all) => `Another (${place} of ${all})`,
    },
  },
  pupilReport: {
    back: (name) => `${name}: report`,
    games: "Their games",
    likely: "Likely",
    now: "From all their games",
    said: (said, truth) => `Said: ${said}. The answer: ${truth}.`,
    moment: "See the moment",
    elsewhere: "From a game that you cannot open",
    skills: "Skills now",
    estimate: "The estimated chance of a right answer to an ordinary question, from all games.",
    decisions: "In this class’s lessons",
    byLesson: "By lesson",
  },
};

/** @type {typeof en} */
export const es = {
  tomorrow: {
    title: "Qué hacer mañana",
    likely: "Ideas erróneas probables",
    likelyFor: (count, all) => `Probable en ${count} de ${estudiantes(all)}`,
    someOf: (count, all) => `${count} de ${estudiantes(all)}`,
    more: (count) => `${count} más, menos ${count > 1 ? "frecuentes" : "frecuente"}`,
    tryThis: "Prueba esto:",
    showClass: "Mostrar a la clase",
    caveat: "«Probable» no es seguro. Sale solo de las respuestas: pide que te expliquen alguna.",
    behind: "Algunas partidas no están disponibles ahora, así que pueden faltar respuestas.",
    lesson: (game) => `Preparar una lección de ${game}`,
    lessonOnIt: (game) => `Repasarlo con ${game}`,
    guessing: {
      title: "Quizá respuestas al azar",
      note: "Sus últimas respuestas parecen azar. Puede ser cansancio, o dudas con las palabras.",
      advice: "Siéntate a su lado dos o tres preguntas, y pregunta: «¿Cómo lo sabes?».",
    },
    unknown: {
      title: "Muy pocas respuestas para saberlo",
      note: "Con una o dos prácticas ya se pueden buscar ideas erróneas.",
    },
    clear: {
      title: "Por ahora, ninguna idea errónea parece probable",
      note: "Sus errores no siguen ninguno de los patrones que busca Polyhall.",
    },
    thisLesson: "En esta lección",
    revisit: "Conviene volver a enseñar",
    classGot: (score, answers, struggling) =>
      `La clase acertó el ${score} de ${answers} respuestas.${struggling ? " Menos de 80 %:" : ""}`,
    seeMistakes: "Ver los errores",
    nothingWeak: {
      title: "No destaca nada que volver a enseñar",
      note: "Ninguna habilidad con respuestas suficientes baja del 80 %. Una idea errónea tarda más en verse.",
    },
    thinLesson: {
      title: "Muy pocas respuestas para saberlo",
      note: "Una lección en la que todos juzgan cada polígono dice mucho más.",
    },
    practice: {
      title: (skills) => (skills ? `Práctica: ${skills}` : "Práctica"),
      assign: (count) =>
        count > 1 ? `Asignar práctica a ${count} estudiantes` : "Asignar práctica",
      assignMore: (count) => `Asignar a ${count} más`,
      assignAgain: "Volver a asignarla",
      assigned: "Práctica asignada",
      progress: (day, finished, all) => `Para el ${day} · ${finished} de ${all} terminaron`,
      undo: "Deshacer",
      undone: "La práctica ya no está asignada.",
      sure: "¿Retirar esta práctica?",
      begun: (count) => `Ya está empezada (${estudiantes(count)}). Sus respuestas siguen contando.`,
      takeBack: "Retirarla",
    },
    discussion: {
      title: "Hablemos de esto",
      reveal: "Mostrar la respuesta",
      hide: "Ocultar la respuesta",
      answer: (truth) => `¡${truth}!`,
      next: (place, all) => `Otro (${place} de ${all})`,
    },
  },
  pupilReport: {
    back: (name) => `${name}: informe`,
    games: "Sus partidas",
    likely: "Probable",
    now: "En todas sus partidas",
    said: (said, truth) => `Dijo: ${said}. La respuesta: ${truth}.`,
    moment: "Ver el momento",
    elsewhere: "De una partida que no puedes abrir",
    skills: "Habilidades ahora",
    estimate: "Probabilidad estimada de acertar una pregunta normal, según todas sus partidas.",
    decisions: "En las lecciones de esta clase",
    byLesson: "Por lección",
  },
};
