// What several of the teacher's screens are made of.

import { looksOnly } from "../core/account.js";
import { h } from "../core/dom.js";
import { language } from "../core/language.js";
import { specOf } from "../games/registry.js";
import { gameArt } from "../shared/art.js";
import { dateOf, tileContent } from "../shared/layout.js";
import { linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { t } from "./strings/index.js";

/** @type {[string, string]} */
export const TO_DASHBOARD = [t.dashboard.title, "#/teach"];

const DAYS = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/**
 * For a screen that a principal may see too.
 * @returns {[string, string]}
 */
export function toDashboard() {
  return looksOnly() ? [t.school.title, "#/teach"] : TO_DASHBOARD;
}

/** @param {string | Date} time */
export function dayOf(time) {
  return DAYS.format(new Date(time));
}

/** @param {string} [classId] */
export function exportLink(classId) {
  const address = `#/teach/exports${classId ? `?class=${classId}` : ""}`;
  return linkButton([icon("download"), t.exports.title], address);
}

/**
 * @param {{id: string, game: Api.GameKind, created_at: string}} lesson
 * @param {string} [note]
 */
export function lessonTile({ id, game, created_at }, note) {
  const face = tileContent(gameArt(specOf(game)), specOf(game).title, dateOf(created_at), note);
  return h("a", { class: "panel tile", href: `#/teach/lessons/${id}` }, face);
}
