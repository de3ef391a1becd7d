// A pupil's own skills in one row, with the way to practice.

import { get } from "../../core/api.js";
import { div, h, loadStyles } from "../../core/dom.js";
import { linkButton } from "../../ui/controls.js";
import { plant, stageOf } from "./plant.js";
import { growthWords as t } from "./strings.js";

/**
 * Gives a function that draws it. The page does not wait for the progress, and does without it.
 * @param {string} personId
 * @param {AbortSignal} signal
 * @param {() => void} changed
 */
export async function ownWindowsill(personId, signal, changed) {
  /** @type {Api.Progress | undefined} */
  let progress;
  await loadStyles(import.meta.url, "growth.css");
  get(`/v1/people/${personId}/progress`, { signal }).then(
    (answer) => {
      progress = answer;
      changed();
    },
    () => null,
  );
  return () => windowsill(progress);
}

/** @param {Api.Progress | undefined} progress */
function windowsill(progress) {
  const { misconceptions = [], answered_at } = progress ?? {};
  const plants = progress?.skills.map((skill, place) => {
    const stage = stageOf(skill, progress);
    const said = h("span", { class: "visually-hidden" }, `: ${t.stages[stage]}`);
    return h("li", null, plant(stage, place), h("small", null, skill.title, said));
  });
  const news = misconceptions.length ? t.toLookAt : t.helpsGrow;
  const words = div(
    "",
    h("h2", null, t.yourSkills),
    h("p", { class: "soft" }, progress && !answered_at ? t.nothingYet : news),
  );
  const label = progress?.unfinished_practice_id ? t.carryOn : t.practise;
  return h(
    "section",
    { class: "panel stack windowsill", key: "windowsill" },
    div("row spread", words, linkButton(label, "#/practice", { class: "primary" })),
    h("ul", { class: "plain" }, plants),
  );
}
