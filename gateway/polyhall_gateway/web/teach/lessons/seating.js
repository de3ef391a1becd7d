// Changing who sits where once a lesson has begun: someone comes late, leaves, or changes device.

import { div, h } from "../../core/dom.js";
import { chooseSeatToReissue, seatButtons } from "../../shared/reissue.js";
import { seatNames } from "../../shared/seats.js";
import { button, dialog } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";
import { hasLeft, hasRobot, isGuest, learnerButton, learners } from "./attendance.js";

/** @import { Learner } from "./attendance.js" */
/** @import { LiveLesson } from "./live-lesson.js" */

/**
 * A guest is sent to the code: a seat taken for them here would be on the teacher's screen.
 * @param {LiveLesson} live
 */
export function seatLatecomer(live) {
  const away = learners(live).filter((each) =>
    isGuest(each) ? hasRobot(each) : !each.attendee || hasLeft(each),
  );
  const buttons = away.map((each) =>
    learnerButton(each.name, async () => t.latecomer.seated(each.name, await seat(live, each))),
  );
  const howElse = live.lesson.locked ? t.lock.mustAsk : t.latecomer.byCode;
  return dialog(t.latecomer.title, [
    buttons.length > 0 && [h("p", null, t.latecomer.pick), div("row", buttons)],
    h("p", null, howElse(location.host)),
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
      return !ai && !open && learnerButton(shown, handOver, { class: "small" });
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

/** @param {LiveLesson} live */
export function lockButton(live) {
  const { locked } = live.lesson;
  async function turn() {
    await live.act(locked ? "unlock" : "lock");
    toast(locked ? t.lock.lifted : t.lock.means);
  }
  return button([icon("lock"), locked ? t.lock.unlock : t.lock.lock], turn, { key: "lock" });
}

/**
 * Seats them, or takes their seat back from its robot, and gives the table's number.
 * @param {LiveLesson} live
 * @param {Learner} learner
 */
async function seat(live, learner) {
  const { id, attendee, table } = learner;
  if (!attendee || !table || !hasRobot(learner)) return live.seat({ person_id: id });
  await live.assign(table, attendee.seat, null);
  return table.number;
}
