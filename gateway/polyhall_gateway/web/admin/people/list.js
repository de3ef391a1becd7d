// The district's people, found by name.

import { post } from "../../core/api.js";
import { div } from "../../core/dom.js";
import { go } from "../../core/router.js";
import { tab } from "../../core/storage.js";
import { heading } from "../../shared/layout.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { isAdmin } from "../frame.js";
import { filterLinks, listRow, rowList } from "../parts/rows.js";
import { t } from "../strings/index.js";
import { askForDetails, ROLES } from "./details.js";
import { PeopleFinder } from "./finder.js";
import { roleChips } from "./row.js";

const MOST_BADGES = 100;

/** @type {OpenAdminScreen} */
export async function openPeople(screen, _, me) {
  const { signal } = screen;
  const show = screen.query.get("show") ?? "";
  const role = ROLES.find((each) => each === show);
  const query = { role, removed: show === "removed" || null };
  const finder = new PeopleFinder({ query, signal }, draw);

  const filters = [
    ["", t.people.everyone],
    ...ROLES.map((each) => [each, t.roles[each].many]),
    ["removed", t.people.removed],
  ].map(([value, text]) => ({
    text,
    href: `#/admin/people${value && `?show=${value}`}`,
    isChosen: value === show,
  }));

  function badgesLink() {
    const ids = finder.items.filter((person) => person.can_sign_in).map(({ id }) => id);
    const isStaff = role === "teacher" || role === "principal";
    const isOffered = isStaff && ids.length > 0 && ids.length <= MOST_BADGES;
    return isOffered && linkButton(t.people.badges(ids.length), `#/admin/people/${ids}/badge`);
  }

  /** @param {Api.Person} person */
  const rowOf = (person) =>
    listRow({ ...finder.faceOf(person), href: `#/admin/people/${person.id}` }, roleChips(person));

  function draw() {
    // The search waits for Back, but is kept out of the browser's history: it is a child's name.
    tab.set("people-search", finder.found || null);
    const add = () => addPerson(role ?? "teacher", signal);
    screen.show(
      t.people.title,
      heading(
        t.people.title,
        null,
        isAdmin(me) && [
          badgesLink(),
          button([icon("plus"), t.people.add], add, { class: "primary", key: "add" }),
        ],
      ),
      div(
        "panel stack",
        finder.box(t.people.search),
        filterLinks(t.people.filters, filters),
        rowList(finder.items.map(rowOf)),
        finder.footer(t.people.count, t.people.none),
      ),
    );
  }

  if (!screen.query.has("all")) finder.text = tab.get("people-search") ?? "";
  await finder.find();
}

/**
 * Asks who they are, and goes to their page.
 * @param {Api.PersonRole} role
 * @param {AbortSignal} signal
 */
export async function addPerson(role, signal) {
  const labels = { title: t.people.add, yes: t.add };
  const added = await askForDetails(labels, { role }, signal, (body) => post("/v1/people", body));
  if (!added || signal.aborted) return;
  tab.set("people-search", null);
  go(`#/admin/people/${added.id}`);
}
