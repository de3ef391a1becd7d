import { counted } from "../../core/language.js";

const [answers, respuestas] = [counted("answer", "answers"), counted("respuesta", "respuestas")];

/** @satisfies {Strings} */
export const en = {
  report: {
    title: "Report",
    ofClass: "The class’s report",
    pupils: "Each pupil",
    fair:
      "A score counts only a pupil’s own first answers, given with no hint. Going along with " +
      "a classmate, hinted answers and later tries are shown apart.",
    how:
      "Own first answers only. Choose a square, by touch or the arrow keys, to replay them. " +
      "A question about two things counts under both, though the trouble may be with one.",
    empty: "Nothing to show yet. Answers appear here as the turns of a lesson finish.",
    reading: "Reading…",
    refresh: "Refresh",
    print: "Print",
    show: "Show",
    views: {
      scores: "Scores",
      skills: "By skill",
      standards: "By standard",
      properties: "By property",
    },
    columns: {
      score: "Score",
      likely: "Likely",
      ownTurns: "Without challenges and claims",
      inLessons: "Score in lessons",
      otherGames: "Practice and other games",
      accepting: "Went along",
      hinted: "After a hint",
      later_tries: "Later tries",
      unanswered: "Ran out of time",
    },
    everyone: "Everyone",
    unmet: "Not met yet",
    bands: {
      secure: "80% or more",
      growing: "50% to 79%",
      shaky: "Under 50%",
      few: "Too few answers to say",
    },
    tooFew: (count) => (count ? `Only ${answers(count)}` : "No answers"),
    outOf: (right, all) => `${right} of ${all}`,
    share: (right, all) => `${right} of ${all} right`,
    games: counted("game", "games"),
    tally: (right, wrong, missed) => `${right} right, ${wrong} wrong, ${missed} missed`,
    marks: { right: "Right", wrong: "Wrong", missed: "Missed" },
    footings: {
      accepting: "Went along with a classmate: not in the score",
      hinted: "After a hint: not in the score",
      later_try: "A later try: not in the score",
    },
    times: (count) => `${count} times`,
    lessonOf: (game) => `${game} lesson`,
    finding: "Finding these decisions…",
    gone: "These decisions are no longer kept. Refresh the report.",
    downloads: {
      title: "Download",
      gradebook: "Gradebook",
      gradebookHas: "A row for each pupil, with the school’s id and their scores.",
      bySurname: "By surname",
      byFirstName: "By first name",
      detail: "In detail",
      detailHas: "A row for each pupil and property.",
      byProperty: "By property",
      files: { gradebook: "polyhall-gradebook.csv", report: "polyhall-report.csv" },
    },
    notReady: {
      title: "This report is not ready yet",
      meanwhile:
        "Past games are being loaded, or are out of reach for now. None is lost, and the report " +
        "will appear here by itself. You can run lessons meanwhile: pupils join with the code.",
    },
  },
  played: {
    games: "Games",
    moves: "Own moves",
    toGoOver: "Worth going over",
    noScore: "This game has no right answers, so it has no score. Choose a game to replay it.",
    results: { won: "Won", drawn: "Drew", lost: "Lost", playing: "Playing", stopped: "Stopped" },
    analysing: (count) => `Still looking through ${counted("game", "games")(count)}…`,
    none: "No clear mistakes were found in the games that are over.",
    whenOver: "Moves that are worth going over appear here as games end.",
  },
};

/** @type {typeof en} */
export const es = {
  report: {
    title: "Informe",
    ofClass: "Informe de la clase",
    pupils: "Cada estudiante",
    fair:
      "El resultado solo cuenta la primera respuesta propia, dada sin pistas. Aceptar lo que " +
      "dice otra persona, responder con pista y los demás intentos se muestran aparte.",
    how:
      "Solo primeras respuestas propias. Elige una casilla, con un toque o las flechas. " +
      "Una pregunta sobre dos cosas cuenta en ambas, aunque la dificultad esté solo en una.",
    empty: "Aún no hay nada. Las respuestas aparecen al terminar cada turno de una lección.",
    reading: "Leyendo…",
    refresh: "Actualizar",
    print: "Imprimir",
    show: "Mostrar",
    views: {
      scores: "Resultados",
      skills: "Por habilidad",
      standards: "Por estándar",
      properties: "Por propiedad",
    },
    columns: {
      score: "Resultado",
      likely: "Probable",
      ownTurns: "Sin desafíos ni reclamos",
      inLessons: "Resultado en lecciones",
      otherGames: "Práctica y otras partidas",
      accepting: "Aceptó",
      hinted: "Con pista",
      later_tries: "Otros intentos",
      unanswered: "Sin tiempo",
    },
    everyone: "Toda la clase",
    unmet: "Aún no le ha tocado",
    bands: {
      secure: "80 % o más",
      growing: "De 50 % a 79 %",
      shaky: "Menos de 50 %",
      few: "Muy pocas respuestas",
    },
    tooFew: (count) => (count ? `Solo ${respuestas(count)}` : "Sin respuestas"),
    outOf: (right, all) => `${right} de ${all}`,
    share: (right, all) => `${right} de ${all} bien`,
    games: counted("partida", "partidas"),
    tally: (right, wrong, missed) => `Aciertos: ${right}. Errores: ${wrong}. Omisiones: ${missed}.`,
    marks: { right: "Acierto", wrong: "Error", missed: "Omisión" },
    footings: {
      accepting: "Aceptó lo que dijo otra persona: no cuenta",
      hinted: "Con pista: no cuenta",
      later_try: "No fue el primer intento: no cuenta",
    },
    times: (count) => `${count} veces`,
    lessonOf: (game) => `Lección de ${game}`,
    finding: "Buscando estas decisiones…",
    gone: "Estas decisiones ya no se conservan. Actualiza el informe.",
    downloads: {
      title: "Descargar",
      gradebook: "Libro de calificaciones",
      gradebookHas: "Una fila por estudiante, con su id de la escuela y sus resultados.",
      bySurname: "Por apellido",
      byFirstName: "Por nombre",
      detail: "Con detalle",
      detailHas: "Una fila por estudiante y propiedad.",
      byProperty: "Por propiedad",
      files: { gradebook: "polyhall-calificaciones.csv", report: "polyhall-informe.csv" },
    },
    notReady: {
      title: "Este informe aún no está listo",
      meanwhile:
        "Las partidas pasadas se están cargando, o no están disponibles por ahora. No se ha " +
        "perdido ninguna, y el informe aparecerá aquí solo. Mientras tanto puedes dar " +
        "lecciones: tus estudiantes entran con el código.",
    },
  },
  played: {
    games: "Partidas",
    moves: "Jugadas propias",
    toGoOver: "Para repasar",
    noScore: "Este juego no tiene respuestas correctas ni resultado. Elige una partida para verla.",
    results: {
      won: "Ganó",
      drawn: "Empató",
      lost: "Perdió",
      playing: "Jugando",
      stopped: "Detenida",
    },
    analysing: (count) => `Aún revisando ${counted("partida", "partidas")(count)}…`,
    none: "No se encontraron errores claros en las partidas terminadas.",
    whenOver: "Las jugadas para repasar aparecen aquí al terminar cada partida.",
  },
};
