// Uploading a roster: choose it, see what it would change, then import it.

import { get } from "../../core/api.js";
import { div, focusOn, h } from "../../core/dom.js";
import { listOf } from "../../core/language.js";
import { heading } from "../../shared/layout.js";
import { chooser } from "../../shared/rosters/chooser.js";
import { howItWasRead } from "../../shared/rosters/reading.js";
import { Upload } from "../../shared/rosters/upload.js";
import { button, confirmed, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";

const KINDS = /** @type {const} */ (["pupils", "teachers", "classes", "enrollments"]);
const MOST_LEAVERS_NAMED = 12;
const CHANGES = /** @type {const} */ (["added", "changed", "removed"]);

/** @type {OpenScreen} */
export async function openRoster(screen) {
  const upload = new Upload(draw, screen.signal);
  let shown = "";
  screen.signal.addEventListener("abort", () => {
    if (!upload.isImported) return;
    upload.className = "";
    upload.forget();
  });

  function draw() {
    const { title, step, content } = stageOf(upload);
    const steps = t.roster.steps.map((name, place) =>
      h("li", { "aria-current": place === step ? "step" : null }, name),
    );
    screen.show(
      t.roster.title,
      heading(t.roster.title, TO_DASHBOARD),
      h(
        "section",
        { class: "panel stack roster" },
        h("ol", { class: "plain steps" }, steps),
        h("h2", { tabindex: -1 }, title),
        h("div", { class: "stack", key: title }, content),
      ),
    );
    // The control that had the focus has gone.
    if (shown && shown !== title) focusOn(".roster h2");
    shown = title;
  }

  draw();
  await upload.follow().catch((error) => {
    if (!screen.signal.aborted) upload.forget();
    throw error;
  });
}

/** @param {Upload} upload */
function stageOf(upload) {
  const { job } = upload;
  if (upload.isRunning) {
    const value = upload.isSending ? null : job?.percent;
    const bar = h("progress", { max: 100, value, "aria-label": t.roster.reading });
    return { title: t.roster.reading, step: 1, content: bar };
  }
  if (!job) return { title: t.roster.choose, step: 0, content: chooser(upload) };
  const another = button(t.roster.another, () => upload.forget());
  if (job.status === "failed" || !job.changes) {
    const content = [howItWasRead(upload), h("p", null, another)];
    return { title: t.roster.failed, step: 1, content };
  }
  const outcome = [changeTable(job.changes), howItWasRead(upload)];
  if (upload.isImported) {
    const [only, ...more] = job.changes.class_ids;
    const onward =
      only && !more.length
        ? linkButton(t.roster.toClass, `#/teach/classes/${only}`, { class: "primary" })
        : linkButton(t.roster.toClasses, "#/teach", { class: "primary" });
    return { title: t.roster.done, step: 2, content: [outcome, h("p", null, onward)] };
  }
  return {
    title: t.roster.preview,
    step: 1,
    content: [outcome, consent(upload, job.changes, another)],
  };
}

/**
 * @param {Upload} upload
 * @param {Api.RosterChanges} changes
 * @param {Element} another
 */
function consent(upload, { needs_consent, removals, removal_ids }, another) {
  async function importIt() {
    if (!needs_consent) return upload.send({});
    const names = await Promise.all(removal_ids.slice(0, MOST_LEAVERS_NAMED).map(nameOf));
    upload.signal.throwIfAborted();
    const consequence = `${t.roster.removes(removals)} ${t.roster.including(listOf(names.flat()))}`;
    const agreed = await confirmed(t.roster.sure, consequence, t.roster.remove);
    if (agreed) await upload.send({ allow_removals: removals });
  }
  const look = { class: needs_consent ? "danger" : "primary" };
  return [
    needs_consent && h("p", { class: "warning" }, icon("flag"), t.roster.removes(removals)),
    h("p", { class: "soft" }, upload.file ? t.roster.nothingYet : t.roster.chooseAgain),
    div("row end", another, upload.file && !upload.sample && button(t.roster.go, importIt, look)),
  ];
}

/**
 * A person's or a class's, or none if the importer may not read it.
 * @param {string} id
 * @returns {Promise<string[]>}
 */
function nameOf(id) {
  const asking = get(`/v1/people/${id}`).catch(() => get(`/v1/classes/${id}`));
  return asking.then(({ name }) => [name]).catch(() => []);
}

/** @param {Api.RosterChanges} changes */
function changeTable(changes) {
  const headers = CHANGES.map((change) => h("th", { scope: "col" }, t.roster.changes[change]));
  const rows = KINDS.map((kind) => {
    const cells = CHANGES.map((change) => {
      const count = changes[kind][change];
      return h("td", { class: count > 0 && change }, count);
    });
    return h("tr", null, h("th", { scope: "row" }, t.roster.kinds[kind]), cells);
  });
  const top = h("thead", null, h("tr", null, h("td", null), headers));
  return h("table", { class: "changes" }, top, h("tbody", null, rows));
}
