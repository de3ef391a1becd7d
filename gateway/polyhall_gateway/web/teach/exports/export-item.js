// One export in the list: what it is of, how it stands, and what can be done with it.

import { div, h } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { plainly } from "../../core/refusals/plainly.js";
import { dateOf } from "../../shared/layout.js";
import { button } from "../../ui/controls.js";
import { t } from "../strings/index.js";

const DAYS = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const LOOKS = { queued: "", running: "", done: "right", failed: "wrong" };

/** @param {Api.Export} job */
export function isWaiting({ status }) {
  return status === "queued" || status === "running";
}

/**
 * @param {Api.Export} job
 * @param {Api.SchoolClass[]} classes
 * @param {Record<"download" | "remove", (job: Api.Export) => unknown>} acts
 */
export function exportItem(job, classes, { download, remove }) {
  const name = classes.find(({ id }) => id === job.class_id)?.name;
  const title = name ?? (job.class_id ? t.exports.formerClass : t.exports.everything);
  const status = h("span", { class: ["chip", LOOKS[job.status]] }, t.exports.statuses[job.status]);
  return h(
    "li",
    { class: "panel row spread", key: job.id, tabindex: -1 },
    div(
      "export-facts",
      div("row", h("h3", null, title), status),
      h("small", null, periodOf(job), " · ", t.exports.asked(dateOf(job.created_at))),
      outcome(job),
    ),
    div(
      "row",
      job.status === "done" &&
        button(t.exports.download, () => download(job), { class: "primary", key: "download" }),
      button(t.exports.remove, () => remove(job), { class: "quiet", key: "remove" }),
    ),
  );
}

/** @param {Api.Export} job */
function outcome(job) {
  if (isWaiting(job)) {
    const value = job.percent || null;
    return h("progress", { max: 100, value, "aria-label": t.exports.statuses.running });
  }
  if (job.status === "failed") return h("p", null, plainly(job));
  const size = `${t.exports.games(job.games)} · ${sizeOf(job.size_bytes ?? 0)}`;
  return [
    h("p", null, job.games ? size : t.exports.noGames),
    job.skipped_games > 0 && h("p", { class: "refusal" }, t.exports.skipped(job.skipped_games)),
    h("small", null, t.exports.kept(dateOf(job.expires_at))),
  ];
}

/** @param {Api.Export} job */
function periodOf({ since, until }) {
  const first = since && DAYS.format(new Date(since));
  const last = until && DAYS.format(Date.parse(until) - 1);
  if (first && first === last) return first;
  if (first) return last ? t.exports.between(first, last) : t.exports.from(first);
  return last ? t.exports.upTo(last) : t.exports.allDates;
}

/** @param {number} bytes */
function sizeOf(bytes) {
  const [unit, each] = bytes < 1e6 ? ["kilobyte", 1e3] : ["megabyte", 1e6];
  return Math.ceil(bytes / each).toLocaleString(language, { style: "unit", unit });
}
