// What one pupil's answers suggest now, with the very polygons that suggest it.

import { div, h, section } from "../../core/dom.js";
import { dateOf } from "../../shared/layout.js";
import { evidenceWords, explainedEvidence } from "../../shared/polygons/evidence.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { adviceLine, card, tomorrowSection } from "./cards.js";
import { percent } from "./scores.js";
import { behindNotice, isUnknown, offerFor } from "./tomorrow.js";

/** @import { ReportPage } from "./page.js" */

/**
 * @param {ReportPage} page
 * @param {string} pupilId
 * @param {Api.Progress} progress
 * @param {import("./practice-offers.js").PracticeOffers} offers
 */
export function diagnosisSection(page, pupilId, progress, offers) {
  const { misconceptions, skills, guessing, up_to_date } = progress;
  const panels = misconceptions.map((found) =>
    h(
      "article",
      { class: "panel stack", key: found.id, "aria-label": found.title },
      div(
        "row spread",
        h(
          "header",
          null,
          h("p", { class: "next-step-lead" }, t.pupilReport.likely),
          h("h3", null, found.title),
        ),
        offers.controls(offerFor(found, skills, [pupilId])),
      ),
      adviceLine(found.advice),
      h(
        "ul",
        { class: "plain telling-answers" },
        found.evidence.map((answer) => tellingAnswer(page, answer)),
      ),
    ),
  );
  const state = guessing ? "guessing" : isUnknown(progress) ? "unknown" : "clear";
  const otherwise = () =>
    card({
      id: state,
      lead: t.pupilReport.now,
      ...t.tomorrow[state],
      actions: state === "unknown" && offers.controls({ skills: [], pupilIds: [pupilId] }),
    });
  return [
    tomorrowSection(
      t.tomorrow.likely,
      !up_to_date && behindNotice(),
      panels.length ? [panels, h("p", { class: "soft" }, t.tomorrow.caveat)] : otherwise(),
    ),
    skills.some(({ answers }) => answers) && skillsPanel(skills),
  ];
}

/** @type {(page: ReportPage, answer: Api.TellingAnswer) => Element} */
function tellingAnswer(page, answer) {
  const { question, truth, said } = evidenceWords(answer);
  const { game_id, version, at } = answer;
  const label = [icon("play"), t.pupilReport.moment];
  return h(
    "li",
    null,
    h("strong", null, question),
    h("p", null, t.pupilReport.said(said, truth)),
    explainedEvidence(answer, page.changed),
    div(
      "row spread",
      h("small", null, dateOf(at)),
      game_id
        ? page.replayLink(label, { game_id, version }, { class: "small no-print" })
        : h("small", null, t.pupilReport.elsewhere),
    ),
  );
}

/** @param {Api.SkillProgress[]} skills */
function skillsPanel(skills) {
  const items = skills.map(({ title, mastery, answers }) => {
    const bar = mastery !== null && h("span", { style: { width: `${100 * mastery}%` } });
    return h(
      "li",
      { class: mastery === null && "soft" },
      h("strong", null, title),
      h("span", null, mastery === null ? t.report.tooFew(answers) : percent(mastery)),
      h("span", { class: "skill-bar" }, bar),
    );
  });
  return section(
    "panel stack skills-now",
    t.pupilReport.skills,
    h("p", { class: "soft" }, t.pupilReport.estimate),
    h("ul", { class: "plain" }, items),
  );
}
