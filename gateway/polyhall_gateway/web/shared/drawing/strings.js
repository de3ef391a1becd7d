import { inLanguage } from "../../core/language.js";

/** @satisfies {import("../../core/language.js").Strings} */
const en = {
  sheet:
    "Drawing sheet. Arrows move the pencil (with Shift, freehand, in small steps). Enter adds a " +
    "corner, and Backspace undoes.",
  place: (x, y) => `${x} across, ${y} up`,
  cornerAt: (number, place) => `Corner ${number}: ${place}`,
  corners: (count) => `Corners: ${count}`,
  gridHelp: "Trace from dot to dot, or tap each corner. Drag a corner to move it.",
  freehandHelp: "Draw the sides, or tap each corner. You may lift your pen.",
  straightening: "Straightening your lines…",
  straightened: (sides) => `${sides} sides. Not what you meant? Drag a corner, or undo.`,
  notStraightened: "Your lines are safe, but they could not be straightened.",
  tryAgain: "Try again",
  /** By a refusal's reason. The server's own sentences give coordinates. */
  marked: {
    outline_crosses_itself: "Two sides cross at the red ring. Move a corner, or undo.",
    outline_touches_itself: "The sides touch at the red ring. Move that corner, or undo.",
    outline_doubles_back: "A side turns back on itself at the red ring. Move that corner, or undo.",
    points_on_one_line: "All the corners are on one line. Move one away from it.",
    corner_too_sharp: "The corner in the red ring is too sharp to judge. Make it wider.",
  },
};

/** @type {typeof en} */
const es = {
  sheet:
    "Hoja de dibujo. Las flechas mueven el lápiz (con Mayús, a mano alzada, en pasos cortos). " +
    "Enter pone una esquina y Retroceso deshace.",
  place: (x, y) => `${x} a la derecha, ${y} arriba`,
  cornerAt: (number, place) => `Esquina ${number}: ${place}`,
  corners: (count) => `Esquinas: ${count}`,
  gridHelp: "Traza de punto a punto o toca cada esquina. Arrastra una esquina para moverla.",
  freehandHelp: "Dibuja los lados o toca cada esquina. Puedes levantar el lápiz.",
  straightening: "Enderezando tus líneas…",
  straightened: (sides) => `${sides} lados. ¿No es lo que querías? Arrastra una esquina o deshaz.`,
  notStraightened: "Tus líneas siguen ahí, pero no se pudieron enderezar.",
  tryAgain: "Intentar de nuevo",
  marked: {
    outline_crosses_itself: "Dos lados se cruzan en el círculo rojo. Mueve una esquina o deshaz.",
    outline_touches_itself: "Los lados se tocan en el círculo rojo. Mueve esa esquina o deshaz.",
    outline_doubles_back: "Un lado vuelve atrás en el círculo rojo. Mueve esa esquina o deshaz.",
    points_on_one_line: "Todas las esquinas están en línea recta. Aparta una.",
    corner_too_sharp: "La esquina del círculo rojo es demasiado aguda para juzgarla. Ábrela más.",
  },
};

export const t = inLanguage({ en, es });
