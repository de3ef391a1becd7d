// Due dates, and setting practice with one tap.

import { post } from "../../core/api.js";

const USUAL_DAYS = 7;

export const ownTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * A day of this device's calendar, as the API and a date box write it.
 * @param {number} [days] How many from today.
 */
export function dayIn(days = USUAL_DAYS) {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days));
  return day.toISOString().slice(0, 10);
}

/**
 * It is due in a week.
 * @param {{classId: string, title: string, skills: Api.Skill[], pupilIds: string[],
 *   misconception?: Api.Misconception}} wanted
 * @returns {Promise<Api.AssignmentDetail>}
 */
export function assignPractice({ classId, title, skills, pupilIds, misconception }) {
  return post("/v1/assignments", {
    class_id: classId,
    title,
    due_on: dayIn(),
    time_zone: ownTimeZone(),
    pupil_ids: pupilIds,
    practice: { skills },
    misconception,
  });
}
