// A person's data, merging two records, and retention.

import { language } from "../../core/language.js";

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) =>
  `${count.toLocaleString(language)} ${count === 1 ? one : many}`;

/** @satisfies {Strings} */
export const en = {
  record: {
    title: "Export or erase",
    of: (name) => `What is held about ${name}`,
    copy: "A copy to hand over",
    copyHas:
      "One page in plain words, for a parent or guardian: the record, classes, every game with " +
      "its result, and what was shown in them. It names nobody else, and can be printed.",
    language: "Language of the page",
    page: "Download the page",
    pageSaved: "The page is in your downloads. Open it to read or print it.",
    data: "Download the data file",
    dataHas: "The data file is for programs, and also has every single move.",
  },
  erasure: {
    title: "Erase for good",
    whatGoes: "What goes",
    goes: [
      "Their record, badges and sign-in, and any record merged into theirs",
      "Their name in every game, class and report",
      "The decks and links that they made",
    ],
    staffGoes: [
      "Their record, badge and sign-in",
      "Their name in every game and class",
      "The links that they made. Their decks and lessons stay for their colleagues",
    ],
    whatStays: "What stays",
    stays: [
      "Their games, with no name in the seat, so that the others' replays still work",
      "Files that were already downloaded, and older backups. Restoring one erases them again",
    ],
    comesBack:
      "They are still on the district's roster. Take them off it first, or the next import adds " +
      "them again as someone new.",
    notSelf: "You cannot erase yourself. Ask another admin.",
    begin: "Erase…",
    sure: (name) => `Erase ${name}?`,
    forGood:
      "Nobody can bring them back, not even from a backup. If a copy is wanted, download it " +
      "first. For someone who has only left, remove them instead.",
    agreement: "I understand that this cannot be undone",
    yes: "Erase for good",
    running: "Erasing…",
    meanwhile:
      "Their record and sign-in are gone. Their name is now being taken out of every game. This " +
      "goes on if you leave the page.",
    done: "Erased",
    outcome: "Their record is gone, and their name has left every game.",
    stillOnDisk:
      "The server's storage did not let Polyhall rewrite its file, so the name may stay on its " +
      "disk for a while. Tell whoever runs the server.",
    toPeople: "Back to people",
  },
  retention: {
    menu: "Privacy",
    title: "How long things are kept",
    nowOff: "Everything is kept until someone erases it.",
    now: (span) => `Games, lessons and people who have left are kept for ${span}.`,
    keepFor: "Keep them for",
    forEver: "No limit",
    other: "Other",
    days: "Number of days",
    how:
      "Games and lessons are deleted this long after they began, and drop out of reports and " +
      "usage. People are erased this long after they were removed.",
    keepAll: "Keep everything",
    preview: "See what would go",
    sure: (span) => `Keep things for ${span}?`,
    nothingGoes: (day) => `Nothing is from before ${day}, so nothing goes today.`,
    goesNow: (day) => `All this is from before ${day}, and goes at once:`,
    games: (count) => counted(count, "game", "games"),
    lessons: (count) => counted(count, "lesson", "lessons"),
    people: (count) => counted(count, "person who has left", "people who have left"),
    staying: (count) => `${counted(count, "newer game stays", "newer games stay")}.`,
    daily: "From now on, whatever reaches that age goes each day.",
    agreement: "I understand that they cannot be brought back",
    set: "Set the limit",
    setAndDelete: "Set it and delete",
    saved: "Saved.",
    oneChild: "One child's data",
    oneChildHow: "To give a parent a copy, or to erase it, open the child's page.",
    find: "Find a person",
  },
  merge: {
    title: "Merge two records",
    pickFirst: "Which child has two records?",
    pickOther: (name) => `Which other record is also ${name}?`,
    search: "Search by name",
    among: "Look among",
    here: "Current pupils",
    left: "Removed pupils",
    nobodyElse: "No other pupil was found.",
    typeMore: "There are more. Type part of the name.",
    chooseAnother: "Choose another record",
    first: "First record",
    second: "Second record",
    result: "After merging",
    facts: {
      standing: "Status",
      here: "Current",
      barred: "May not sign in",
      removed: "Removed",
      source: "Comes from",
      imported: "The district's roster",
      byHand: "A teacher or admin",
      games: "Games",
      badges: "Badges",
      addresses: "Signs in as",
      classes: "Classes",
      none: "None",
    },
    together: (count) =>
      `These two played in the same game ${count === 1 ? "once" : `${count} times`}, so they ` +
      "may be two children. If you merge them, both seats count as one pupil's.",
    detailsFromSecond:
      "The name and details come from the second record, as it is the district's current one.",
    afterwards: [
      "All their games, results, decks and classes are kept, as one pupil's.",
      "Either badge signs them in, until they are given a new one.",
      "Later imports know both records as this pupil.",
    ],
    begin: "Merge…",
    swap: "Swap the two",
    sure: (first, second) => `Merge ${first} and ${second}?`,
    forGood: "The two records cannot be separated again.",
    agreement: "These are the same child",
    yes: "Merge for good",
    running: "Merging…",
    meanwhile:
      "The two records are now one, and the games are being moved. This goes on if you leave " +
      "the page.",
    done: "Merged",
    outcome: "There is now one record, with all the games of both.",
    toPupil: "Open the pupil's page",
  },
};

