// Naming the encoding of a file that is not Unicode, by the languages that it serves.

import { field, menu } from "../../ui/controls.js";
import { guarded } from "../../ui/notices.js";
import { fileWords as t } from "./file-strings.js";

/**
 * @param {string} taken
 * @param {(encoding: string) => unknown} readAs
 */
export function encodingMenu(taken, readAs) {
  const onchange = guarded(({ target }) => readAs(/** @type {HTMLSelectElement} */ (target).value));
  const options = Object.entries(
    taken in t.encodings ? t.encodings : { [taken]: taken, ...t.encodings },
  );
  return field(t.savedAs, menu(options, { onchange }, taken), t.savedAsHelp);
}
