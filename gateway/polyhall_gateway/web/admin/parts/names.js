// Looks up what ids stand for, many in one request.

import { everyPage } from "../../core/lists.js";
import { byName } from "./finder.js";

const IDS_AT_ONCE = 100;

/**
 * Those that still exist, removed or not, by id.
 * @template {"people" | "classes"} List
 * @param {List} list
 * @param {string[]} ids
 * @param {AbortSignal} signal
 * @returns {Promise<Map<string, List extends "people" ? Api.Person : Api.SchoolClass>>}
 */
export async function lookUp(list, ids, signal) {
  const wanted = [...new Set(ids)];
  const requests = [];
  while (wanted.length) {
    const query = new URLSearchParams(wanted.splice(0, IDS_AT_ONCE).map((id) => ["id", id]));
    requests.push(everyPage(`/v1/${list}?${query}`, list, { signal }));
  }
  return new Map((await Promise.all(requests)).flat().map((item) => [item.id, item]));
}

/**
 * Adds to `known` those that it lacks, and that still exist.
 * @template {"people" | "classes"} List
 * @param {Map<string, List extends "people" ? Api.Person : Api.SchoolClass>} known
 * @param {List} list
 * @param {string[]} ids
 * @param {AbortSignal} signal
 */
export async function learn(known, list, ids, signal) {
  const lacking = ids.filter((id) => !known.has(id));
  for (const [id, item] of await lookUp(list, lacking, signal)) known.set(id, item);
}

/**
 * In the order of their names.
 * @param {AbortSignal} signal
 * @returns {Promise<Api.School[]>}
 */
export async function listSchools(signal) {
  return (await everyPage("/v1/schools", "schools", { signal })).sort(byName);
}
