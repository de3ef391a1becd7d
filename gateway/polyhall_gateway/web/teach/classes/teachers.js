// A class's teachers, and lending it to a substitute.

import { get, request } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { ask } from "../../ui/asking.js";
import { button, confirmed, field } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { dayOf } from "../layout.js";
import { t } from "../strings/index.js";
import { lastMoment, mayAddTo } from "./rights.js";
import { SearchChoice } from "./search-choice.js";

/** @import { Reload } from "./class.js" */
/** @typedef {{id: string, name: string, label: string}} Teacher */

const MOST_DAYS = 364;

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Reload} reload
 */
export function teachersPanel(schoolClass, reload) {
  const teachers = [...schoolClass.teachers, ...schoolClass.former_teachers];
  const lentTo = new Set(schoolClass.substitutes.map(({ person_id }) => person_id));
  teachers.sort((one, other) => Number(lentTo.has(one.id)) - Number(lentTo.has(other.id)));
  const rows = teachers.map((teacher) => teacherRow(schoolClass, teacher, reload));
  const add = () => addSubstitute(schoolClass, reload);
  return section(
    "panel stack",
    t.cover.teachers,
    rows.length ? h("ul", { class: "plain member-rows" }, rows) : h("p", null, t.cover.nobody),
    mayAddTo(schoolClass) && div("row", button([icon("plus"), t.cover.add], add)),
  );
}

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Teacher} teacher
 * @param {Reload} reload
 */
function teacherRow(schoolClass, teacher, reload) {
  const until = schoolClass.substitutes.find(({ person_id }) => person_id === teacher.id)?.until;
  const path = `/v1/classes/${schoolClass.id}/substitutes/${teacher.id}`;

  async function change() {
    const changed = await ask(
      { title: t.cover.changeTitle(teacher.label), yes: t.save },
      () => lastDayField(lastMoment(until ?? "")),
      ({ day }) => request("PUT", path, { body: { until: endOf(day) } }),
    );
    if (changed) await reload();
  }
  async function end() {
    if (!(await confirmed(t.cover.endTitle(teacher.label), t.cover.endMeans, t.cover.end))) return;
    await request("DELETE", path);
    await reload();
    toast(t.cover.ended(teacher.label));
  }

  /** @type {(text: string, task: () => unknown) => Element} */
  const control = (text, task) =>
    button(text, task, { class: "small", "aria-label": `${text}: ${teacher.label}` });
  const note = until && h("small", null, t.cover.until(dayOf(lastMoment(until))));
  return h(
    "li",
    { key: teacher.id },
    initial(teacher.name),
    h("span", null, h("strong", null, teacher.label), note),
    until &&
      mayAddTo(schoolClass) &&
      div("row", control(t.cover.change, change), control(t.cover.end, end)),
  );
}

/**
 * @param {Api.ClassDetail} schoolClass
 * @param {Reload} reload
 */
async function addSubstitute({ id, teacher_ids }, reload) {
  const choice = new SearchChoice(t.cover, async (q) => {
    /** @type {Api.ColleagueList} */
    const { colleagues, more } = await get("/v1/colleagues", { query: { q } });
    const matches = colleagues.map(({ id, label, email }) => {
      const disabled = teacher_ids.includes(id);
      return { id, title: label, note: disabled ? t.cover.isIn : email, disabled };
    });
    return { matches, more };
  });
  /** @param {() => void} changed */
  const fields = (changed) => [
    choice.draw(changed),
    lastDayField(new Date()),
    h("p", { class: "soft" }, t.cover.means),
  ];
  /** @param {Record<string, string>} values */
  async function send({ day }) {
    const body = { until: endOf(day) };
    return request("PUT", `/v1/classes/${id}/substitutes/${choice.chosen()}`, { body });
  }

  if (await ask({ title: t.cover.add, yes: t.add }, fields, send)) await reload();
}

/** @param {Date} day */
function lastDayField(day) {
  const [today, latest] = [new Date(), new Date()];
  latest.setDate(latest.getDate() + MOST_DAYS);
  const limits = { min: inDateBox(today), max: inDateBox(latest), required: true };
  const input = h("input", { type: "date", name: "day", value: inDateBox(day), ...limits });
  return field(t.cover.lastDay, input);
}

/** @param {Date} day */
function inDateBox(day) {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * Midnight after it, where this browser is.
 * @param {string} day
 */
function endOf(day) {
  const end = new Date(`${day}T00:00`);
  end.setDate(end.getDate() + 1);
  return end.toISOString();
}
