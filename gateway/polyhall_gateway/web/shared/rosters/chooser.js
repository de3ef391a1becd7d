// The first step of an import: a file, or names that are pasted.

import { boundText, h } from "../../core/dom.js";
import { choicesFor, field, form, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { fileWords as t } from "./file-strings.js";

/** @typedef {import("./upload.js").Upload} Upload */

const SOURCES = /** @type {const} */ (["file", "paste"]);

/**
 * @param {Upload} upload
 * @param {Child[]} more Fields to ask for besides.
 */
export function chooser(upload, ...more) {
  const isPasting = upload.pasted !== null;
  const answers = { source: SOURCES[Number(isPasting)] };
  const ask = choicesFor(answers, () => {
    upload.pasted = answers.source === "paste" ? "" : null;
    upload.file = null;
    upload.changed();
  });
  const typing = boundText(upload.className, (name) => {
    upload.className = name;
  });
  function check() {
    if (upload.pasted !== null) upload.file = new File([`${upload.pasted}\n`], "");
    return upload.send({ dry_run: true });
  }
  return form(
    check,
    null,
    ask("source", t.source, SOURCES, (source) => t.sources[source]),
    isPasting ? pasteBox(upload) : fileDrop(upload),
    field(
      t.className,
      h("input", { ...typing, name: "class_name", maxlength: 256, required: isPasting }),
      isPasting ? t.sameNameAgain : `${t.forNamelessList} ${t.sameNameAgain}`,
    ),
    more,
    submitButton(isPasting ? t.checkNames : t.checkFile),
  );
}

/** @param {Upload} upload */
function fileDrop(upload) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.files?.[0] && upload.choose(target.files[0]);
  return h(
    "label",
    { class: "file-drop roster-drop", key: "file" },
    h("span", { class: "tile-emblem" }, icon(upload.file ? "check" : "people")),
    h("strong", null, upload.file?.name ?? t.drop),
    h("small", null, t.formats),
    h("input", { type: "file", required: !upload.file, onchange }),
  );
}

/** @param {Upload} upload */
function pasteBox(upload) {
  const { value, ...typing } = boundText(upload.pasted ?? "", (text) => {
    upload.pasted = text;
  });
  // A spelling checker may send the names to its maker.
  const look = { class: "pasted-names", rows: 9, required: true, spellcheck: "false" };
  return field(t.names, h("textarea", { ...typing, ...look }, value), t.namesHelp);
}
