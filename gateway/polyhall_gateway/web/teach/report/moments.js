// Lists of decisions, each with its lesson, its date and a link to its place in the replay.

import { div, h } from "../../core/dom.js";
import { GAMES, specOf } from "../../games/registry.js";
import { dateOf } from "../../shared/layout.js";
import { gameWords } from "../../shared/strings.js";
import { button, dialog } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { reasonFor } from "../../ui/notices.js";
import { words } from "../../ui/strings.js";
import { t } from "../strings/index.js";

/** @import { ReportPage } from "./page.js" */
/** @import { Decision } from "./topics.js" */

const DECISIONS_AT_ONCE = 60;
const MARK_ICONS = /** @type {const} */ ({ right: "check", wrong: "cross", missed: "help" });

/**
 * Opens at once. Closing it gives up whatever it is still waiting for.
 * @param {ReportPage} page
 * @param {string} title
 * @param {Api.Report} report
 * @param {(signal: AbortSignal) => Decision[] | Promise<Decision[]>} find
 */
export async function showDecisions(page, title, { lessons }, find) {
  const closing = new AbortController();
  const status = h("p", { class: "soft", role: "status" }, t.report.finding);
  const body = div("stack", status);
  dialog(title, body).then(() => closing.abort());

  /** @param {Decision} decision */
  function item(decision) {
    const lesson = lessons.find(({ id }) => id === decision.lesson_id);
    const where = lesson && t.report.lessonOf(specOf(lesson.game).title);
    const face = faceOf(decision, where);
    return h("li", null, page.replayLink(face, decision, { class: "moment" }, closing.signal));
  }

  try {
    const decisions = await find(closing.signal);
    if (decisions.length) body.replaceChildren(...decisionList(decisions, item));
    else status.textContent = t.report.gone;
  } catch (error) {
    if (!closing.signal.aborted) status.textContent = reasonFor(error);
  }
}

/**
 * Mistakes come first, since they are what a teacher looks for.
 * @param {Decision[]} decisions
 * @param {(decision: Decision) => Element} item
 */
function decisionList(decisions, item) {
  const isRight = (/** @type {Decision} */ { mark }) => Number(mark === "right");
  const sorted = [...decisions].sort((one, other) => isRight(one) - isRight(other));
  const list = h("ul", { class: "plain moments" });
  const showMore = () => {
    const shown = list.children.length;
    list.append(...sorted.slice(shown, shown + DECISIONS_AT_ONCE).map(item));
    if (shown) list.children[shown].querySelector("a")?.focus();
    if (list.children.length === sorted.length) more.remove();
  };
  const more = button(t.moreMoments, showMore, { class: "small" });
  showMore();
  const tally = h("p", { class: "soft" }, tallyText(decisions));
  return sorted.length > DECISIONS_AT_ONCE ? [tally, list, more] : [tally, list];
}

/** @param {Decision[]} decisions */
function tallyText(decisions) {
  const marked = (/** @type {Api.CardMark} */ wanted) =>
    decisions.reduce((sum, { mark, count }) => sum + (mark === wanted ? count : 0), 0);
  return t.report.tally(marked("right"), marked("wrong"), marked("missed"));
}

/**
 * @param {Decision} decision
 * @param {string} [lesson]
 */
function faceOf({ mark, decision, turn, count, about, footing, at, who }, lesson) {
  const told = GAMES.find(({ report }) => report.decisions?.[decision])?.report;
  const action = (mark === "missed" && told?.misses?.[decision]) || told?.decisions?.[decision];
  const what = [who, gameWords.turn(turn)].filter(Boolean).join(", ");
  return [
    h("span", { class: ["chip", mark] }, icon(MARK_ICONS[mark]), t.report.marks[mark]),
    h(
      "span",
      { class: "moment-words" },
      h("span", null, `${what}: ${action}`, count > 1 && ` (${t.report.times(count)})`),
      h("small", null, about.join(" · ")),
      h("small", null, [lesson, dateOf(at)].filter(Boolean).join(" · ")),
      footing !== "own" && h("small", { class: "apart" }, t.report.footings[footing]),
    ),
    h("span", { class: "to-replay" }, icon("play"), words.replay),
  ];
}
