// One class: its teachers and pupils, and closing it.

import { get, post, request } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { everyPage } from "../../core/lists.js";
import { dateOf, heading, initial } from "../../shared/layout.js";
import { button, confirmed, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { isAdmin } from "../frame.js";
import { listRow, rowList } from "../parts/rows.js";
import { pickPeople } from "../people/picker.js";
import { personRow } from "../people/row.js";
import { t } from "../strings/index.js";
import { askForDetails } from "./details.js";

/** @typedef {"teacher" | "pupil"} Side */

/** @type {OpenAdminScreen} */
export async function openClass(screen, id, me) {
  const { signal } = screen;
  const [path, words, mayChange] = [`/v1/classes/${id}`, t.schoolClass, isAdmin(me)];
  /** @type {Api.ClassDetail} */
  let room = await get(path, { signal });
  /** @type {Promise<unknown>} */
  let lastChange = Promise.resolve();

  /**
   * A list of members is sent whole, so each change waits for the last, and reads the class anew.
   * @param {(latest: Api.ClassDetail) => Promise<unknown>} act
   */
  function inTurn(act) {
    const change = lastChange.then(async () => {
      await act(await get(path));
      room = await get(path, { signal });
      draw();
    });
    lastChange = change.catch(() => {});
    return change;
  }
  const patch = (/** @type {object} */ body) => request("PATCH", path, { body });
  /** @type {(side: Side, edit: (ids: string[]) => string[]) => Promise<void>} */
  const changeMembers = (side, edit) =>
    inTurn((latest) => patch({ [`${side}_ids`]: edit(latest[`${side}_ids`]) }));

  /** @param {Side} side */
  async function addMembers(side) {
    const admins = { query: { role: "admin" }, signal };
    await pickPeople({
      title: words[side].add,
      role: side,
      also: side === "teacher" ? await everyPage("/v1/people", "people", admins) : [],
      isIn: (personId) => room[`${side}_ids`].includes(personId),
      add: (person) => changeMembers(side, (ids) => [...new Set([...ids, person.id])]),
      addNew: (name) =>
        inTurn(() => post("/v1/people", { name, role: side, class_ids: [room.id] })),
      signal,
    });
  }

  /** @type {(side: Side, person: Api.Person) => Element} */
  function memberRow(side, person) {
    const name = person.label || person.name;
    const until = room.substitutes.find(({ person_id }) => person_id === person.id)?.until;
    async function takeOut() {
      const does = [words[side].outDoes, room.from_roster && words.importBringsBack];
      const question = words.takeOutFor(name, room.name);
      if (!(await confirmed(question, does.filter(Boolean).join(" "), words.takeOut))) return;
      await changeMembers(side, (ids) => ids.filter((each) => each !== person.id));
    }
    const look = { class: "quiet small", "aria-label": `${words.takeOut}: ${name}` };
    return personRow(
      person,
      until && h("span", { class: "chip" }, words.until(dateOf(until))),
      mayChange && button(words.takeOut, takeOut, look),
    );
  }

  /** @param {Side} side */
  function members(side) {
    const rows = room.removed_at
      ? room[`former_${side}s`].map((member) => formerRow(member, room))
      : room[`${side}s`].map((person) => memberRow(side, person));
    const isOpen = mayChange && !room.removed_at;
    return section(
      `panel stack ${side}s`,
      [t.roles[side].many, " ", h("span", { class: "chip" }, rows.length)],
      rowList(rows) || h("p", { class: "soft" }, words[side].none),
      isOpen &&
        div(
          "row",
          button([icon("plus"), words[side].add], () => addMembers(side), {
            class: !rows.length && "primary",
          }),
        ),
    );
  }

  async function edit() {
    const labels = { title: words.editFor(room.name), yes: t.save };
    if (await askForDetails(labels, room, signal, patch)) await inTurn(async () => toast(t.saved));
  }
  async function close() {
    const does = [words.closeDoes, room.from_roster && words.importReopens].filter(Boolean);
    if (!(await confirmed(words.closeFor(room.name), does.join(" "), words.close))) return;
    await inTurn(async (latest) => latest.removed_at || request("DELETE", path));
  }

  function draw() {
    const { name, school, removed_at, school_year } = room;
    const list = removed_at ? "#/admin/classes?archived" : "#/admin/classes";
    const reopen = () => inTurn(() => patch({ restore: true }));
    screen.show(
      name,
      heading(
        name,
        [t.classes.title, list],
        linkButton(words.lessons, `#/teach/classes/${id}`),
        mayChange && !removed_at && button(t.person.edit, edit),
      ),
      school && h("p", { class: "soft subtitle" }, school),
      removed_at &&
        section(
          "panel stack removed",
          words.archived(t.classes.year(school_year)),
          h("p", null, words.archivedSince(dateOf(removed_at))),
          mayChange && div("row", button(words.reopen, reopen, { class: "primary" })),
        ),
      div("columns", members("teacher"), members("pupil")),
      mayChange && !removed_at && div("row end", button(words.close, close, { class: "quiet" })),
    );
  }
  draw();
}

/**
 * @param {Api.FormerMember} member
 * @param {Api.ClassDetail} room
 */
function formerRow({ id, name, label, left_at }, room) {
  const details = [left_at !== room.removed_at && t.schoolClass.leftOn(dateOf(left_at))];
  const href = `#/admin/people/${id}`;
  return listRow({ key: id, picture: initial(name), name: label || name, details, href });
}
