// What a form says of a box that is wrong. The browser's own words are in its language, not ours.

import { inLanguage } from "../core/language.js";

const t = inLanguage({
  en: {
    empty: "Fill this in.",
    noFile: "Choose a file.",
    /** @type {(least: string, most: string) => string} */
    number: (least, most) => `Type a whole number from ${least} to ${most}.`,
    date: "Check the day, the month and the year.",
    wrong: "Check what is typed here.",
  },
  es: {
    empty: "Completa este campo.",
    noFile: "Elige un archivo.",
    number: (least, most) => `Escribe un número entero del ${least} al ${most}.`,
    date: "Revisa el día, el mes y el año.",
    wrong: "Revisa lo que escribiste aquí.",
  },
});

/**
 * Whether the form may be sent. If not, the browser points at the first box that is wrong.
 * @param {HTMLFormElement} form
 */
export function passesChecks(form) {
  for (const box of form.querySelectorAll("input")) {
    box.setCustomValidity("");
    if (box.validity.valid) continue;
    box.setCustomValidity(faultOf(box));
    box.addEventListener("input", () => box.setCustomValidity(""), { once: true });
  }
  return form.reportValidity();
}

/** @param {HTMLInputElement} box */
function faultOf({ type, min, max, validity }) {
  if (type === "file") return t.noFile;
  if (type === "number") return t.number(min, max);
  if (type === "date") return t.date;
  return validity.valueMissing ? t.empty : t.wrong;
}
