// Who is in a lesson, by id, and who of its class is not.

import { account } from "../../core/account.js";
import { h } from "../../core/dom.js";
import { isOver } from "../../core/games.js";
import { initial } from "../../shared/layout.js";
import { button } from "../../ui/controls.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";

/** @import { LiveLesson } from "./live-lesson.js" */

/**
 * @typedef {object} Learner
 * @property {string} id
 * @property {string} name It tells namesakes apart.
 * @property {Api.Attendee} [attendee] Unless they have had no seat.
 * @property {Api.LessonTable} [table] If their game is the one that it shows.
 */

/**
 * The lesson's attendees and the rest of its class, in the order of their names.
 * @param {LiveLesson} live
 * @returns {Learner[]}
 */
export function learners({ lesson, schoolClass }) {
  const pupils = schoolClass?.pupils ?? [];
  /** @type {Map<string, Learner>} */
  const byId = new Map(pupils.map(({ id, label }) => [id, { id, name: label }]));
  for (const attendee of lesson.attendees) {
    const { id, game_id } = attendee;
    const name = byId.get(id)?.name ?? attendee.name ?? t.guest;
    const table = lesson.tables.find(({ view }) => view.id === game_id);
    byId.set(id, { id, name, attendee, table });
  }
  return [...byId.values()].sort((one, other) => one.name.localeCompare(other.name));
}

/** @param {Learner} learner */
export function isGuest({ attendee }) {
  return attendee?.person_id === null;
}

/**
 * Whether a robot plays for them, or did when their game ended.
 * @param {Learner} learner
 */
export function hasLeft({ attendee, table }) {
  return !!attendee && !!table && !!table.view.seats[attendee.seat].ai;
}

/** @param {Learner} learner */
export function hasRobot(learner) {
  return hasLeft(learner) && !!learner.table && !isOver(learner.table.view);
}

/** Where nobody has an account, everybody is a guest, and a mark would tell nothing. */
export function guestMark() {
  return account() && h("span", { class: "chip guest-mark" }, t.guests.mark);
}

/**
 * @param {Api.Lesson} lesson
 * @param {string} gameId
 * @param {number} seat
 */
export function hasGuest({ attendees }, gameId, seat) {
  return attendees.some((each) => !each.person_id && each.game_id === gameId && each.seat === seat);
}

/** @param {Learner} learner */
export function whereabouts({ attendee, table }) {
  return table ? t.lesson.table(table.number) : !attendee && t.rejoins.noSeatYet;
}

/**
 * Makes a change, closes any dialog that it is in, and says what was done.
 * @param {string} name
 * @param {() => Promise<string>} change
 * @param {Attributes & {note?: Child}} [look]
 */
export function learnerButton(name, change, { note, ...look } = {}) {
  /** @param {MouseEvent} event */
  async function onclick({ currentTarget }) {
    const outcome = await change();
    /** @type {Element} */ (currentTarget).closest("dialog")?.close();
    toast(outcome);
  }
  return button([initial(name), name, note && [" ", h("small", null, note)]], onclick, look);
}
