import { counted } from "../../core/language.js";

/** @satisfies {Strings} */
export const en = {
  growth: {
    title: "Growth",
    empty: "No game was finished in these dates.",
    counted: "Own first answers in finished games. Practice is harder, so it tends to be lower.",
    shared: "A question about two things counts under both, though the trouble may be with one.",
    everything: "All answers",
    parts: { in_lessons: "In lessons", in_practice: "In practice" },
    by: "Growth by",
    groupings: { skills: "Skill", standards: "Common Core standard" },
    choose: "What to chart",
    answers: counted("answer", "answers"),
    tooFew: "Too few",
    chart: "The share of right answers in each week. A table of its figures follows.",
    asTable: "As a table",
    week: "Week of",
    inWeek: (score, week) => `${score} (week of ${week})`,
    fromTo: (first, last) => `From ${first} to ${last}.`,
    oneWeek: "Growth will show once there is a second week.",
    noWeek: "No week has enough answers yet.",
    dates: {
      legend: "Dates",
      spans: {
        all: "All dates",
        month: "The last 4 weeks",
        term: "The last 12 weeks",
        year: "The last 12 months",
        chosen: "Choose dates…",
      },
      from: "From",
      to: "To",
      covered: (first, last) =>
        first && last
          ? `${first} to ${last}`
          : (first && `Since ${first}`) || (last && `Up to ${last}`) || "",
    },
  },
};

/** @type {typeof en} */
export const es = {
  growth: {
    title: "Evolución",
    empty: "No se terminó ninguna partida en estas fechas.",
    counted: "Primeras respuestas propias en partidas terminadas. La práctica es más difícil.",
    shared: "Una pregunta sobre dos cosas cuenta en ambas, aunque la dificultad esté solo en una.",
    everything: "Todas las respuestas",
    parts: { in_lessons: "En lecciones", in_practice: "En la práctica" },
    by: "Evolución por",
    groupings: { skills: "Habilidad", standards: "Estándar de Common Core" },
    choose: "Qué mostrar en la gráfica",
    answers: counted("respuesta", "respuestas"),
    tooFew: "Muy pocas",
    chart: "La proporción de aciertos de cada semana. Le sigue una tabla con sus cifras.",
    asTable: "Como tabla",
    week: "Semana del",
    inWeek: (score, week) => `${score} (semana del ${week})`,
    fromTo: (first, last) => `De ${first} a ${last}.`,
    oneWeek: "La evolución se verá cuando haya una segunda semana.",
    noWeek: "Aún no hay ninguna semana con respuestas suficientes.",
    dates: {
      legend: "Fechas",
      spans: {
        all: "Todas las fechas",
        month: "Las últimas 4 semanas",
        term: "Las últimas 12 semanas",
        year: "Los últimos 12 meses",
        chosen: "Elegir fechas…",
      },
      from: "Desde",
      to: "Hasta",
      covered: (first, last) =>
        first && last
          ? `Del ${first} al ${last}`
          : (first && `Desde el ${first}`) || (last && `Hasta el ${last}`) || "",
    },
  },
};
