// The form of a class's name and school.

import { h } from "../../core/dom.js";
import { ask, nameField } from "../../ui/asking.js";
import { field, menu } from "../../ui/controls.js";
import { listSchools } from "../parts/names.js";
import { t } from "../strings/index.js";

/**
 * @param {{title: string, yes: string}} labels
 * @param {Partial<Api.SchoolClass>} schoolClass
 * @param {AbortSignal} signal
 * @param {(changes: object) => Promise<Api.ClassDetail>} send
 */
export async function askForDetails(labels, schoolClass, signal, send) {
  const schools = await listSchools(signal);
  const options = [["", t.classes.noSchool], ...schools.map(({ id, name }) => [id, name])];
  const was = schoolClass.school_id ?? "";
  const fields = () => [
    schoolClass.from_roster && h("p", { class: "notice" }, t.classes.fromRoster),
    nameField(t.classes.name, schoolClass.name),
    schools.length > 0 && field(t.classes.school, menu(options, { name: "school" }, was)),
  ];
  return ask(labels, fields, ({ name, school = was }) => {
    const isKept = schoolClass.id && school === was;
    return send({ name: name.trim(), school_id: isKept ? undefined : school });
  });
}
