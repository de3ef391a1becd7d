// How a file was read, and how to have it read in another way.

import { div, h } from "../../core/dom.js";
import { plainly } from "../../core/refusals/plainly.js";
import { button, field, menu } from "../../ui/controls.js";
import { guarded } from "../../ui/notices.js";
import { columnPicker } from "./column-picker.js";
import { fileWords as t } from "./file-strings.js";

/** @typedef {import("./upload.js").Upload} Upload */

/** What the server calls a file that is not in an archive. A workbook's sheet follows it. */
const NAMELESS_FILE = /^upload(?:\[(.*)\])?$/;

/**
 * For an import that has ended, in whichever way.
 * @param {Upload} upload
 */
export function howItWasRead(upload) {
  const { job, sample } = upload;
  if (!job) return null;
  const { warnings = [], ended_enrollments: ended = 0, encoding, format } = job.summary ?? {};
  const mayChange = upload.file && !upload.isImported;
  const mayPick = mayChange && (job.status === "failed" || format === "class_list");
  return [
    job.status === "failed" && whyNot(upload, job),
    ended > 0 && h("p", { key: "ended" }, t.ended(ended)),
    warnings.length > 0 && [h("h3", null, t.warnings), findingsOf(warnings)],
    mayChange && encoding && !sample && encodingCheck(upload),
    sample &&
      columnPicker(
        upload,
        sample,
        encodingMenu(upload, sample.encoding, () => upload.look()),
      ),
    mayPick && !sample && h("p", { key: "pick" }, pickButton(upload)),
  ];
}

/**
 * @param {Upload} upload
 * @param {Api.RosterImport} job
 */
function whyNot(upload, job) {
  if (upload.sample && upload.needsColumns) return h("p", null, t.notKnown);
  return job.problems.length ? findingsOf(job.problems) : h("p", null, plainly(job.refusal ?? job));
}

/** @param {Upload} upload */
function pickButton(upload) {
  return button(t.pickColumns, () => upload.look(), { class: "small" });
}

/** @param {Upload} upload */
function encodingCheck(upload) {
  const names = (upload.preview?.names_to_check ?? []).map((name) =>
    h("li", null, h("bdi", null, name)),
  );
  return div(
    "stack encoding-check",
    h("h3", null, t.lookRight),
    h("ul", { class: "plain" }, names),
    encodingMenu(upload, upload.job?.summary?.encoding, () => upload.checkAgain({})),
  );
}

/**
 * @param {Upload} upload
 * @param {string | null | undefined} taken
 * @param {() => unknown} readAgain
 */
function encodingMenu(upload, taken, readAgain) {
  if (!taken) return null;
  const onchange = guarded(({ target }) => {
    upload.reading.encoding = /** @type {HTMLSelectElement} */ (target).value;
    return readAgain();
  });
  const options = Object.entries({ [taken]: taken, ...t.encodings });
  return field(t.savedAs, menu(options, { onchange }, taken), t.savedAsHelp);
}

/** @param {Api.RosterFinding[]} list */
export function findingsOf(list) {
  const items = list.map((finding) => {
    const { file, row, column } = finding;
    const place = [nameOfFile(file), row && t.row(row), column].filter(Boolean).join(", ");
    return h("li", null, place && h("strong", null, place, ": "), plainly(finding));
  });
  return h("ul", { class: "findings" }, items);
}

/** @param {string} file */
function nameOfFile(file) {
  const nameless = NAMELESS_FILE.exec(file);
  return nameless ? nameless[1] && t.sheet(nameless[1]) : file;
}
