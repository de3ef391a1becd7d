// Classes as tiles.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { everyPage } from "../../core/lists.js";
import { tileContent } from "../../shared/layout.js";
import { icon } from "../../ui/icons.js";
import { dayOf } from "../layout.js";
import { t } from "../strings/index.js";
import { lastMoment, ownSubstitution } from "./rights.js";

const COLLATOR = new Intl.Collator(language, { numeric: true });
const MOST_CLASSES_OF_OTHERS = 12;

/** @type {(one: Api.SchoolClass, other: Api.SchoolClass) => number} */
export const byName = (one, other) => COLLATOR.compare(one.name, other.name);

/**
 * In the order of their names.
 * @param {AbortSignal} signal
 * @param {import("../../core/api.js").Query} [query]
 * @returns {Promise<Api.SchoolClass[]>}
 */
export async function listClasses(signal, query) {
  const classes = await everyPage("/v1/classes", "classes", { query, signal });
  return classes.sort(byName);
}

/**
 * An admin sees every class. Of more than a few, they are shown only those that they teach.
 * @param {Api.Me} me
 * @param {AbortSignal} signal
 * @param {import("../../core/api.js").Query} [query]
 */
export async function hasTooManyClasses({ scopes }, signal, query) {
  if (!scopes.includes("admin")) return false;
  const few = { ...query, limit: MOST_CLASSES_OF_OTHERS };
  return (await get("/v1/classes", { query: few, signal })).next_cursor !== null;
}

/**
 * @param {Api.SchoolClass} schoolClass
 * @param {string} [note] Shown in place of its school.
 */
export function classTile(schoolClass, note = schoolClass.school) {
  const { id, name, pupil_ids, removed_at } = schoolClass;
  const picture = h("span", { class: ["tile-emblem", removed_at && "archived"] }, icon("people"));
  const size = removed_at ? t.archive.on(dayOf(removed_at)) : t.pupils(pupil_ids.length);
  const lent = ownSubstitution(schoolClass);
  const until = lent && t.cover.until(dayOf(lastMoment(lent.until)));
  const face = tileContent(picture, name, size, note, until);
  return h("a", { class: "panel tile", href: `#/teach/classes/${id}` }, face);
}

/** @param {number | null} year The one in which it ends. */
export function yearName(year) {
  return year ? `${year - 1}–${String(year).slice(2)}` : t.archive.earlier;
}
