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
    lessons: "Lessons",
    decks: "Decks",
  },
  schoolClass: {
    taughtBy: (names) => `Taught by ${names}`,
    newPupil: "New pupil's name",
    added: (name) => `${name} is in the class.`,
    noLessons: "This class has had no lessons yet.",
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
    steps: ["Choose", "Check", "Done"],
    choose: "Who is in your class?",
    reading: "Reading the roster…",
    failed: "This file cannot be imported",
    another: "Choose another file",
    preview: "What this would change",
    nothingYet: "Nothing has changed yet.",
    chooseAgain: "Nothing has changed yet. To import this roster, choose its file again.",
    kinds: {
      pupils: "Pupils",
      teachers: "Teachers",
      classes: "Classes",
      enrollments: "Places in classes",
    },
    changes: { added: "Added", changed: "Changed", removed: "Removed" },
    go: "Import",
    sure: "Is this the whole roster?",
    removes: (count) =>
      `This file leaves out ${count} of the people and classes that you ` +
      `have now. Importing it removes them.`,
    including: (names) => names && `They include ${names}.`,
    remove: "Remove them and import",
    done: "The roster is in",
    toClass: "Open the class",
    toClasses: "See the classes",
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
    lessons: "Lecciones",
    decks: "Mazos",
  },
  schoolClass: {
    taughtBy: (names) => `A cargo de ${names}`,
    newPupil: "Nombre de quien se suma",
    added: (name) => `${name} ya está en la clase.`,
    noLessons: "Esta clase aún no ha tenido lecciones.",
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
    steps: ["Elegir", "Revisar", "Listo"],
    choose: "¿Quiénes están en tu clase?",
    reading: "Leyendo la lista…",
    failed: "No se puede importar este archivo",
    another: "Elegir otro archivo",
    preview: "Lo que cambiaría",
    nothingYet: "Todavía no ha cambiado nada.",
    chooseAgain:
      "Todavía no ha cambiado nada. Para importar esta lista, elige otra vez su archivo.",
    kinds: {
      pupils: "Estudiantes",
      teachers: "Docentes",
      classes: "Clases",
      enrollments: "Inscripciones",
    },
    changes: { added: "Altas", changed: "Cambios", removed: "Bajas" },
    go: "Importar",
    sure: "¿Es esta la lista completa?",
    removes: (count) =>
      `En este archivo faltan ${count} de las personas y clases que ` +
      `tienes ahora. Al importarlo se dan de baja.`,
    including: (names) => names && `Por ejemplo: ${names}.`,
    remove: "Dar de baja e importar",
    done: "La lista ya está cargada",
    toClass: "Abrir la clase",
    toClasses: "Ver las clases",
  },
};
