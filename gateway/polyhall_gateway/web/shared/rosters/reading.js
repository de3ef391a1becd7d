// How a file was read, and how to have it read in another way.

import { div, h } from "../../core/dom.js";
import { plainly } from "../../core/refusals/plainly.js";
import { button } from "../../ui/controls.js";
import { encodingMenu } from "./encoding-menu.js";
import { fileWords as t } from "./file-strings.js";

/** @typedef {import("./upload.js").Upload} Upload */

/** What the server calls a file that is not in an archive. A workbook's sheet follows it. */
const NAMELESS_FILE = /^upload(?:\[(.*)\])?$/;

/**
 * For an import that has ended, in whichever way.
 * @param {Upload} upload
 */
export function howItWasRead(upload) {
  const { job } = upload;
  if (!job) return null;
  const { warnings = [], ended_enrollments: ended = 0, encoding, format } = job.summary ?? {};
  const mayChange = upload.file && !upload.isImported;
  // No choice of columns mends a file of the wrong kind.
  const isMisread = upload.needsColumns || upload.reading.columns || job.problems[0]?.row;
  const mayPick = mayChange && Boolean(isMisread || format === "class_list");
  const pick = button(t.pickColumns, () => upload.look(), { class: "small" });
  return [
    job.status === "failed" && whyNot(job),
    ended > 0 && h("p", { key: "ended" }, t.ended(ended)),
    warnings.length > 0 && [h("h3", null, t.warnings), findingsOf(warnings)],
    mayChange && encoding && encodingCheck(upload, encoding),
    mayPick && h("p", { key: "pick" }, pick),
  ];
}

/** @param {Api.RosterImport} job */
function whyNot(job) {
  return job.problems.length ? findingsOf(job.problems) : h("p", null, plainly(job.refusal ?? job));
}

/**
 * @param {Upload} upload
 * @param {string} taken
 */
function encodingCheck(upload, taken) {
  const names = upload.preview?.names_to_check ?? [];
  const items = names.map((name) => h("li", null, h("bdi", null, name)));
  return div(
    "stack encoding-check",
    names.length > 0 && [h("h3", null, t.lookRight), h("ul", { class: "plain" }, items)],
    encodingMenu(taken, (encoding) => upload.checkAgain({ encoding })),
  );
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
