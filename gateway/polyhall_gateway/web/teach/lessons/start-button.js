import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";

/** @import { LiveLesson } from "./live-lesson.js" */

/**
 * @param {LiveLesson} live
 * @param {() => Promise<void>} start
 */
export function startButton(live, start) {
  const attributes = { class: "primary", key: "start", disabled: !live.players.length };
  return button([icon("robot"), t.lesson.start], start, attributes);
}
