/** @satisfies {Strings} */
export const en = {
  section: "On paper",
  title: (game) => `${game} worksheet`,
  withKey: "To print, with its answer key",
  means: "Questions like the game’s, to answer with a pencil. The answer key starts on a new page.",
  language: "Language of the sheet",
  number: "Sheet number",
  numberMeans:
    "Leave this empty for new questions each time. To print a sheet again, or in the other " +
    "language, type the number at its top and make the same choices.",
  print: "Print",
};

/** @type {typeof en} */
export const es = {
  section: "En papel",
  title: (game) => `Hoja de ${game}`,
  withKey: "Para imprimir, con sus soluciones",
  means: "Preguntas como las del juego, para responder a lápiz. Las soluciones van en otra página.",
  language: "Idioma de la hoja",
  number: "Número de hoja",
  numberMeans:
    "Déjalo vacío para tener preguntas nuevas cada vez. Para repetir una hoja, o imprimirla en " +
    "el otro idioma, escribe el número de su encabezado y elige las mismas opciones.",
  print: "Imprimir",
};
