// Renaming, archiving and reopening a class, or who can.

import { looksOnly } from "../../core/account.js";
import { request } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { ask, nameField } from "../../ui/asking.js";
import { button, confirmed } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { dayOf } from "../layout.js";
import { t } from "../strings/index.js";
import { ownSubstitution } from "./rights.js";

/** @import { Reload } from "./class.js" */

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Api.LessonSummary[]} lessons
 * @param {Reload} reload
 */
export function keepingPanel(schoolClass, lessons, reload) {
  const { id, name, editable, from_roster } = schoolClass;

  async function rename() {
    const renamed = await ask(
      { title: t.keeping.renameTitle, yes: t.save },
      () => nameField(t.keeping.name, name),
      (values) => request("PATCH", `/v1/classes/${id}`, { body: { name: values.name.trim() } }),
    );
    if (renamed) await reload();
  }
  async function archive() {
    const means = t.keeping.archiveMeans(lessons.some(({ status }) => status !== "ended"));
    if (!(await confirmed(t.keeping.archiveTitle(name), means, t.keeping.archive))) return;
    await request("DELETE", `/v1/classes/${id}`);
    await reload();
    scrollTo(0, 0);
    toast(t.keeping.archived(name));
  }

  let note = from_roster ? t.keeping.fromRoster : t.keeping.someoneElses;
  if (editable) note = from_roster ? t.keeping.importUndoes : t.keeping.yours;
  else if (ownSubstitution(schoolClass)) note = t.keeping.lent;
  return section(
    "panel stack",
    t.keeping.title,
    h("p", { class: "soft" }, note),
    editable && div("row", button(t.keeping.rename, rename), button(t.keeping.archive, archive)),
  );
}

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Reload} reload
 */
export function archivedNotice({ id, name, removed_at, editable, from_roster }, reload) {
  async function reopen() {
    const means = t.keeping.reopenMeans(from_roster);
    if (!(await confirmed(t.keeping.reopenTitle(name), means, t.keeping.reopen))) return;
    await request("PATCH", `/v1/classes/${id}`, { body: { restore: true } });
    await reload();
    toast(t.keeping.reopened(name));
  }
  const sentences = [t.keeping.stillThere, !editable && !looksOnly() && t.keeping.adminReopens];
  return h(
    "section",
    { class: "panel row spread archived-notice", key: "archived" },
    h(
      "p",
      null,
      h("strong", null, t.keeping.archivedOn(dayOf(removed_at ?? ""))),
      sentences.filter(Boolean).join(" "),
    ),
    editable && button([icon("undo"), t.keeping.reopen], reopen),
  );
}
