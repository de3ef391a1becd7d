// A class's line in a list.

import { h } from "../../core/dom.js";
import { listOf } from "../../core/language.js";
import { icon } from "../../ui/icons.js";
import { listRow } from "../parts/rows.js";
import { t } from "../strings/index.js";

/**
 * @param {Api.SchoolClass} schoolClass
 * @param {Map<string, Api.Person>} [teachers] Given these, it names them.
 */
export function classRow(schoolClass, teachers) {
  const { id, name, school, teacher_ids, pupil_ids, removed_at, school_year } = schoolClass;
  const names = teacher_ids.flatMap((each) => teachers?.get(each)?.name ?? []);
  const picture = h("span", { class: "initial class-emblem" }, icon("people"));
  const chip = removed_at ? t.classes.year(school_year) : t.classes.pupils(pupil_ids.length);
  return listRow(
    { key: id, picture, name, details: [school, listOf(names)], href: `#/admin/classes/${id}` },
    !removed_at && !teacher_ids.length && h("span", { class: "chip wrong" }, t.classes.noTeacher),
    h("span", { class: "chip" }, chip),
  );
}
