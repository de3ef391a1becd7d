// Asking for many games as one file, and the files that have been asked for.

import { account } from "../../core/account.js";
import { post, request, sleep } from "../../core/api.js";
import { div, focusOn, h, section } from "../../core/dom.js";
import { everyPage } from "../../core/lists.js";
import { heading } from "../../shared/layout.js";
import { confirmed, field, form, submitButton } from "../../ui/controls.js";
import { noSuchPage } from "../../ui/failure.js";
import { announce } from "../../ui/notices.js";
import { ClassMenu } from "../classes/class-menu.js";
import { TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";
import { exportItem, isWaiting } from "./export-item.js";

const SECONDS_BETWEEN_LOOKS = 1;

/** @type {OpenScreen} */
export async function openExports(screen) {
  if (!account()) throw noSuchPage();
  const { signal } = screen;
  /** @type {(endless?: boolean) => Promise<Api.Export[]>} */
  const list = (endless) => everyPage("/v1/exports", "exports", { signal, endless });
  const classMenu = new ClassMenu(signal, { withArchived: true });
  const askedId = screen.query.get("class");
  let [jobs] = await Promise.all([list(), classMenu.load()]);
  await classMenu.include([askedId, ...jobs.map(({ class_id }) => class_id)]);
  const chosen = classMenu.classes.find(({ id }) => id === askedId);
  let classId = chosen?.id ?? "";
  let refusal = "";

  /** @param {boolean} [endless] */
  async function refresh(endless) {
    const waiting = jobs.filter(isWaiting).map(({ id }) => id);
    jobs = await list(endless);
    await classMenu.include(jobs.map(({ class_id }) => class_id));
    for (const job of jobs) {
      if (waiting.includes(job.id) && !isWaiting(job)) announce(t.exports.statuses[job.status]);
    }
    show();
  }

  /** @param {Record<string, string>} values */
  async function start({ first, last }) {
    refusal = first && last && first > last ? t.exports.backwards : "";
    show();
    if (refusal) return;
    const body = { class_id: classId || null, since: midnight(first), until: midnight(last, 1) };
    await post("/v1/exports", body);
    await refresh();
    focusOn(".exports li");
  }

  /** @param {Api.Export} job */
  async function download({ id }) {
    // It may have been withdrawn or have expired since the page was drawn.
    await refresh();
    if (jobs.find((job) => job.id === id)?.status !== "done") return;
    const { ticket } = await post(`/v1/exports/${id}/tickets`);
    const href = `/v1/exports/${id}/file?${new URLSearchParams({ ticket })}`;
    h("a", { href, download: "" }).click();
  }

  /** @param {Api.Export} job */
  async function remove({ id }) {
    if (!(await confirmed(t.exports.sure, t.exports.gamesStay, t.exports.remove))) return;
    await request("DELETE", `/v1/exports/${id}`).catch((error) => {
      if (error.status !== 404) throw error;
    });
    await refresh();
    focusOn("#screen");
  }

  function show() {
    const which = classMenu.draw(t.exports.which, t.exports.everything, classId, (id) => {
      classId = id;
      show();
    });
    const items = jobs.map((job) => exportItem(job, classMenu.classes, { download, remove }));
    screen.show(
      t.exports.title,
      heading(
        t.exports.title,
        chosen ? [chosen.name, `#/teach/classes/${chosen.id}`] : TO_DASHBOARD,
      ),
      form(start, { class: "panel stack" }, questions(which, refusal)),
      items.length > 0 &&
        section("stack exports", t.exports.yours, h("ul", { class: "plain stack" }, items)),
    );
  }

  show();
  while (true) {
    await sleep(SECONDS_BETWEEN_LOOKS, signal);
    if (jobs.some(isWaiting)) await refresh(true);
  }
}

/**
 * @param {Element} which
 * @param {string} refusal
 */
function questions(which, refusal) {
  const day = { type: "date", min: "2000-01-01", max: "2999-12-31" };
  return [
    h("p", null, t.exports.what),
    div(
      "export-fields",
      which,
      field(t.exports.first, h("input", { ...day, name: "first" })),
      field(t.exports.last, h("input", { ...day, name: "last" })),
    ),
    h("p", { class: "refusal", role: "alert" }, refusal),
    div("row", submitButton(t.exports.start), h("small", null, t.exports.anyTime)),
  ];
}

/**
 * The start of a day where the reader is, or of a later one.
 * @param {string} day Such as 2026-09-01, or empty.
 */
function midnight(day, daysLater = 0) {
  if (!day) return null;
  const [year, month, date] = day.split("-").map(Number);
  return new Date(year, month - 1, date + daysLater).toISOString();
}
