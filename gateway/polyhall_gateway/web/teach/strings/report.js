/** @satisfies {Strings} */
export const en = {
  report: {
    title: "Report",
    heading: "What each pupil understands",
    how:
      "Right decisions, out of all that were made. Choose a square, by " +
      "touch or the arrow keys, to replay them.",
    empty: "Nothing to show yet. Decisions appear here as turns of a card game finish.",
    refresh: "Refresh",
    download: "Download CSV",
    file: "polyhall-report.csv",
    overall: "All properties",
    everyone: "Everyone",
    unmet: "Not met yet",
    revisit: "Worth teaching again",
    bands: { secure: "80% or more", growing: "50% to 79%", shaky: "Under 50%" },
    share: (right, all) => `${right} of ${all} right`,
    tally: (right, wrong, missed) => `${right} right, ${wrong} wrong, ${missed} missed`,
    marks: { right: "Right", wrong: "Wrong", missed: "Missed" },
    finding: "Finding these decisions…",
    gone: "These decisions are no longer kept. Refresh the report.",
    notReady: {
      title: "This report is not ready yet",
      meanwhile:
        "Past games are being loaded, or are out of reach for now. None is lost, and the report " +
        "will appear here by itself. You can run lessons meanwhile: pupils join with the code.",
    },
    other: {
      title: "Other games",
      what:
        "Practice and other games outside lessons, and this class's board game lessons and " +
        "games in teams. They are not counted above.",
      only: "No lesson has had a turn of a card game yet.",
      pupil: "Pupil",
      games: "Games",
      decisions: "Decisions in card games",
      none: "None",
    },
  },
};

/** @type {typeof en} */
export const es = {
  report: {
    title: "Informe",
    heading: "Lo que entiende cada estudiante",
    how:
      "Decisiones correctas, del total. Elige una casilla, con un toque " +
      "o las flechas, para repasarlas.",
    empty: "Aún no hay nada. Las decisiones aparecen al terminar cada turno de un juego de cartas.",
    refresh: "Actualizar",
    download: "Descargar CSV",
    file: "polyhall-informe.csv",
    overall: "Todas las propiedades",
    everyone: "Toda la clase",
    unmet: "Aún no le ha tocado",
    revisit: "Conviene volver a enseñar",
    bands: { secure: "80 % o más", growing: "De 50 % a 79 %", shaky: "Menos de 50 %" },
    share: (right, all) => `${right} de ${all} bien`,
    tally: (right, wrong, missed) => `Aciertos: ${right}. Errores: ${wrong}. Omisiones: ${missed}.`,
    marks: { right: "Acierto", wrong: "Error", missed: "Omisión" },
    finding: "Buscando estas decisiones…",
    gone: "Estas decisiones ya no se conservan. Actualiza el informe.",
    notReady: {
      title: "Este informe aún no está listo",
      meanwhile:
        "Las partidas pasadas se están cargando, o no están disponibles por ahora. No se ha " +
        "perdido ninguna, y el informe aparecerá aquí solo. Mientras tanto puedes dar " +
        "lecciones: tus estudiantes entran con el código.",
    },
    other: {
      title: "Otras partidas",
      what:
        "Prácticas y otras partidas fuera de las lecciones, y las lecciones de juegos de " +
        "tablero y las partidas en equipo de esta clase. No se cuentan arriba.",
      only: "Aún no se ha jugado ningún turno de cartas en una lección.",
      pupil: "Estudiante",
      games: "Partidas",
      decisions: "Decisiones en juegos de cartas",
      none: "Ninguna",
    },
  },
};
