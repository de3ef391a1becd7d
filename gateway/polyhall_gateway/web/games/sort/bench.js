// A closer look at one polygon. Nothing here can mark it.

import { div, h, loadStyles, redraw, svg } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { explainedPolygon } from "../../shared/polygons/polygon.js";
import { gameWords } from "../../shared/strings.js";
import { ARROWS, button, choicesFor, dialog } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "./bench-strings.js";
import { Handling } from "./handling.js";
import { questionCard } from "./question.js";
import { stageParts, VIEW_BOX } from "./stage.js";
import { Turntable } from "./turntable.js";

/** @import { Specimen } from "./sheets.js" */

const TOOLS = /** @type {const} */ (["hand", "square", "ruler"]);
const ICONS = /** @type {const} */ ({ hand: "turn", square: "corner", ruler: "ruler" });
const NUDGE_DEGREES = 15;

/**
 * @param {Api.Question} question
 * @param {Specimen} polygon With verdicts, the referee's sentences are shown too.
 * @param {Element} opener
 */
export async function openBench(question, { id = "", vertices, verdicts }, opener) {
  await loadStyles(import.meta.url, "bench.css");
  const table = new Turntable(vertices);
  const handling = new Handling(table, draw);
  const chosen = { tool: table.tool };
  const choice = choicesFor(chosen, () => {
    table.take(chosen.tool);
    draw();
  });
  const bench = div("bench");

  /** @param {1 | -1} direction */
  function step(direction) {
    table.step(direction);
    draw();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [right, up] = ARROWS[event.key];
    table.turn -= up * NUDGE_DEGREES;
    if (right) table.step(right > 0 ? 1 : -1);
    draw();
  }

  function draw() {
    const { tool } = table;
    const stage = {
      class: ["stage", handling.isDragging && "dragging"],
      viewBox: VIEW_BOX,
      role: "application",
      "aria-label": t.stage,
      tabindex: 0,
      onkeydown,
      ...handling.listeners,
    };
    const repeats = { "data-repeats": true };
    redraw(
      bench,
      svg("svg", stage, stageParts(table, id, handling.target)),
      div(
        "stack bench-tools",
        choice("tool", t.tools, TOOLS, (each) => [icon(ICONS[each]), t.names[each]]),
        div(
          "steps",
          button([icon("previous"), t.back[tool]], () => step(-1), repeats),
          button([t.on[tool], icon("next")], () => step(1), repeats),
        ),
        h("p", { class: "reading", role: "status" }, reading(table)),
        h("small", null, t.help[tool]),
      ),
      div(
        "bench-question",
        verdicts ? explainedPolygon(undefined, verdicts) : questionCard(question),
      ),
    );
  }
  draw();
  // When the round moves on, the bench must not hide the next one, or show this to the next child.
  const watcher = new MutationObserver(
    () => opener.isConnected || bench.closest("dialog")?.close(),
  );
  watcher.observe(document.body, { subtree: true, childList: true });
  if (opener.isConnected) await dialog(id ? gameWords.polygon(id) : t.title, bench);
  watcher.disconnect();
}

/**
 * What the tool shows. A screen reader is told what an eye would see of the square corner.
 * @param {Turntable} table
 * @returns {Child}
 */
function reading({ tool, seat, corners, ruled, unit }) {
  if (tool === "hand") return t.doesItChange;
  if (seat === null) return t.loose[tool];
  if (tool === "square") {
    const { letter, inside } = corners[seat];
    const measure = h("span", { class: "visually-hidden" }, t.angleIs(Math.round(inside)));
    return [t.doesItFill(letter), " ", measure];
  }
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return ruled.map((at) => {
    const length = Number((corners[at].length / unit).toFixed(6)).toLocaleString(language, digits);
    return [h("span", { class: "chip", key: at }, t.sideIs(corners[at].side, length)), " "];
  });
}
