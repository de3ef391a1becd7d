import { machine } from "./storage.js";

/** @typedef {"en" | "es"} Language */
/** @typedef {(...facts: any[]) => string} Phrase */
/** @typedef {{[key: string]: string | string[] | Phrase | Strings}} Strings */

const preferred = [machine.get("language") ?? "", ...navigator.languages]
  .map((tag) => tag.slice(0, 2))
  .find((code) => code === "en" || code === "es");

/** @type {Language} */
export const language = preferred ?? "en";

/**
 * A folder's strings, in the reader's language.
 * @template Strings
 * @param {{en: Strings, es: NoInfer<Strings>}} translations
 */
export function inLanguage(translations) {
  return translations[language];
}

/**
 * Reloads, since the server's sentences must be fetched again too.
 * @param {Language} chosen
 */
export function switchLanguage(chosen) {
  machine.set("language", chosen);
  location.reload();
}

/**
 * Such as "Ada, Ben and Cy".
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(language).format(items);
}

/**
 * Such as "1 pupil" or "2 pupils".
 * @param {string} one
 * @param {string} many
 * @returns {(count: number) => string}
 */
export function counted(one, many) {
  return (count) => `${count} ${count === 1 ? one : many}`;
}
