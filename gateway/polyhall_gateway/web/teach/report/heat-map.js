// Pupils down, topics across.

import { h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { walkedWithArrows } from "./cell-keys.js";
import { labelOf } from "./names.js";
import { bandOf, percent, pooled } from "./scores.js";
import { tallyOf, topicsOf } from "./topics.js";

/** @import { Scored } from "./scores.js" */
/** @import { Grouping, Topic } from "./topics.js" */

/**
 * @param {Api.Report} report
 * @param {Grouping} grouping
 * @param {(pupil: Api.PupilReport) => Child} nameOf
 * @param {(pupil: Api.PupilReport, topic: Topic) => unknown} openCell
 */
export function heatMap(report, grouping, nameOf, openCell) {
  const { pupils } = report;
  const topics = topicsOf(report, grouping);
  const headers = topics.map(({ title }) => h("th", { scope: "col" }, h("span", null, title)));
  const rows = pupils.map((pupil) => {
    const cells = topics.map((topic) => {
      const title = `${labelOf(pupil)}: ${topic.title}`;
      return heatCell(tallyOf(pupil, topic), { title, onclick: () => openCell(pupil, topic) });
    });
    return h("tr", null, h("th", { scope: "row" }, nameOf(pupil)), cells);
  });
  const totals = topics.map((topic) => heatCell(classScore(report, topic)));
  const table = h(
    "table",
    { class: ["heat-map", `by-${grouping}`] },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t.pupils(pupils.length)), headers)),
    h("tbody", null, rows),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, t.report.everyone), totals)),
  );
  const frame = { class: "heat-frame", role: "region", "aria-label": t.report.views[grouping] };
  return h("div", { ...frame, key: grouping }, walkedWithArrows(table));
}

/**
 * @param {Api.Report} report
 * @param {Topic} topic
 */
export function classScore({ pupils }, topic) {
  return pooled(pupils.flatMap((pupil) => tallyOf(pupil, topic) ?? []));
}

/**
 * @param {Scored | undefined} scored
 * @param {{title: string, onclick: () => unknown}} [control] With this, the cell is a button.
 */
function heatCell(scored, control) {
  if (!scored) {
    return h("td", { class: "unmet" }, h("span", { class: "visually-hidden" }, t.report.unmet));
  }
  const { score, own } = scored;
  const band = score === null ? null : bandOf(score);
  const name = band?.name ?? "few";
  const count = own.answers ? `${own.right}/${own.answers}` : "–";
  const said = [control?.title, t.report.bands[name]].filter(Boolean).join(". ");
  const face = [
    band && icon(band.sign),
    score === null ? count : percent(score),
    h("span", { class: "visually-hidden" }, ` ${said}`),
  ];
  const look = { class: ["heat", name] };
  const button =
    control && h("button", { ...look, type: "button", onclick: control.onclick }, face);
  return h("td", null, button ?? h("span", look, face));
}