/** @type {typeof en} */
export const es = {
  record: {
    title: "Exportar o borrar",
    of: (name) => `Lo que se guarda sobre ${name}`,
    copy: "Una copia para entregar",
    copyHas:
      "Una página en lenguaje sencillo, para la familia: la ficha, las clases, cada partida con " +
      "su resultado y lo que demostró en ellas. No nombra a nadie más, y se puede imprimir.",
    language: "Idioma de la página",
    page: "Descargar la página",
    pageSaved: "La página está en tus descargas. Ábrela para leerla o imprimirla.",
    data: "Descargar el archivo de datos",
    dataHas: "El archivo de datos es para programas, e incluye además cada jugada.",
  },
  erasure: {
    title: "Borrar para siempre",
    whatGoes: "Qué se borra",
    goes: [
      "Su ficha, sus credenciales y su acceso, y toda ficha fusionada con la suya",
      "Su nombre en cada partida, clase e informe",
      "Los mazos y enlaces que creó",
    ],
    staffGoes: [
      "Su ficha, su credencial y su acceso",
      "Su nombre en cada partida y clase",
      "Los enlaces que creó. Sus mazos y lecciones quedan para sus colegas",
    ],
    whatStays: "Qué queda",
    stays: [
      "Sus partidas, sin nombre en su lugar, para que los demás puedan repasarlas",
      "Los archivos ya descargados y las copias de seguridad. Al restaurar una, se le vuelve a borrar",
    ],
    comesBack:
      "Sigue en la lista del distrito. Quítale de ella primero, o la próxima importación le " +
      "añadirá como alguien nuevo.",
    notSelf: "No puedes borrar tu propia ficha. Pídeselo a otra persona de la administración.",
    begin: "Borrar…",
    sure: (name) => `¿Borrar a ${name}?`,
    forGood:
      "Nadie podrá recuperar sus datos, ni desde una copia de seguridad. Si hace falta una " +
      "copia, descárgala antes. Si solo dejó la escuela, basta con darle de baja.",
    agreement: "Entiendo que esto no se puede deshacer",
    yes: "Borrar para siempre",
    running: "Borrando…",
    meanwhile:
      "Su ficha y su acceso ya no existen. Ahora se está quitando su nombre de cada partida. " +
      "Esto continúa aunque salgas de la página.",
    done: "Borrado terminado",
    outcome: "Su ficha ya no existe, y su nombre no está en ninguna partida.",
    stillOnDisk:
      "El almacenamiento del servidor no dejó que Polyhall reescribiera su archivo, así que el " +
      "nombre puede seguir un tiempo en su disco. Avisa a quien administra el servidor.",
    toPeople: "Volver a personas",
  },
  retention: {
    menu: "Privacidad",
    title: "Cuánto tiempo se conservan los datos",
    nowOff: "Todo se conserva hasta que alguien lo borre.",
    now: (span) => `Las partidas, las lecciones y las personas dadas de baja se conservan ${span}.`,
    keepFor: "Conservar durante",
    forEver: "Sin límite",
    other: "Otro plazo",
    days: "Número de días",
    how:
      "Las partidas y lecciones se eliminan pasado este plazo desde su inicio, y salen de los " +
      "informes y del uso. Las personas se borran pasado este plazo desde su baja.",
    keepAll: "Conservarlo todo",
    preview: "Ver qué se eliminaría",
    sure: (span) => `¿Conservar los datos durante ${span}?`,
    nothingGoes: (day) => `No hay nada anterior al ${day}, así que hoy no se elimina nada.`,
    goesNow: (day) => `Todo esto es anterior al ${day}, y se elimina de inmediato:`,
    games: (count) => counted(count, "partida", "partidas"),
    lessons: (count) => counted(count, "lección", "lecciones"),
    people: (count) => counted(count, "persona dada de baja", "personas dadas de baja"),
    staying: (count) =>
      `${counted(count, "partida más reciente se conserva", "partidas más recientes se conservan")}.`,
    daily: "Desde ahora, cada día se elimina lo que cumpla ese plazo.",
    agreement: "Entiendo que no se podrán recuperar",
    set: "Fijar el plazo",
    setAndDelete: "Fijarlo y eliminar",
    saved: "Guardado.",
    oneChild: "Los datos de un estudiante",
    oneChildHow: "Para dar una copia a su familia, o para borrarlos, abre su página.",
    find: "Buscar a una persona",
  },
  merge: {
    title: "Fusionar dos fichas",
    pickFirst: "¿Qué estudiante tiene dos fichas?",
    pickOther: (name) => `¿Qué otra ficha es también de ${name}?`,
    search: "Buscar por nombre",
    among: "Buscar entre",
    here: "Estudiantes actuales",
    left: "Dados de baja",
    nobodyElse: "No se encontró a ningún otro estudiante.",
    typeMore: "Hay más. Escribe parte del nombre.",
    chooseAnother: "Elegir otra ficha",
    first: "Primera ficha",
    second: "Segunda ficha",
    result: "Tras la fusión",
    facts: {
      standing: "Estado",
      here: "Actual",
      barred: "No puede entrar",
      removed: "De baja",
      source: "Viene de",
      imported: "La lista del distrito",
      byHand: "Un docente o la administración",
      games: "Partidas",
      badges: "Credenciales",
      addresses: "Entra como",
      classes: "Clases",
      none: "No tiene",
    },
    together: (count) =>
      `Jugaron en la misma partida ${count === 1 ? "una vez" : `${count} veces`}, así que ` +
      "podrían ser dos personas. Si fusionas las fichas, ambos lugares contarán como de una sola.",
    detailsFromSecond:
      "El nombre y los datos vienen de la segunda ficha, por ser la vigente en el distrito.",
    afterwards: [
      "Todas sus partidas, resultados, mazos y clases se conservan, en una sola ficha.",
      "Puede entrar con cualquiera de sus credenciales, hasta que se le dé una nueva.",
      "Las próximas importaciones reconocerán ambas fichas como de este estudiante.",
    ],
    begin: "Fusionar…",
    swap: "Intercambiarlas",
    sure: (first, second) => `¿Fusionar las fichas «${first}» y «${second}»?`,
    forGood: "Las dos fichas no se podrán volver a separar.",
    agreement: "Son la misma persona",
    yes: "Fusionar para siempre",
    running: "Fusionando…",
    meanwhile:
      "Las dos fichas ya son una, y se están trasladando las partidas. Esto continúa aunque " +
      "salgas de la página.",
    done: "Fusión terminada",
    outcome: "Ahora hay una sola ficha, con todas las partidas de ambas.",
    toPupil: "Abrir su página",
  },
};
