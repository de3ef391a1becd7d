// Changing who sits where once a lesson has begun: someone comes late, leaves, or changes device.

import { div, h } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { chooseSeatToReissue, seatButtons } from "../../shared/reissue.js";
import { seatNames } from "../../shared/seats.js";
import { button, dialog } from "../../ui/controls.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";

/** @import { LiveLesson } from "./live-lesson.js" */

/** @typedef {{name: string, seat: () => Promise<number>}} Candidate `seat` gives the table. */

/**
 * A guest is sent to the code: a seat taken for them here would be on the teacher's screen.
 * @param {LiveLesson} live
 */
export function seatLatecomer(live) {
  const buttons = [...unseated(live), ...returning(live)].map(({ name, seat }) =>
    pupilButton(name, async () => t.latecomer.seated(name, await seat())),
  );
  return dialog(t.latecomer.title, [
    buttons.length > 0 && [h("p", null, t.latecomer.pick), div("row", buttons)],
    h("p", null, t.latecomer.byCode(location.host)),
    h("p", { class: "join-code" }, live.lesson.join_code),
  ]);
}

/**
 * Lets a robot play on for a pupil who has left, so that their table need not wait.
 * @param {LiveLesson} live
 */
export function chooseSubstitute(live) {
  const rows = live.busyTables.map((table) => {
    const people = table.view.seats.map(({ name, ai, open }, seat) => {
      const shown = name ?? t.guest;
      const handOver = () =>
        live.assign(table, seat, live.lesson.ai).then(() => t.substitute.done(shown));
      return !ai && !open && pupilButton(shown, handOver, { class: "small" });
    });
    return div("row", h("h3", null, t.lesson.table(table.number)), people);
  });
  return dialog(t.substitute.title, [h("p", null, t.substitute.pick), rows]);
}

/** @param {LiveLesson} live */
export function chooseDeviceChange(live) {
  const rows = live.busyTables.map(({ number, view, host_token }) => {
    const people = seatButtons(view, seatNames(live.spec, view.seats), host_token);
    return div("row", h("h3", null, t.lesson.table(number)), people);
  });
  return chooseSeatToReissue(rows);
}

/**
 * Makes a change, closes its dialog, and says what was done.
 * @param {string} name
 * @param {() => Promise<string>} change
 * @param {Attributes} [look]
 */
function pupilButton(name, change, look) {
  /** @param {MouseEvent} event */
  async function onclick({ currentTarget }) {
    const outcome = await change();
    /** @type {Element} */ (currentTarget).closest("dialog")?.close();
    toast(outcome);
  }
  return button([initial(name), name], onclick, look);
}

/**
 * A table's view has names and no ids, so pupils who share a name are offered until all are seated.
 * @param {LiveLesson} live
 * @returns {Candidate[]}
 */
function unseated(live) {
  const seats = live.lesson.tables.flatMap(({ view }) => view.seats);
  const pupils = live.schoolClass?.pupils ?? [];
  /** @type {(people: {name: string | null}[], name: string) => number} */
  const countIn = (people, name) => people.filter((person) => person.name === name).length;
  return pupils
    .filter(({ name }) => countIn(seats, name) < countIn(pupils, name))
    .map(({ id, name }) => ({ name, seat: () => live.seat({ person_id: id }) }));
}

/**
 * Those whom a robot is playing for.
 * @param {LiveLesson} live
 * @returns {Candidate[]}
 */
function returning(live) {
  return live.busyTables.flatMap((table) =>
    table.view.seats.flatMap(({ name, ai }, place) => {
      const seat = () => live.assign(table, place, null).then(() => table.number);
      return ai && name ? [{ name, seat }] : [];
    }),
  );
}
