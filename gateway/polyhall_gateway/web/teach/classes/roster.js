// A teacher's upload of a roster.

import { get } from "../../core/api.js";
import { heading } from "../../shared/layout.js";
import { importWords } from "../../shared/rosters/import-strings.js";
import { runImport } from "../../shared/rosters/stages.js";
import { linkButton } from "../../ui/controls.js";
import { TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";

/** @type {OpenScreen} */
export async function openRoster({ show, signal }) {
  await runImport({
    me: await get("/v1/me", { signal }),
    question: t.roster.choose,
    onward: ([only, ...more]) =>
      only && !more.length
        ? linkButton(importWords.toClass, `#/teach/classes/${only}`, { class: "primary" })
        : linkButton(importWords.toClasses, "#/teach", { class: "primary" }),
    show: (panel) => show(t.roster.title, heading(t.roster.title, TO_DASHBOARD), panel),
    signal,
  });
}
