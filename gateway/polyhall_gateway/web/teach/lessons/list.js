// Lessons, newest first: the latest on the desk, and all of them a page at a time.

import { account } from "../../core/account.js";
import { get } from "../../core/api.js";
import { div, focusOn, h } from "../../core/dom.js";
import { unlessRefused } from "../../core/game-access.js";
import { savedLessons } from "../../core/saved-tokens.js";
import { heading, tileSection } from "../../shared/layout.js";
import { button, linkButton } from "../../ui/controls.js";
import { lessonTile, toDashboard } from "../layout.js";
import { t } from "../strings/index.js";

/** @typedef {{tiles: Element[], next: string | null}} Page */

const LATEST = 12;
const PAGE = 48;

/**
 * For the desk: the latest, if there are any, and the way to the rest.
 * @param {AbortSignal} signal
 * @param {Api.SchoolClass[]} classes
 */
export async function latestLessons(signal, classes) {
  const { tiles, next } = await lessonReader(signal, undefined, classes)(LATEST, null);
  return [tiles.length > 0 && tileSection(t.dashboard.lessons, tiles), next && allLessonsLink()];
}

/** @param {string} [classId] */
export function allLessonsLink(classId) {
  const address = `#/teach/lessons${classId ? `?class=${classId}` : ""}`;
  return div("row more", linkButton(t.lessonList.all, address));
}

/** @type {OpenScreen} */
export async function openLessons(screen) {
  const classId = screen.query.get("class") ?? undefined;
  const path = `/v1/classes/${encodeURIComponent(classId ?? "")}`;
  const schoolClass = classId && (await get(path, { signal: screen.signal }));
  const read = lessonReader(screen.signal, classId);
  /** @type {Element[]} */
  const items = [];

  /** @param {string | null} cursor */
  async function showPage(cursor) {
    const { tiles, next } = await read(PAGE, cursor);
    const firstNew = items.length + 1;
    items.push(...tiles.map((tile) => h("li", null, tile)));
    screen.show(
      t.lessonList.all,
      heading(
        t.lessonList.all,
        schoolClass ? [schoolClass.name, `#/teach/classes/${schoolClass.id}`] : toDashboard(),
      ),
      div("tile-section all-lessons", h("ul", { class: "tiles" }, items)),
      !items.length && h("p", null, t.schoolClass.noLessons),
      next &&
        div(
          "row more",
          button(t.lessonList.more, () => showPage(next)),
        ),
    );
    if (cursor) focusOn(`.all-lessons li:nth-child(${firstNew}) a`);
  }
  await showPage(null);
}

/**
 * @param {AbortSignal} signal
 * @param {string} [classId]
 * @param {Api.SchoolClass[]} [known]
 * @returns {(limit: number, cursor: string | null) => Promise<Page>}
 */
function lessonReader(signal, classId, known = []) {
  if (!account()) return savedPage;
  /** @type {Map<string, Promise<{name: string} | null>>} Any other is asked for, once. */
  const classes = new Map(known.map((each) => [each.id, Promise.resolve(each)]));

  /** @param {Api.LessonSummary} lesson */
  async function tileOf(lesson) {
    const id = classId ? null : lesson.class_id;
    if (id && !classes.has(id))
      classes.set(id, unlessRefused(get(`/v1/classes/${id}`, { signal })));
    const notes = [id && (await classes.get(id))?.name, t.lesson.statuses[lesson.status]];
    return lessonTile(lesson, notes.filter(Boolean).join(" · "));
  }

  return async (limit, cursor) => {
    /** @type {Api.LessonList} */
    const page = await get("/v1/lessons", { query: { class_id: classId, limit, cursor }, signal });
    return { tiles: await Promise.all(page.lessons.map(tileOf)), next: page.next_cursor };
  };
}

/** @type {(limit: number, cursor: string | null) => Promise<Page>} */
async function savedPage(limit, cursor) {
  const [all, end] = [savedLessons.all(), Number(cursor) + limit];
  const tiles = all.slice(Number(cursor), end).map((lesson) => lessonTile(lesson));
  return { tiles, next: end < all.length ? String(end) : null };
}
