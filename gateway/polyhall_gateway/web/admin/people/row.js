// A person's line in a list.

import { h } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { listRow } from "../parts/rows.js";
import { t } from "../strings/index.js";

/**
 * @param {Api.Person} person
 * @param {Child[]} tools
 */
export function personRow(person, ...tools) {
  return listRow({ ...faceOf(person), href: `#/admin/people/${person.id}` }, tools);
}

/** @param {Api.Person} person */
export function faceOf({ id, name, label, email, username, source_id }) {
  const details = [email || username, source_id && t.person.schoolsOwnId(source_id)];
  return { key: id, picture: initial(name), name: label || name, details };
}

/** @param {Api.Person} person */
export function roleChips({ role, removed_at, can_sign_in }) {
  const trouble = removed_at ? t.person.removed : !can_sign_in && t.person.barred;
  return [
    trouble && h("span", { class: "chip wrong" }, trouble),
    h("span", { class: ["chip", `role-${role}`] }, t.roles[role].one),
  ];
}
