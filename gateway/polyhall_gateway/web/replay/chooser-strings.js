// The words for finding a replay, and for being kept out of one.

import { inLanguage } from "../core/language.js";

/** @satisfies {Strings} */
const en = {
  lookBack: "Look back at a game",
  tagline: "Watch it again, find where it turned, and try another way.",
  dropHere: "Drop a game’s log here",
  chooseFile: "Choose a file",
  whatIsALog: "A log is the .jsonl file that “Save the log” gives you.",
  yourGames: "Your games",
  allYourGames: "All your games",
  someMissing: "Some of your games cannot be shown just now.",
  logs: "Uploaded logs",
  unfinished: "Not finished",
  checking: "The referee is checking every move…",
  tooLarge: (most) => `That file is too large. A log has at most ${most} MB.`,
  unreadable: "That file is empty, or cannot be read.",
  rejected: "This log cannot be replayed",
  badHeader: "The trouble is at the start of the file. The referee says:",
  badEntry: (version) => `The trouble is in entry ${version}. The referee says:`,

  cannotOpen: "You cannot open this replay",
  notOnThisDevice:
    "This address works only in a browser where the game was played, while its seat is there.",
  notYours: (name) =>
    `You are signed in as ${name}. Only a game’s players, their lesson’s teachers and admins ` +
    "can open it at this address. It may also have been deleted.",
  askForLink: "Ask someone who can see it to press “Share”, and to send you that link.",
  logGone: "An uploaded log is kept for seven days. This one is gone, or is another district’s.",
  uploadAgain: "If you have the file, you can upload it again.",
  someoneElse: "Sign in as someone else",
  otherReplays: "See your own games",
};

/** @type {typeof en} */
const es = {
  lookBack: "Repasa una partida",
  tagline: "Mírala otra vez, descubre dónde cambió y prueba otro camino.",
  dropHere: "Suelta aquí el registro de una partida",
  chooseFile: "Elegir un archivo",
  whatIsALog: "El registro es el archivo .jsonl que te da «Guardar el registro».",
  yourGames: "Tus partidas",
  allYourGames: "Todas tus partidas",
  someMissing: "Ahora no se pueden mostrar algunas de tus partidas.",
  logs: "Registros subidos",
  unfinished: "Sin terminar",
  checking: "El árbitro está revisando cada jugada…",
  tooLarge: (most) => `Ese archivo es demasiado grande. El máximo es ${most} MB.`,
  unreadable: "Ese archivo está vacío o no se puede leer.",
  rejected: "Este registro no se puede repasar",
  badHeader: "El problema está al principio del archivo. El árbitro dice:",
  badEntry: (version) => `El problema está en la entrada ${version}. El árbitro dice:`,

  cannotOpen: "No puedes abrir este repaso",
  notOnThisDevice:
    "Esta dirección solo sirve en un navegador donde se jugó la partida, si conserva su lugar.",
  notYours: (name) =>
    `Entraste como ${name}. En esta dirección solo abren una partida quienes la jugaron, los ` +
    "docentes de su lección y quien administra el distrito. También puede que se haya borrado.",
  askForLink: "Pide a alguien que pueda verla que pulse «Compartir» y te envíe ese enlace.",
  logGone: "Un registro subido se guarda siete días. Este ya no está, o es de otro distrito.",
  uploadAgain: "Si tienes el archivo, puedes subirlo otra vez.",
  someoneElse: "Entrar con otra cuenta",
  otherReplays: "Ver tus partidas",
};

export const t = inLanguage({ en, es });
