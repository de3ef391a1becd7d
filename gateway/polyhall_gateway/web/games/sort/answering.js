// Putting an answer together. It is kept in the draft, so a reload loses no mark.

import { div, focusOn } from "../../core/dom.js";
import { actionButton, hintButton, hintNote } from "../../shared/actions.js";
import { ARROWS } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { frequencyChoices } from "./frequencies.js";
import { words } from "./round-strings.js";
import { sheetGrid } from "./sheets.js";

/**
 * To be answered or, once that is done, only looked at.
 * @param {LiveGame} live
 * @param {Api.SortState} state
 * @param {Api.Question} question
 */
export function answerBoard(live, { round, own_answer }, question) {
  const attributes = { key: `${round} ${live.view.seat}` };
  const starting = { ...attributes, tabindex: -1, "data-start": true };
  if (question.kind === "relate") {
    if (!live.legal) return frequencyChoices(own_answer?.answer, { attributes });
    const choose = (/** @type {Api.Frequency} */ answer) => live.edit({ answer });
    return frequencyChoices(live.draft.answer, { choose, attributes: starting });
  }
  if (!live.legal) return sheetGrid(live, question, own_answer?.polygons ?? [], { attributes });

  const ids = question.polygons.map(({ id }) => id);
  /** @param {string} id */
  function toggle(id) {
    const marked = marksIn(live);
    live.edit({ marked: ids.filter((each) => marked.includes(each) !== (each === id)) });
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => followKey(event, ids, toggle);
  const play = { toggle, attributes: { ...starting, onkeydown } };
  return sheetGrid(live, question, marksIn(live), play);
}

/**
 * @param {LiveGame} live
 * @param {Api.SortState} state
 * @param {Api.Question} question
 */
export function answerPrompt(live, { round: turn }, question) {
  const [marked, { answer }] = [marksIn(live), live.draft];
  /** @type {Api.ActionInput} */
  const pick = { type: "pick", polygons: marked, turn };
  const isPick = question.kind === "pick";
  const action = isPick ? marked.length > 0 && pick : !!answer && { type: "relate", answer, turn };
  const controls = [
    hintNote(live),
    actionButton(live, [icon("check"), words.check], /** @type {Api.ActionInput} */ (action), {
      class: "primary",
      key: "check",
    }),
    div(
      "answers",
      // Marking none has a button of its own, so that a stray tap on the other cannot say it.
      isPick && actionButton(live, words.noneFit, !marked.length && pick, { key: "none" }),
      hintButton(live, hintedDraft),
    ),
  ];
  return { task: isPick ? words.markAll : words.chooseOne, controls };
}

/** @type {(live: LiveGame) => string[]} */
const marksIn = ({ draft }) => draft.marked ?? [];

/** @param {Api.Action} action */
function hintedDraft(action) {
  if (action.type === "relate") return { answer: action.answer, hint: words.hints.relate };
  const marked = action.type === "pick" ? action.polygons : [];
  return { marked, hint: marked.length ? words.hints.some : words.hints.none };
}

/**
 * A letter marks its polygon, and the arrows move among them.
 * @param {KeyboardEvent} event
 * @param {string[]} ids
 * @param {(id: string) => void} toggle
 */
function followKey(event, ids, toggle) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const typed = ids.find((id) => id === event.key.toUpperCase());
  const id = typed ?? (event.key in ARROWS && neighbour(event, ids));
  if (!id) return;
  event.preventDefault();
  focusOn(`button[data-polygon="${id}"]`);
  if (typed && !event.repeat) toggle(typed);
}

/** @type {(event: KeyboardEvent, ids: string[]) => string | undefined} */
function neighbour({ key, target, currentTarget }, ids) {
  const grid = /** @type {Element} */ (currentTarget);
  const here = [...grid.children].findIndex((item) => item.contains(/** @type {Node} */ (target)));
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const [right, up] = ARROWS[key];
  return ids[here < 0 ? 0 : here + right - up * columns];
}
