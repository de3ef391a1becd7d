// The form of a person's name, address and role.

import { get, Problem } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { ask, nameField } from "../../ui/asking.js";
import { choicesFor, field } from "../../ui/controls.js";
import { reasonFor } from "../../ui/notices.js";
import { listSchools } from "../parts/names.js";
import { t } from "../strings/index.js";

/** @type {Api.PersonRole[]} */
export const ROLES = ["pupil", "teacher", "principal", "admin", "staff"];

/**
 * Sends only what was changed, so that it undoes nothing that a colleague did meanwhile.
 * @param {{title: string, yes: string, isSelf?: boolean, wanted?: Api.PersonRole}} options
 *   `wanted` is the role to start from, if not the one that they have.
 * @param {Partial<Api.Person> & {role: Api.PersonRole}} person
 * @param {AbortSignal} signal
 * @param {(changes: object) => Promise<Api.Person>} send
 */
export async function askForDetails({ isSelf, wanted, ...labels }, person, signal, send) {
  const schools = await listSchools(signal);
  const answers = { role: wanted ?? person.role };
  const schoolIds = new Set(person.school_ids?.filter((id) => schools.some((s) => s.id === id)));
  const roles = ROLES.filter((role) => role !== "staff" || (person.id && person.role !== "pupil"));

  /** @param {() => void} changed */
  const fields = (changed) => [
    person.from_roster && h("p", { class: "notice" }, t.details.fromRoster),
    nameField(t.details.name, person.name),
    field(
      t.details.email,
      h("input", { name: "email", value: person.email, ...EMAIL_RULES }),
      t.details.emailHelp,
    ),
    isSelf
      ? h("p", { class: "soft" }, t.details.ownRole)
      : [
          choicesFor(answers, changed)("role", t.details.role, roles, (role) => t.roles[role].one),
          h("p", { class: "soft", key: "may" }, t.roles[answers.role].may),
        ],
    answers.role === "principal" && schoolTicks(schools, schoolIds),
    person.id && answers.role !== person.role && roleChangeNotice(person, answers.role),
  ];

  return ask({ ...labels, explain }, fields, async ({ name, email }) => {
    const isPrincipal = answers.role === "principal";
    if (isPrincipal && !schoolIds.size) throw new NoSchoolChosen();
    return send({
      name: name.trim() === person.name ? undefined : name.trim(),
      email: email.trim() === person.email ? undefined : email.trim(),
      role: person.id && answers.role === person.role ? undefined : answers.role,
      school_ids: isPrincipal ? [...schoolIds] : undefined,
    });
  });
}

/** The server's own rule. `type="email"` would turn an accented domain into another address. */
export const EMAIL_RULES = {
  inputmode: "email",
  pattern: "\\s*[^@\\s]+@[^@\\s]+\\s*",
  maxlength: 256,
  autocomplete: "off",
};

class NoSchoolChosen extends Error {}

/** @param {unknown} error */
async function explain(error) {
  if (error instanceof NoSchoolChosen) return t.details.chooseSchool;
  if (!(error instanceof Problem && error.reason === "email_taken")) return reasonFor(error);
  const id = error.values.person_id;
  const other = await get(`/v1/people/${id}`);
  return [t.details.emailTaken, " ", h("a", { href: `#/admin/people/${id}` }, other.name)];
}

/**
 * @param {Api.School[]} schools
 * @param {Set<string>} chosen
 */
function schoolTicks(schools, chosen) {
  const ticks = schools.map(({ id, name }) => {
    const onchange = () => chosen.delete(id) || chosen.add(id);
    const box = h("input", { type: "checkbox", checked: chosen.has(id), onchange });
    return h("label", { class: "tick", key: id }, box, name);
  });
  const none = h("a", { href: "#/admin/schools" }, t.details.noSchools);
  return h(
    "fieldset",
    { key: "schools" },
    h("legend", null, t.details.schools),
    h("div", { class: "ticks" }, ticks.length ? ticks : none),
  );
}

/**
 * @param {Partial<Api.Person>} person
 * @param {Api.PersonRole} role
 */
function roleChangeNotice(person, role) {
  const keepsClasses = [person.role, role].every((each) => each === "teacher" || each === "admin");
  const leaves = !keepsClasses && Boolean(person.class_ids?.length);
  const text = [t.details.badgeEnds, leaves && t.details.leavesClasses].filter(Boolean).join(" ");
  return h("p", { class: "notice", key: "change" }, text);
}
