// Asking for many games as one file, and the files that have been asked for.

import { account } from "../../core/account.js";
import { post, request, sleep } from "../../core/api.js";
import { div, focusOn, h, section } from "../../core/dom.js";
import { everyPage } from "../../core/lists.js";
import { heading } from "../../shared/layout.js";
import { confirmed, field, form, menu, submitButton } from "../../ui/controls.js";
import { noSuchPage } from "../../ui/failure.js";
import { announce } from "../../ui/notices.js";
import { listClasses, yearName } from "../classes/listing.js";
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
  let [open, archived, jobs] = await Promise.all([
    listClasses(signal),
    listClasses(signal, { removed: true }),
    list(),
  ]);
  const classes = [...open, ...archived];
  const chosen = classes.find(({ id }) => id === screen.query.get("class"));
  let refusal = "";

  /** @param {boolean} [endless] */
  async function refresh(endless) {
    const waiting = jobs.filter(isWaiting).map(({ id }) => id);
    jobs = await list(endless);
    for (const job of jobs) {
      if (waiting.includes(job.id) && !isWaiting(job)) announce(t.exports.statuses[job.status]);
    }
    show();
  }

  /** @param {Record<string, string>} values */
  async function start({ class_id, first, last }) {
    refusal = first && last && first > last ? t.exports.backwards : "";
    show();
    if (refusal) return;
    const body = { class_id: class_id || null, since: midnight(first), until: midnight(last, 1) };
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
    const items = jobs.map((job) => exportItem(job, classes, { download, remove }));
    screen.show(
      t.exports.title,
      heading(
        t.exports.title,
        chosen ? [chosen.name, `#/teach/classes/${chosen.id}`] : TO_DASHBOARD,
      ),
      form(start, { class: "panel stack" }, questions(classes, chosen?.id, refusal)),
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
 * @param {Api.SchoolClass[]} classes
 * @param {string | undefined} classId
 * @param {string} refusal
 */
function questions(classes, classId, refusal) {
  const named = classes.map(({ id, name, school, removed_at, school_year }) => {
    const parts = [name, school, removed_at && yearName(school_year)];
    return [id, parts.filter(Boolean).join(" · ")];
  });
  const options = [["", t.exports.everything], ...named];
  const day = { type: "date", min: "2000-01-01", max: "2999-12-31" };
  return [
    h("p", null, t.exports.what),
    div(
      "export-fields",
      field(t.exports.which, menu(options, { name: "class_id" }, classId)),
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
