// The lesson before the one being set up: it may still be running, and its seating may serve again.

import { account } from "../../core/account.js";
import { get, Problem, post } from "../../core/api.js";
import { unlessRefused } from "../../core/game-access.js";
import { savedLessons } from "../../core/saved-tokens.js";

/**
 * @typedef {object} LastLesson
 * @property {Api.LessonSummary | Api.Lesson | null} running
 * @property {{plan: Api.SeatingPlan, tableSize: number} | null} seating
 */

/** @type {LastLesson} */
export const NO_LAST_LESSON = { running: null, seating: null };
/** A lesson that only guests came to has no plan, so an earlier one's is looked for. */
const MOST_SEARCHED = 5;

/**
 * The class's or, on an open server, this browser's.
 * @param {string} classId
 * @param {AbortSignal} signal
 * @returns {Promise<LastLesson>}
 */
export async function readLastLesson(classId, signal) {
  if (!account()) {
    const [saved] = savedLessons.all();
    const asking = saved && get(`/v1/lessons/${saved.id}`, { token: saved.token, signal });
    return { running: ifRunning(asking && (await unlessRefused(asking))), seating: null };
  }
  if (!classId) return NO_LAST_LESSON;
  const query = { class_id: classId, limit: MOST_SEARCHED };
  /** @type {Api.LessonList} */
  const { lessons } = await get("/v1/lessons", { query, signal });
  const running = ifRunning(lessons[0]);
  for (const { id, table_size } of lessons) {
    /** @type {Api.SeatingPlan | null} */
    const plan = await unlessRefused(get(`/v1/lessons/${id}/plan`, { signal }));
    if (plan?.tables.length) return { running, seating: { plan, tableSize: table_size } };
  }
  return { running, seating: null };
}

/** @param {string} id A colleague may have ended it meanwhile. */
export async function endLesson(id) {
  const token = savedLessons.tokenOf(id);
  await post(`/v1/lessons/${id}/actions`, { action: { type: "end" } }, { token }).catch((error) => {
    if (!(error instanceof Problem && error.code === "game_over")) throw error;
  });
}

/** @param {LastLesson["running"] | undefined} lesson */
function ifRunning(lesson) {
  return lesson && lesson.status !== "ended" ? lesson : null;
}
