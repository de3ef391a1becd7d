// A class's teachers, and lending it to a substitute.

import { get, Problem, request, sleep } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { ask } from "../../ui/asking.js";
import { button, confirmed, field } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { runAlone, toast } from "../../ui/notices.js";
import { dayOf } from "../layout.js";
import { t } from "../strings/index.js";
import { lastMoment, mayAddTo } from "./rights.js";

/** @import { Reload } from "./class.js" */
/** @typedef {{id: string, name: string, label: string}} Teacher */

const SECONDS_BETWEEN_KEYS = 0.2;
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
  /** @type {Api.ColleagueList | null} */
  let found = null;
  let [typed, chosen] = ["", ""];

  /** @type {(text: string, changed: () => void) => Promise<void>} */
  async function search(text, changed) {
    typed = text;
    await sleep(SECONDS_BETWEEN_KEYS);
    if (typed !== text) return;
    const answer = text.trim() ? await get("/v1/colleagues", { query: { q: text } }) : null;
    if (typed !== text) return;
    found = answer;
    changed();
  }

  /** @type {(colleague: Api.Colleague, changed: () => void) => Element} */
  function option({ id, label, email }, changed) {
    const isIn = teacher_ids.includes(id);
    const onchange = () => {
      chosen = id;
      changed();
    };
    const radio = { type: "radio", name: "colleague", value: id, checked: id === chosen };
    const face = [h("strong", null, label), h("small", null, isIn ? t.cover.isIn : email)];
    const input = h("input", { ...radio, disabled: isIn, onchange });
    return h("label", { key: id }, input, h("span", null, face));
  }

  /** @param {() => void} changed */
  function fields(changed) {
    const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
      runAlone({}, () => search(currentTarget.value, changed));
    const box = { type: "search", maxlength: 256, autocomplete: "off", value: typed, oninput };
    const note = found?.more ? t.cover.more : found?.colleagues.length === 0 && t.cover.noMatch;
    return [
      field(t.cover.find, h("input", box)),
      h(
        "fieldset",
        { class: "colleagues", "aria-label": t.cover.found },
        found?.colleagues.map((each) => option(each, changed)),
        h("p", { class: "soft", role: "status" }, note),
      ),
      lastDayField(new Date()),
      h("p", { class: "soft" }, t.cover.means),
    ];
  }

  /** @param {Record<string, string>} values */
  async function send({ colleague, day }) {
    if (!colleague)
      throw new Problem({ status: 422, code: "invalid_request", detail: t.cover.pick });
    const body = { until: endOf(day) };
    return request("PUT", `/v1/classes/${id}/substitutes/${colleague}`, { body });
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
