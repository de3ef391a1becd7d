// A report's two spreadsheets.

import { get } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { button, dialog, saveFile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { SECONDS_TO_REPORT } from "./page.js";

/**
 * @param {string} path Of a lesson or a class.
 * @param {RequestOptions} options
 * @param {boolean} [hasProperties]
 */
export function downloadButton(path, options, hasProperties = true) {
  const words = t.report.downloads;
  /** @type {(label: string, part: "gradebook" | "report", query: object) => Element} */
  const fileButton = (label, part, query) =>
    button([icon("download"), label], async () => {
      const asked = { ...options, query: { ...options.query, ...query } };
      const file = await get(`${path}/${part}.csv`, { ...asked, seconds: SECONDS_TO_REPORT });
      saveFile(file, words.files[part]);
    });
  const choose = () =>
    dialog(words.title, [
      h("h3", null, words.gradebook),
      h("p", null, words.gradebookHas),
      div(
        "row",
        fileButton(words.bySurname, "gradebook", { sort: "surname" }),
        fileButton(words.byFirstName, "gradebook", { sort: "first_name" }),
      ),
      hasProperties && [
        h("h3", null, words.detail),
        h("p", null, words.detailHas),
        div("row", fileButton(words.byProperty, "report", { worded: true })),
      ],
    ]);
  return button([icon("download"), words.title], choose, { key: "download" });
}
