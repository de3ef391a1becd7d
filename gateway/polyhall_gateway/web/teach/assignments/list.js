// Assignments as tiles: on the desk, on a class's page, and all of them a page at a time.

import { looksOnly } from "../../core/account.js";
import { get } from "../../core/api.js";
import { div, focusOn, h } from "../../core/dom.js";
import { heading, tileContent, tileSection } from "../../shared/layout.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toDashboard } from "../layout.js";
import { activityArt, dueOf, titleOf } from "./describing.js";
import { t } from "./strings.js";

const LATEST = 8;
const PAGE = 48;

/**
 * For the desk: the latest that are open.
 * @param {AbortSignal} signal
 */
export async function deskAssignments(signal) {
  /** @type {[Api.AssignmentList, Api.AssignmentList]} */
  const [open, any] = await Promise.all([
    get("/v1/assignments", { query: { open: true, limit: LATEST }, signal }),
    get("/v1/assignments", { query: { limit: LATEST }, signal }),
  ]);
  const tiles = open.assignments.map((each) => assignmentTile(each, each.class_name));
  const hasOthers = any.next_cursor || any.assignments.length > tiles.length;
  return [tileSection(t.assignments, [...tiles, addTile("")]), hasOthers && allLink("")];
}

/**
 * For a class's page: its latest. Gives a function that draws them.
 * @param {string} classId
 * @param {AbortSignal} signal
 */
export async function classAssignments(classId, signal) {
  const query = { class_id: classId, limit: LATEST };
  /** @type {Api.AssignmentList} */
  const { assignments, next_cursor } = await get("/v1/assignments", { query, signal });
  return (/** @type {boolean} */ mayAdd) => {
    const tiles = assignments.map((each) => assignmentTile(each));
    if (mayAdd) tiles.push(addTile(`?class=${classId}`));
    return [tileSection(t.assignments, tiles, t.none), next_cursor && allLink(`?class=${classId}`)];
  };
}

/** @type {OpenScreen} */
export async function openAssignments(screen) {
  const { signal } = screen;
  const classId = screen.query.get("class") ?? undefined;
  const schoolClass =
    classId && (await get(`/v1/classes/${encodeURIComponent(classId)}`, { signal }));
  const mayAdd = !looksOnly() && !schoolClass?.removed_at;
  const form = `#/teach/new-assignment${schoolClass ? `?class=${schoolClass.id}` : ""}`;
  /** @type {Api.Assignment[]} */
  const shown = [];

  /** @param {string | null} cursor */
  async function showPage(cursor) {
    const query = { class_id: classId, limit: PAGE, cursor };
    /** @type {Api.AssignmentList} */
    const { assignments, next_cursor } = await get("/v1/assignments", { query, signal });
    const firstNew = shown.length + 1;
    shown.push(...assignments);
    const tiles = shown.map((each) => assignmentTile(each, classId ? "" : each.class_name));
    const items = tiles.map((tile) => h("li", null, tile));
    const older = next_cursor && button(t.older, () => showPage(next_cursor));
    screen.show(
      t.all,
      heading(
        t.all,
        schoolClass ? [schoolClass.name, `#/teach/classes/${schoolClass.id}`] : toDashboard(),
        mayAdd && linkButton([icon("plus"), t.add], form, { class: "primary" }),
      ),
      div("tile-section all-assignments", h("ul", { class: "tiles" }, items)),
      !items.length && h("p", null, t.none),
      older && div("row more", older),
    );
    if (cursor) focusOn(`.all-assignments li:nth-child(${firstNew}) a`);
  }
  await showPage(null);
}

/** @param {Pick<Api.Assignment, "finished" | "assigned">} assignment */
export function finishedBar({ finished, assigned }) {
  const style = { width: `${(100 * finished) / Math.max(assigned, 1)}%` };
  return h("span", { class: "finished-bar", "aria-hidden": true }, h("span", { style }));
}

/**
 * @param {Api.Assignment} assignment
 * @param {string} [className]
 */
function assignmentTile(assignment, className) {
  const { id, game, closed_at, finished, assigned } = assignment;
  const when = closed_at ? t.closed : dueOf(assignment);
  const count = [t.finishedOf(finished, assigned), finishedBar(assignment)];
  const face = tileContent(activityArt(game), titleOf(assignment), className, when, count);
  return h("a", { class: "panel tile assignment", href: `#/teach/assignments/${id}` }, face);
}

/** @param {string} query */
const addTile = (query) =>
  h("a", { class: "tile add-tile", href: `#/teach/new-assignment${query}` }, icon("plus"), t.add);

/** @param {string} query */
const allLink = (query) => div("row more", linkButton(t.all, `#/teach/assignments${query}`));
