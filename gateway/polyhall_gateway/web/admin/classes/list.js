// The district's classes, found by name or school. Archived ones are apart.

import { post } from "../../core/api.js";
import { div } from "../../core/dom.js";
import { go } from "../../core/router.js";
import { tab } from "../../core/storage.js";
import { heading } from "../../shared/layout.js";
import { button, menu } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { isAdmin } from "../frame.js";
import { Finder } from "../parts/finder.js";
import { learn, listSchools } from "../parts/names.js";
import { filterLinks, rowList } from "../parts/rows.js";
import { t } from "../strings/index.js";
import { askForDetails } from "./details.js";
import { classRow } from "./row.js";

const CLASSES_AT_ONCE = 200;

/** @type {OpenAdminScreen} */
export async function openClasses(screen, _, me) {
  const { signal } = screen;
  const [isArchive, schoolId] = [screen.query.has("archived"), screen.query.get("school") ?? ""];
  const schools = await listSchools(signal);
  const query = { removed: isArchive || null, school_id: schoolId || null };
  /** @type {Map<string, Api.Person>} */
  const teachers = new Map();
  /** @type {Finder<Api.SchoolClass>} */
  const finder = new Finder("classes", { query, most: CLASSES_AT_ONCE, signal }, async () => {
    const ids = finder.items.flatMap((each) => each.teacher_ids);
    await learn(teachers, "people", ids, signal);
    draw();
  });

  const filters = [false, true].map((archived) => ({
    text: archived ? t.classes.archived : t.classes.current,
    href: addressOf(archived, schoolId),
    isChosen: archived === isArchive,
  }));
  const schoolMenu = () => {
    const options = [["", t.classes.everySchool], ...schools.map(({ id, name }) => [id, name])];
    const onchange = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
      go(addressOf(isArchive, event.currentTarget.value));
    return menu(options, { "aria-label": t.classes.school, onchange }, schoolId);
  };

  function draw() {
    tab.set("class-search", finder.found || null);
    const add = () => addClass(schoolId, signal);
    screen.show(
      t.classes.title,
      heading(
        t.classes.title,
        null,
        isAdmin(me) && button([icon("plus"), t.classes.add], add, { class: "primary" }),
      ),
      div(
        "panel stack",
        finder.box(t.classes.search),
        div(
          "row spread",
          filterLinks(t.classes.filters, filters),
          (schools.length > 1 || schoolId) && schoolMenu(),
        ),
        rowList(finder.items.map((each) => classRow(each, teachers))),
        finder.footer(t.classes.count, isArchive ? t.classes.noneArchived : t.classes.none),
      ),
    );
  }

  finder.text = tab.get("class-search") ?? "";
  await finder.find();
}

/**
 * Asks for its name, and goes to its page.
 * @param {string} school_id
 * @param {AbortSignal} signal
 */
export async function addClass(school_id, signal) {
  const labels = { title: t.classes.add, yes: t.add };
  const send = (/** @type {object} */ body) => post("/v1/classes", body);
  const added = await askForDetails(labels, { school_id }, signal, send);
  if (!added || signal.aborted) return;
  tab.set("class-search", null);
  go(`#/admin/classes/${added.id}`);
}

/**
 * @param {boolean} isArchive
 * @param {string} schoolId
 */
function addressOf(isArchive, schoolId) {
  const parts = [isArchive && "archived", schoolId && `school=${encodeURIComponent(schoolId)}`];
  const query = parts.filter(Boolean).join("&");
  return `#/admin/classes${query && `?${query}`}`;
}
