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
        ? [growthPanel(page, found.growth), decisionsPanel(page, dated, found.report)]
        : dated.placeholder(),
    );
  };
  page.changed();
}

/**
 * Their score in this class's lessons, and the decisions behind it by skill and by lesson.
 * @param {ReportPage} page
 * @param {DatedReport} dated
 * @param {Api.Report} report
 */
function decisionsPanel(page, dated, report) {
  const [words, [pupil]] = [t.pupilReport, report.pupils];
  const frame = (/** @type {Child[]} */ ...content) =>
    section("panel stack pupil-decisions", words.decisions, content);
  if (!pupil?.properties.length) return frame(h("p", null, t.report.empty));

  /**
   * @param {string} title
   * @param {Child} detail
   * @param {{topic?: import("./topics.js").Topic, lessonId?: string}} about
   */
  function opener(title, detail, { topic, lessonId }) {
    const open = () =>
      showDecisions(page, title, report, async (signal) => {
        const whole = await dated.withMoments(pupil, signal);
        const decisions = whole ? decisionsOf(report, whole, topic) : [];
        return decisions.filter(({ lesson_id }) => !lessonId || lesson_id === lessonId);
      });
    const face = [h("span", null, title), " ", detail, icon("next")];
    return h("li", null, button(face, open, { class: "opener" }));
  }

  const bySkill = topicsOf(report, "skills").map((topic) => {
    const tally = tallyOf(pupil, topic);
    return tally && opener(topic.title, scoreWithEvidence(tally), { topic });
  });
  const byLesson = report.lessons
    .filter(({ game }) => specOf(game).report.decisions)
    .reverse()
    .map(({ id, game, created_at }) => {
      const date = h("small", null, dateOf(created_at));
      return opener(t.report.lessonOf(specOf(game).title), date, { lessonId: id });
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
