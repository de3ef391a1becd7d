import { inLanguage } from "../../core/language.js";

/** @satisfies {Strings} */
const en = {
  title: "A closer look",
  stage: "Turntable. Left and right arrows step round the polygon. Up and down arrows turn it.",
  tools: "Tools",
  names: { hand: "Turn", square: "Square corner", ruler: "Ruler" },
  back: { hand: "Turn left", square: "Back", ruler: "Back" },
  on: { hand: "Turn right", square: "Next corner", ruler: "Next side" },
  help: {
    hand: "Drag the polygon round to turn it.",
    square: "Tap a corner, or drag the square corner to it.",
    ruler: "Tap a side, or drag the ruler to it. Would the pencil lines ever meet?",
  },
  doesItChange: "Does it look different when it turns?",
  loose: { square: "Bring it to a corner.", ruler: "Bring it to a side." },
  doesItFill: (letter) => `Does it fit corner ${letter} exactly?`,
  angleIs: (degrees) => `That corner is ${degrees} degrees.`,
  sideIs: (side, length) => `Side ${side}: ${length}`,
};

/** @type {typeof en} */
const es = {
  title: "De cerca",
  stage:
    "Mesa giratoria. Las flechas izquierda y derecha recorren el polígono. Arriba y abajo lo giran.",
  tools: "Herramientas",
  names: { hand: "Girar", square: "Escuadra", ruler: "Regla" },
  back: { hand: "A la izquierda", square: "Atrás", ruler: "Atrás" },
  on: { hand: "A la derecha", square: "Otra esquina", ruler: "Otro lado" },
  help: {
    hand: "Arrastra el polígono para girarlo.",
    square: "Toca una esquina o arrastra la escuadra hasta ella.",
    ruler: "Toca un lado o arrastra la regla hasta él. ¿Se cruzarían las líneas de lápiz?",
  },
  doesItChange: "¿Se ve distinto cuando gira?",
  loose: { square: "Llévala a una esquina.", ruler: "Llévala a un lado." },
  doesItFill: (letter) => `¿Encaja justo en la esquina ${letter}?`,
  angleIs: (degrees) => `Esa esquina mide ${degrees} grados.`,
  sideIs: (side, length) => `Lado ${side}: ${length}`,
};

export const t = inLanguage({ en, es });
