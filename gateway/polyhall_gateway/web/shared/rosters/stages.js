// Importing a roster: choose it, see what it would change, then import it.

import { div, focusOn, h } from "../../core/dom.js";
import { listOf } from "../../core/language.js";
import { button, confirmed } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { chooser } from "./chooser.js";
import { columnPicker } from "./column-picker.js";
import { fileWords } from "./file-strings.js";
import { guessesOf } from "./guesses.js";
import { importWords as t } from "./import-strings.js";
import { changeTable, likelyPairs, namedChanges } from "./preview.js";
import { howItWasRead } from "./reading.js";
import { TeacherChoice } from "./teacher-choice.js";
import { Upload } from "./upload.js";

/**
 * @typedef {object} Host The screen that an import is a part of.
 * @property {Api.Me} me
 * @property {string} question The first step's title.
 * @property {(classIds: string[]) => Child} onward Where to go when it is done.
 * @property {(panel: Element, upload: Upload) => void} show
 * @property {AbortSignal} signal
 */

const MOST_LEAVERS_NAMED = 12;

/** @param {Host} host */
export async function runImport(host) {
  const { me, signal } = host;
  const upload = new Upload(draw, signal);
  const teachers = me.scopes.includes("admin") ? new TeacherChoice(upload, me.person) : null;
  let shown = "";
  signal.addEventListener("abort", () => {
    if (!upload.isImported) return;
    upload.className = "";
    upload.forget();
  });

  function draw() {
    const { title, step, content } = stageOf(upload, host, teachers);
    const steps = t.steps.map((name, place) =>
      h("li", { "aria-current": place === step ? "step" : null }, name),
    );
    const panel = h(
      "section",
      { class: "panel stack roster", key: "import" },
      h("ol", { class: "plain steps" }, steps),
      h("h2", { tabindex: -1 }, title),
      h("div", { class: "stack", key: title }, content),
    );
    host.show(panel, upload);
    // The control that had the focus has gone.
    if (shown && shown !== title) focusOn(".roster h2");
    shown = title;
  }

  await teachers?.find();
  draw();
  await upload.follow().catch((error) => {
    if (!signal.aborted) upload.forget();
    throw error;
  });
}

/**
 * @param {Upload} upload
 * @param {Host} host
 * @param {TeacherChoice | null} teachers Only an admin has one.
 */
function stageOf(upload, host, teachers) {
  const { job, preview, isImported } = upload;
  if (upload.isRunning) {
    const value = upload.isSending ? null : job?.percent;
    const bar = h("progress", { max: 100, value, "aria-label": t.reading });
    return { title: t.reading, step: 1, content: bar };
  }
  if (!job) return { title: host.question, step: 0, content: chooser(upload) };
  const isPasted = upload.pasted !== null && !isImported;
  const another = button(isPasted ? fileWords.changeNames : t.another, () => upload.forget());
  if (upload.sample) {
    const content = columnPicker(upload, upload.sample, another);
    return { title: fileWords.whichColumns, step: 1, content };
  }
  if (job.status === "failed" || !job.changes) {
    return { title: t.failed, step: 1, content: [howItWasRead(upload), h("p", null, another)] };
  }
  const pairs = preview && likelyPairs(preview, { isAdmin: teachers !== null, isImported });
  if (isImported) {
    const onward = div("row", host.onward(job.changes.class_ids), another);
    const content = [changeTable(job.changes), howItWasRead(upload), pairs, onward];
    return { title: t.done, step: 2, content };
  }
  const content = [
    upload.file && job.summary?.format === "class_list" && teachers?.draw(),
    changeTable(job.changes),
    howItWasRead(upload),
    preview && guessesOf(upload, preview),
    preview && !upload.answers.areUnchecked && [namedChanges(preview), pairs],
    consent(upload, job.changes, another),
  ];
  return { title: t.preview, step: 1, content };
}

/**
 * @param {Upload} upload
 * @param {Api.RosterChanges} changes
 * @param {Element} another
 */
function consent(upload, { needs_consent, removals }, another) {
  if (upload.answers.areUnchecked) {
    const check = button(t.checkAgain, () => upload.send({ dry_run: true }), { class: "primary" });
    return [h("p", { class: "soft" }, t.answersWait), div("row end", another, check)];
  }
  async function importIt() {
    if (!needs_consent) return upload.send({});
    const consequence = `${t.removes(removals)} ${t.including(listOf(leavers(upload.preview)))}`;
    const agreed = await confirmed(t.sure, consequence, t.remove);
    if (agreed) await upload.send({ allow_removals: removals });
  }
  const look = { class: needs_consent ? "danger" : "primary" };
  return [
    needs_consent && h("p", { class: "warning" }, icon("flag"), t.removes(removals)),
    h("p", { class: "soft" }, upload.file ? t.nothingYet : t.chooseAgain),
    div("row end", another, upload.file && button(t.go, importIt, look)),
  ];
}

/**
 * Some of those who are removed, or only lose their classes.
 * @param {Api.ImportPreview | null} preview
 */
function leavers(preview) {
  if (!preview) return [];
  const dropped = preview.changed.entries.filter(({ joins, leaves }) => leaves[0] && !joins[0]);
  return [...preview.removed.entries, ...dropped]
    .slice(0, MOST_LEAVERS_NAMED)
    .map(({ name }) => name);
}
