/** @satisfies {Strings} */
export const en = {
  exports: {
    title: "Export games",
    what:
      "One zip file, with the log of each game and three tables for a spreadsheet. " +
      "It has no names: each pupil has a code, which is the same in every export.",
    which: "Games",
    everything: "All that I can see",
    formerClass: "A former class",
    first: "First day",
    last: "Last day",
    anyTime: "Leave the days empty for all dates.",
    backwards: "The first day is after the last day.",
    start: "Make the file",
    yours: "Your exports",
    statuses: { queued: "Waiting", running: "Being made", done: "Ready", failed: "No file" },
    allDates: "All dates",
    from: (first) => `From ${first}`,
    upTo: (last) => `Up to ${last}`,
    between: (first, last) => `${first} to ${last}`,
    asked: (time) => `Asked for on ${time}`,
    kept: (time) => `Kept until ${time}`,
    games: (count) => (count === 1 ? "1 game" : `${count.toLocaleString("en")} games`),
    noGames: "No games were found, so its tables are empty.",
    skipped: (count) => `Games left out because they are damaged: ${count}.`,
    download: "Download",
    remove: "Delete",
    sure: "Delete this export?",
    gamesStay: "The games themselves stay, and you can export them again.",
  },
};

/** @type {typeof en} */
export const es = {
  exports: {
    title: "Exportar partidas",
    what:
      "Un archivo zip, con el registro de cada partida y tres tablas para una hoja de cálculo. " +
      "No lleva nombres: cada estudiante tiene un código, que es el mismo en cada exportación.",
    which: "Partidas",
    everything: "Todas las que puedo ver",
    formerClass: "Una clase anterior",
    first: "Primer día",
    last: "Último día",
    anyTime: "Deja los días en blanco para incluir todas las fechas.",
    backwards: "El primer día es posterior al último.",
    start: "Crear el archivo",
    yours: "Tus exportaciones",
    statuses: { queued: "En espera", running: "Creándose", done: "Lista", failed: "Sin archivo" },
    allDates: "Todas las fechas",
    from: (first) => `Desde el ${first}`,
    upTo: (last) => `Hasta el ${last}`,
    between: (first, last) => `Del ${first} al ${last}`,
    asked: (time) => `Pedida el ${time}`,
    kept: (time) => `Se guarda hasta el ${time}`,
    games: (count) => (count === 1 ? "1 partida" : `${count.toLocaleString("es")} partidas`),
    noGames: "No se encontró ninguna partida, así que sus tablas están vacías.",
    skipped: (count) => `Partidas omitidas por estar dañadas: ${count}.`,
    download: "Descargar",
    remove: "Eliminar",
    sure: "¿Eliminar esta exportación?",
    gamesStay: "Las partidas se conservan, y puedes volver a exportarlas.",
  },
};
