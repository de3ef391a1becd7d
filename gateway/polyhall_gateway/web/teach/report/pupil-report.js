// One pupil's report: what they likely misunderstand, their skills, growth and decisions.

import { looksOnly } from "../../core/account.js";
import { get } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { unlessRefused } from "../../core/game-access.js";
import { specOf } from "../../games/registry.js";
import { dateOf, heading, initial } from "../../shared/layout.js";
import { button, linkButton } from "../../ui/controls.js";
import { noSuchPage } from "../../ui/failure.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { DatedReport } from "./dates.js";
import { diagnosisSection } from "./diagnosis.js";
import { growthPanel } from "./growth.js";
import { showDecisions } from "./moments.js";
import { printButton, printedLine, ReportPage, SECONDS_TO_REPORT } from "./page.js";
import { PracticeOffers } from "./practice-offers.js";
import { scoreFacts } from "./score-table.js";
import { scoreWithEvidence } from "./scores.js";
import { decisionsOf, tallyOf, topicsOf } from "./topics.js";

/** @import { Decision } from "./topics.js" */

/** @type {OpenScreen} */
export async function openPupilReport(screen, id) {
  const { signal } = screen;
  const classId = encodeURIComponent(screen.query.get("class") ?? "");
  if (!classId) throw noSuchPage();
  /** @type {Api.ClassDetail} */
  const schoolClass = await get(`/v1/classes/${classId}`, { signal });
  const { name, pupils, former_pupils, removed_at } = schoolClass;
  const pupil = [...pupils, ...former_pupils].find((each) => each.id === id);
  if (!pupil) throw noSuchPage();
  const hasLeft = "left_at" in pupil;
  const page = new ReportPage(screen, classId, !removed_at && !hasLeft && !looksOnly());
  const [dated, offers] = [new DatedReport(page, { person_id: id }), new PracticeOffers(page)];
  dated.read();
  /** @type {[Api.Progress | null, void]} */
  const [progress] = await Promise.all([
    unlessRefused(get(`/v1/people/${id}/progress`, { signal, seconds: SECONDS_TO_REPORT })),
    offers.read(),
  ]);

  page.changed = () => {
    const { found } = dated;
    screen.show(
      pupil.label,
      heading(
        [initial(pupil.name), pupil.label],
        [t.pupilReport.back(name), `#/teach/classes/${classId}/report`],
        linkButton([icon("play"), t.pupilReport.games], `#/teach/pupils/${id}?class=${classId}`),
        printButton(),
      ),
      printedLine(name),
      hasLeft && h("p", { class: "soft", key: "left" }, t.work.hasLeft),
      progress && diagnosisSection(page, id, progress, offers),
      dated.controls(),
      found
        ? [growthPanel(page, found.growth), decisionsPanel(page, found.report)]
        : dated.trouble?.(),
    );
  };
  page.changed();
}

/**
 * Their score in this class's lessons, and the decisions behind it by skill and by lesson.
 * @param {ReportPage} page
 * @param {Api.Report} report With their moments.
 */
function decisionsPanel(page, report) {
  const [words, [pupil]] = [t.pupilReport, report.pupils];
  const frame = (/** @type {Child[]} */ ...content) =>
    section("panel stack pupil-decisions", words.decisions, content);
  if (!pupil?.properties.length) return frame(h("p", null, t.report.empty));

  /** @type {(title: string, detail: Child, find: () => Decision[]) => Element} */
  function opener(title, detail, find) {
    const face = [h("span", null, title), " ", detail, icon("next")];
    const open = () => showDecisions(page, title, report, find);
    return h("li", null, button(face, open, { class: "opener" }));
  }

  const bySkill = topicsOf(report, "skills").map((topic) => {
    const [tally, find] = [tallyOf(pupil, topic), () => decisionsOf(report, pupil, topic)];
    return tally && opener(topic.title, scoreWithEvidence(tally), find);
  });
  const moments = pupil.properties.flatMap((property) => property.moments);
  const attended = new Set(moments.map(({ lesson_id }) => lesson_id));
  const byLesson = report.lessons
    .filter(({ id }) => attended.has(id))
    .reverse()
    .map(({ id, game, created_at }) => {
      const find = () => decisionsOf(report, pupil).filter(({ lesson_id }) => lesson_id === id);
      const title = t.report.lessonOf(specOf(game).title);
      return opener(title, h("small", null, dateOf(created_at)), find);
    });
  /** @type {(title: string, items: Child[]) => Element} */
  const list = (title, items) =>
    div("stack", h("h3", null, title), h("ul", { class: "plain moments" }, items));
  return frame(
    scoreFacts(pupil),
    h("p", { class: "soft" }, t.report.fair),
    div("decision-lists", list(t.report.views.skills, bySkill), list(words.byLesson, byLesson)),
  );
}
