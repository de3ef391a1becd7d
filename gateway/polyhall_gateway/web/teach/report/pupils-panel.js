// Every pupil: their scores, or a heat map by skill, standard or property.

import { div, h, section } from "../../core/dom.js";
import { choicesFor } from "../../ui/controls.js";
import { t } from "../strings/index.js";
import { heatMap } from "./heat-map.js";
import { showDecisions } from "./moments.js";
import { labelOf, rowName } from "./names.js";
import { scoreTable } from "./score-table.js";
import { legend } from "./scores.js";
import { decisionsOf } from "./topics.js";

/** @import { Diagnosed } from "./tomorrow.js" */

const VIEWS = /** @type {const} */ (["scores", "skills", "standards", "properties"]);

/**
 * @param {import("./page.js").ReportPage} page
 * @param {Api.Report} report
 * @param {Diagnosed[]} diagnosed
 * @param {(pupil: Api.PupilReport, signal: AbortSignal) => Promise<Api.PupilReport | undefined>}
 *   [withMoments] For a report that was read without them.
 */
export function pupilsPanel(page, report, diagnosed, withMoments) {
  const hasMarks = report.pupils.some(({ properties }) => properties.length);
  if (!hasMarks && !report.pupils.some(({ other_games }) => other_games?.games)) {
    return section("panel stack pupils-report", t.report.pupils, h("p", null, t.report.empty));
  }
  const view = (hasMarks && VIEWS.find((each) => each === page.asked("view"))) || "scores";
  const chosen = { view };
  const choose = choicesFor(chosen, () => page.ask(chosen));
  const nameOf = (/** @type {Api.PupilReport} */ pupil) => rowName(pupil, page.classId);

  /** @type {(pupil: Api.PupilReport, topic: import("./topics.js").Topic) => unknown} */
  const openCell = (pupil, topic) =>
    showDecisions(page, `${labelOf(pupil)}: ${topic.title}`, report, async (signal) => {
      const whole = withMoments ? await withMoments(pupil, signal) : pupil;
      return whole ? decisionsOf(report, whole, topic) : [];
    });

  return section(
    "panel stack pupils-report",
    t.report.pupils,
    hasMarks &&
      div(
        "no-print report-switch",
        choose("view", t.report.show, VIEWS, (each) => t.report.views[each]),
      ),
    h("p", { class: "soft" }, view === "scores" ? t.report.fair : t.report.how),
    legend(),
    view === "scores"
      ? scoreTable(report.pupils, nameOf, diagnosed)
      : heatMap(report, view, nameOf, openCell),
  );
}
