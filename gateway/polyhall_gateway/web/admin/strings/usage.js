// Usage by school and week.

/** @satisfies {Strings} */
export const en = {
  usage: {
    title: "Usage",
    download: "Download CSV",
    file: "polyhall-usage.csv",
    period: "Period",
    periods: {
      recent: "The last 12 weeks",
      half: "The last 26 weeks",
      year: "The last 52 weeks",
      lastYear: "The 52 weeks before those",
    },
    school: "School",
    allSchools: "All schools",
    noSchool: "Outside any school",
    week: "Week beginning",
    measures: {
      teachers: "Active teachers",
      pupils: "Active pupils",
      lessons: "Lessons",
      games: "Games",
    },
    columns: { teachers: "Teachers", pupils: "Pupils", lessons: "Lessons", games: "Games" },
    eachWeek: (measure) => `${measure} each week`,
    peak: (count, week) => `The most was ${count}, in the week of ${week}. A table follows.`,
    bySchool: "By school",
    byWeek: "By week",
    counting: "Counting…",
    heldUp:
      "Past games are being loaded, or are out of reach for now. This page will fill by itself.",
    nothing: "No game was played in these weeks.",
    reckoning: (zone) =>
      `Weeks run from Monday to Sunday, in ${zone} time. A teacher is active if they started a ` +
      "lesson, and a pupil if they had a seat in a game. Nobody counts twice in a total, and " +
      "guests do not count. A game belongs to its class's school, and so does its pupils' " +
      "practice.",
  },
};

/** @type {typeof en} */
export const es = {
  usage: {
    title: "Uso",
    download: "Descargar CSV",
    file: "polyhall-uso.csv",
    period: "Período",
    periods: {
      recent: "Las últimas 12 semanas",
      half: "Las últimas 26 semanas",
      year: "Las últimas 52 semanas",
      lastYear: "Las 52 semanas anteriores",
    },
    school: "Escuela",
    allSchools: "Todas las escuelas",
    noSchool: "Fuera de las escuelas",
    week: "Semana del",
    measures: {
      teachers: "Docentes activos",
      pupils: "Estudiantes activos",
      lessons: "Lecciones",
      games: "Partidas",
    },
    columns: {
      teachers: "Docentes",
      pupils: "Estu\u00addiantes",
      lessons: "Leccio\u00adnes",
      games: "Partidas",
    },
    eachWeek: (measure) => `${measure} por semana`,
    peak: (count, week) => `El máximo fue ${count}, en la semana del ${week}. Sigue una tabla.`,
    bySchool: "Por escuela",
    byWeek: "Por semana",
    counting: "Contando…",
    heldUp:
      "Las partidas pasadas se están cargando, o no están disponibles por ahora. Esta página se " +
      "completará sola.",
    nothing: "No se jugó ninguna partida en estas semanas.",
    reckoning: (zone) =>
      `Las semanas van de lunes a domingo, en la hora de ${zone}. Un docente está activo si ` +
      "empezó una lección, y un estudiante si tuvo lugar en una partida. Nadie cuenta dos veces " +
      "en un total, y los invitados no cuentan. Una partida es de la escuela de su clase, igual " +
      "que la práctica de sus estudiantes.",
  },
};
