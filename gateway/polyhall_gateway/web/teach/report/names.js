// Pupils' names in a report. A name leads to the pupil's page, if they have one.

import { h } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { guestMark } from "../lessons/attendance.js";
import { t } from "../strings/index.js";

/** @typedef {{person_id: string | null, guest_id?: string | null, label: string | null}} Named */

/** @param {Named} pupil */
export function idOf({ person_id, guest_id }) {
  return person_id ?? guest_id ?? "";
}

/** @param {Named} pupil */
export function labelOf({ label }) {
  return label ?? t.guest;
}

/**
 * @param {Named} pupil
 * @param {string | null} classId
 */
function pageOf({ person_id }, classId) {
  return person_id && classId && `#/teach/pupils/${person_id}/report?class=${classId}`;
}

/**
 * For the head of a row.
 * @param {Api.PupilReport} pupil
 * @param {string | null} classId
 */
export function rowName(pupil, classId) {
  const teamMark = pupil.team && h("span", { class: "chip guest-mark" }, t.team);
  const mark = teamMark || (pupil.guest_id && pupil.name && guestMark());
  const href = pageOf(pupil, classId);
  return [href ? h("a", { href }, labelOf(pupil)) : labelOf(pupil), mark && [" ", mark]];
}

/**
 * @param {Named[]} pupils
 * @param {string | null} classId
 */
export function nameList(pupils, classId) {
  const items = pupils.map((pupil) => {
    const [href, label] = [pageOf(pupil, classId), labelOf(pupil)];
    return h("li", null, initial(label), href ? h("a", { href }, label) : label);
  });
  return h("ul", { class: "plain name-list" }, items);
}
