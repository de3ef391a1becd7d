// The cards of "What to do tomorrow".

import { div, h } from "../../core/dom.js";
import { GAMES } from "../../games/registry.js";
import { plainEvidence } from "../../shared/polygons/evidence.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { discuss } from "./discussion.js";

/** The game in which everyone answers every question, on whichever skills are chosen. */
const FOR_SKILLS = GAMES.find(({ settings }) => settings.some(({ key }) => key === "skills"));

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} lead How many it concerns.
 * @property {string} title
 * @property {Child} [exhibit]
 * @property {Child} [names]
 * @property {Child} [note]
 * @property {string} [advice]
 * @property {Child} [actions]
 */

/** @param {Card} card */
export function card({ id, lead, title, exhibit, names, note, advice, actions }) {
  return h(
    "article",
    { class: ["panel next-step", exhibit && "has-exhibit"], key: id, "aria-label": title },
    h("header", null, h("p", { class: "next-step-lead" }, lead), h("h3", null, title)),
    exhibit,
    div("next-step-words", note && h("p", null, note), names, advice && adviceLine(advice)),
    actions && div("next-step-actions", actions),
  );
}

/** @param {string} advice */
export function adviceLine(advice) {
  const words = h("span", null, h("strong", null, t.tomorrow.tryThis), " ", advice);
  return h("p", { class: "advice" }, icon("bulb"), words);
}

/**
 * The clearest polygon, which one tap puts on the projector.
 * @param {Api.TellingAnswer[]} evidence
 */
export function exhibitOf(evidence) {
  if (!evidence.length) return null;
  const picture = h("span", { "aria-hidden": true }, plainEvidence(evidence[0]));
  const label = h("span", { class: "no-print" }, icon("screen"), " ", t.tomorrow.showClass);
  return button([picture, label], () => discuss(evidence), { class: "to-discuss" });
}

/**
 * @param {import("./page.js").ReportPage} page
 * @param {string[]} [skills]
 */
export function lessonLink({ classId, mayAct }, skills = []) {
  if (!mayAct || !FOR_SKILLS) return null;
  const query = new URLSearchParams({ game: FOR_SKILLS.kind });
  if (classId) query.set("class", classId);
  if (skills.length) query.set("skills", skills.join());
  const words = skills.length ? t.tomorrow.lessonOnIt : t.tomorrow.lesson;
  return linkButton([icon("play"), words(FOR_SKILLS.title)], `#/teach/new-lesson?${query}`, {
    class: "no-print",
  });
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function tomorrowSection(title, ...content) {
  return h("section", { class: "tomorrow", key: "tomorrow" }, h("h2", null, title), content);
}
