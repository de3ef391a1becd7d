import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  share: "Share",
  title: "Share this moment",
  whoSees:
    "Anyone with the link can watch this whole replay, with no sign-in. It opens at this step.",
  whatIsHidden: "They see no names, and cannot change anything. You can revoke it at any time.",
  goesOn: "This game is not over, so the link will also show each later turn once it has ended.",
  onlyHere: "This page’s address works only on this computer, and so will the link.",
  make: "Make a link",
  looking: "Looking for links…",
  thisMoment: "Link to this moment",
  otherLinks: "Other links to this replay",
  linkTo: (step) => `Link to step ${step}`,
  madeBy: (name) => `Made by ${name}.`,
  another: "someone else",
  until: (date) => `Works until ${date}.`,
  copy: "Copy",
  made: "The link is ready.",
  copied: "The link is copied.",
  copyByHand: "The link is selected. Copy it with the keyboard, or press and hold it.",
  revoke: "Revoke",
  sure: "Revoke this link?",
  means: "It stops working at once, for everyone who has it. The game stays as it is.",
  yes: "Revoke the link",
  revoked: "The link is revoked.",

  watching: "Someone shared this replay with you. It shows no names.",
  closed: "This link does not work",
  ended: "It was revoked or has expired, or its game has been deleted.",
  broken: "Part of it is missing or wrong. Check that you copied all of it.",
  askAgain: "You can ask whoever sent it for a new one.",
};

/** @type {typeof en} */
const es = {
  share: "Compartir",
  title: "Comparte este momento",
  whoSees: "Quien tenga el enlace podrá ver todo este repaso, sin cuenta. Se abre en este paso.",
  whatIsHidden: "No verá ningún nombre ni podrá cambiar nada. Puedes anularlo cuando quieras.",
  goesOn: "Esta partida sigue, así que el enlace también mostrará cada turno cuando termine.",
  onlyHere: "La dirección de esta página solo sirve en esta computadora, y el enlace también.",
  make: "Crear un enlace",
  looking: "Buscando enlaces…",
  thisMoment: "Enlace a este momento",
  otherLinks: "Otros enlaces a este repaso",
  linkTo: (step) => `Enlace al paso ${step}`,
  madeBy: (name) => `Lo creó ${name}.`,
  another: "otra persona",
  until: (date) => `Sirve hasta el ${date}.`,
  copy: "Copiar",
  made: "El enlace está listo.",
  copied: "El enlace está copiado.",
  copyByHand: "El enlace está seleccionado. Cópialo con el teclado o mantenlo pulsado.",
  revoke: "Anular",
  sure: "¿Anular este enlace?",
  means: "Deja de servir al instante, para todos los que lo tengan. La partida queda igual.",
  yes: "Anular el enlace",
  revoked: "El enlace está anulado.",

  watching: "Alguien compartió este repaso contigo. No muestra ningún nombre.",
  closed: "Este enlace no sirve",
  ended: "Se anuló o caducó, o su partida se borró.",
  broken: "Le falta una parte o tiene un error. Revisa que lo hayas copiado entero.",
  askAgain: "Puedes pedir uno nuevo a quien te lo envió.",
};

export const t = inLanguage({ en, es });
