// A class's pupils: adding, renaming and removing them, and those who have left.

import { looksOnly } from "../../core/account.js";
import { post, request } from "../../core/api.js";
import { div, focusOn, h, section } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { ask, nameField } from "../../ui/asking.js";
import { button, confirmed, dialog, form, linkButton, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce, guarded, toast } from "../../ui/notices.js";
import { dayOf } from "../layout.js";
import { t } from "../strings/index.js";
import { mayAddTo } from "./rights.js";

/** @import { Reload } from "./class.js" */

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Reload} reload
 */
export function pupilsPanel(schoolClass, reload) {
  const { id, pupils, former_pupils, removed_at } = schoolClass;
  const roll = removed_at ? former_pupils.filter(({ left_at }) => left_at === removed_at) : pupils;
  const leavers = former_pupils.filter(({ left_at }) => left_at !== removed_at);
  const isRun = !removed_at && !looksOnly();

  /** @param {Api.Person | Api.FormerMember} pupil */
  function nameTag(pupil) {
    const face = [initial(pupil.name), h("span", null, pupil.label, whichOne(pupil))];
    if (!(isRun && "role" in pupil)) return h("a", { href: workAddress(id, pupil) }, face);
    const onclick = guarded(() => showPupil(schoolClass, pupil, reload));
    return h("button", { type: "button", "data-pupil": pupil.id, onclick }, face);
  }

  const none = isRun ? t.pupil.none : t.pupil.noneListed;
  const hasNamesakes = roll.some(({ name, label }) => label !== name);
  const mayChange = isRun && (schoolClass.editable || pupils.some(({ editable }) => editable));
  const notes = [mayChange ? t.pupil.how : t.pupil.howToRead, hasNamesakes && t.pupil.namesakes];
  return section(
    "panel stack",
    removed_at && !roll.length ? t.pupil.title : t.pupils(roll.length),
    h("p", { class: "soft" }, roll.length ? notes.filter(Boolean).join(" ") : none),
    h(
      "ul",
      { class: "plain pupil-list" },
      roll.map((pupil) => h("li", { key: pupil.id }, nameTag(pupil))),
    ),
    mayAddTo(schoolClass) && addingForm(schoolClass, reload),
    leavers.length > 0 &&
      h(
        "details",
        { class: "leavers", key: "leavers" },
        h("summary", null, t.pupil.leavers(leavers.length)),
        h(
          "ul",
          { class: "plain member-rows" },
          leavers.map((pupil) => leaverRow(schoolClass, pupil, reload)),
        ),
      ),
  );
}

/**
 * What the school knows a namesake by. It is for the teacher's eyes, and so is no part of a label.
 * @param {Api.Person | Api.FormerMember} pupil
 */
function whichOne(pupil) {
  const known = "role" in pupil && (pupil.email || pupil.username || pupil.source_id);
  return pupil.label !== pupil.name && known && h("small", null, known);
}

/** @type {(classId: string, pupil: {id: string}) => string} */
const workAddress = (classId, { id }) => `#/teach/pupils/${id}?class=${classId}`;

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Reload} reload
 */
function addingForm({ id, pupils }, reload) {
  /** @param {Record<string, string>} values */
  async function add({ name }) {
    /** @type {Api.Person} */
    const pupil = await post("/v1/people", { name: name.trim(), class_ids: [id] });
    await reload();
    if (pupil.label === pupil.name) announce(t.pupil.added(pupil.label));
    else toast(t.pupil.addedNamesake(pupil.name, pupil.label));
    focusOn(".adding input");
  }
  return form(
    add,
    // A new key empties the field.
    { class: "row adding", key: pupils.length },
    nameField(t.pupil.newName),
    submitButton([icon("plus"), t.add], { class: "button" }),
  );
}

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Api.Person} pupil
 * @param {Reload} reload
 */
async function showPupil(schoolClass, pupil, reload) {
  /** @type {(text: string, task: () => Promise<void>) => Element} */
  const choice = (text, task) =>
    button(text, ({ currentTarget }) => {
      /** @type {Element} */ (currentTarget).closest("dialog")?.close();
      return task();
    });
  const mayRemove = pupil.editable || schoolClass.editable;
  const known = [pupil.email, pupil.source_id && t.pupil.number(pupil.source_id)].filter(Boolean);
  await dialog(pupil.label, [
    known.length > 0 && h("p", { class: "soft" }, known.join(" · ")),
    div(
      "row",
      linkButton([icon("play"), t.pupil.work], workAddress(schoolClass.id, pupil)),
      pupil.editable && choice(t.pupil.rename, () => rename(pupil, reload)),
      mayRemove && choice(t.pupil.remove, () => remove(schoolClass, pupil, reload)),
    ),
    keeperNote(pupil, mayRemove),
  ]);
}

/**
 * @param {Api.Person} pupil
 * @param {boolean} mayRemove
 */
function keeperNote({ editable, from_roster }, mayRemove) {
  if (editable) return from_roster && h("p", null, t.pupil.importUndoes);
  return h("p", null, (from_roster ? t.pupil.fromRoster : t.pupil.someoneElses)(mayRemove));
}

/**
 * @param {Api.Person} pupil
 * @param {Reload} reload
 */
async function rename({ id, name, label }, reload) {
  /** @type {Api.Person | null} */
  const renamed = await ask(
    { title: t.pupil.renameTitle(label), yes: t.save },
    () => [nameField(t.pupil.name, name), h("p", { class: "soft" }, t.pupil.renameMeans)],
    (values) => request("PATCH", `/v1/people/${id}`, { body: { name: values.name.trim() } }),
  );
  if (!renamed) return;
  await reload();
  announce(t.pupil.renamed(renamed.label));
  focusOn(`[data-pupil="${id}"]`);
}

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Api.Person} pupil
 * @param {Reload} reload
 */
async function remove(schoolClass, pupil, reload) {
  const means = t.pupil.removeMeans(pupil.editable && !pupil.from_roster);
  if (!(await confirmed(t.pupil.removeTitle(pupil.label), means, t.pupil.remove))) return;
  await request("DELETE", `/v1/classes/${schoolClass.id}/pupils/${pupil.id}`);
  await reload();
  toast(t.pupil.removed(pupil.label));
}

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Api.FormerMember} pupil
 * @param {Reload} reload
 */
function leaverRow(schoolClass, pupil, reload) {
  async function putBack() {
    const body = { restore: true, add_class_ids: [schoolClass.id] };
    await request("PATCH", `/v1/people/${pupil.id}`, { body });
    await reload();
    toast(t.pupil.isBack(pupil.label));
  }
  const link = h("a", { href: workAddress(schoolClass.id, pupil) }, pupil.label);
  const attributes = { class: "small", "aria-label": `${t.pupil.putBack}: ${pupil.label}` };
  return h(
    "li",
    { key: pupil.id },
    h("span", null, link, h("small", null, t.pupil.leftOn(dayOf(pupil.left_at)))),
    pupil.editable && mayAddTo(schoolClass) && button(t.pupil.putBack, putBack, attributes),
  );
}
