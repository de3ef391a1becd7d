import { counted } from "../../core/language.js";

/** @satisfies {Strings} */
export const en = {
  add: "Add",
  print: "Print",
  guest: "Guest",
  pupils: counted("pupil", "pupils"),
  dashboard: {
    title: "Teacher's desk",
    start: "Start a lesson",
    startOpen: "Pick a game and show the code. Pupils need no accounts.",
    startHosted: "Pick a game. Your class is seated for you, or joins with a code.",
    classes: "Classes",
    findClass: "Find a class",
    lessons: "Lessons",
    decks: "Decks",
  },
  schoolClass: {
    noLessons: "This class has had no lessons yet.",
  },
  classMenu: {
    find: "Name of the class",
    found: "Classes found",
    more: "There are more. Type more of the name.",
    noMatch: "No class has such a name.",
    pick: "Type a name, then choose the class from the list.",
    choose: "Choose",
  },
  badges: {
    title: "Badges",
    how:
      "A pupil scans their badge or types its code to sign in, so hand each one only to " +
      "its owner. Printing again gives the same badges.",
    replace: "Replace",
    replaceFor: (name) => `A new badge for ${name}?`,
    oldOneEnds: "The old badge stops working, and whoever used it is signed out.",
    replaced: (name) => `${name} has a new badge. Print it before the next lesson.`,
  },
  roster: {
    title: "Upload a roster",
    choose: "Who is in your class?",
  },
};

/** @type {typeof en} */
export const es = {
  add: "Agregar",
  print: "Imprimir",
  guest: "Visitante",
  pupils: counted("estudiante", "estudiantes"),
  dashboard: {
    title: "Escritorio docente",
    start: "Empezar una lección",
    startOpen: "Elige un juego y muestra el código. Nadie necesita una cuenta.",
    startHosted: "Elige un juego. Tu clase recibe sus lugares o se une con un código.",
    classes: "Clases",
    findClass: "Buscar una clase",
    lessons: "Lecciones",
    decks: "Mazos",
  },
  schoolClass: {
    noLessons: "Esta clase aún no ha tenido lecciones.",
  },
  classMenu: {
    find: "Nombre de la clase",
    found: "Clases encontradas",
    more: "Hay más. Escribe más letras del nombre.",
    noMatch: "Ninguna clase se llama así.",
    pick: "Escribe un nombre y elige la clase en la lista.",
    choose: "Elegir",
  },
  badges: {
    title: "Credenciales",
    how:
      "Cada estudiante escanea su credencial o escribe su código para entrar, así que dásela " +
      "solo a quien corresponde. Si imprimes de nuevo, salen las mismas.",
    replace: "Reemplazar",
    replaceFor: (name) => `¿Una credencial nueva para ${name}?`,
    oldOneEnds: "La anterior deja de funcionar y se cierra la sesión de quien la usó.",
    replaced: (name) => `${name} tiene una credencial nueva. Imprímela antes de la lección.`,
  },
  roster: {
    title: "Subir una lista",
    choose: "¿Quiénes están en tu clase?",
  },
};
