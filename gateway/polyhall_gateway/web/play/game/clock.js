// The time that is left, and what is said when there is none.

import { connection } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { namesOf } from "../../shared/seats.js";
import { gameWords } from "../../shared/strings.js";
import { isClockRunning, secondsLeft } from "../../shared/time.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { t } from "../strings.js";
import { tableWords } from "./strings.js";

const WARNING_SECONDS = 10;
const RECHECK_SECONDS = { usually: 10, inDoubt: 2 };
/** The server knows how long an outage was only once all its parts are back. */
const SETTLING_SECONDS = 10;

/**
 * @param {LiveGame} live
 * @param {Layout} layout
 */
export function clock(live, layout) {
  const left = secondsLeft(live.view);
  if (left === null || !(isClockRunning(live.view) || isAtWork(live, layout))) return null;
  const look = ["chip", left <= WARNING_SECONDS && "wrong"];
  return h("span", { class: look, role: "timer" }, icon("clock"), t.secondsLeft(left));
}

/**
 * Whether a child has this turn's task in front of them, so that their own clock may run.
 * @param {LiveGame} live
 * @param {Layout} layout
 */
export function isAtWork({ legal }, { isBetweenTurns }) {
  return !!legal && !isBetweenTurns;
}

/** @param {LiveGame} live */
export function startClock(live) {
  const recheck = deadlineWatcher(live);
  const ticking = setInterval(() => {
    const left = secondsLeft(live.view);
    if (left === null) return;
    if (left === WARNING_SECONDS && live.legal && isClockRunning(live.view))
      announce(t.secondsLeft(left));
    recheck(left);
    live.changed();
  }, 1000);
  live.signal.addEventListener("abort", () => clearInterval(ticking));
}

/**
 * An outage moves the deadline back, and no entry says so. This page may not even have noticed it,
 * so it asks now and then. Call the result every second.
 * @param {LiveGame} live
 */
function deadlineWatcher(live) {
  let [sinceCheck, sinceBack, isChecking] = [0, SETTLING_SECONDS, false];
  connection.addEventListener("back", () => (sinceBack = 0), { signal: live.signal });
  return async (/** @type {number} */ left) => {
    const isInDoubt = sinceBack++ < SETTLING_SECONDS || left === 0;
    if (isChecking || ++sinceCheck < RECHECK_SECONDS[isInDoubt ? "inDoubt" : "usually"]) return;
    [sinceCheck, isChecking] = [0, true];
    // Whatever is wrong for good, the feed meets too, and reports.
    await live.refresh().catch(() => {});
    isChecking = false;
  };
}

/**
 * Remembers whose time ran out, until somebody at this screen goes on from there.
 * @param {LiveGame} live
 * @param {Api.Entry} entry
 */
export function noteLateness(live, { seat, action, events: [first] }) {
  const { late } = live;
  if (action.type === "timeout" && action.phase && first.type === "time_ran_out") {
    const { turn, phase } = action;
    const earlier = late?.turn === turn && late.phase === phase ? late.seats : [];
    live.late = { turn, phase, seats: [...earlier, ...first.seats] };
  } else if (seat !== null && live.ownSeats.includes(seat) && !live.view.seats[seat].ai) {
    // After a late flip the page starts the next clock itself, before anything could be read.
    if (action.type !== "ready" || late?.phase !== "flip") live.late = null;
  }
}

/** @param {LiveGame} live */
export function lateNotice({ late, names, view }) {
  if (!late || late.turn < view.state.turn - 1) return null;
  const words = [gameWords.outOfTime(namesOf(late.seats, names)), tableWords.lateMeans[late.phase]];
  return h("p", { class: "late", key: "late" }, icon("clock"), words.join(" "));
}
