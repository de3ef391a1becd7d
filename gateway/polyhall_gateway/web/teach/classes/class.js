// One class: its pupils, its lessons, and what can be done with it.

import { get, post } from "../../core/api.js";
import { focusOn, h, section } from "../../core/dom.js";
import { listOf } from "../../core/language.js";
import { heading, initial, tileSection } from "../../shared/layout.js";
import { field, form, linkButton, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { exportLink, lessonTile, TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";

/** @type {OpenScreen} */
export async function openClass(screen, id) {
  const { signal } = screen;
  /** @type {[Api.ClassDetail, Api.LessonList]} */
  const [{ name, pupils, teachers }, { lessons }] = await Promise.all([
    get(`/v1/classes/${id}`, { signal }),
    get("/v1/lessons", { query: { class_id: id }, signal }),
  ]);

  /** @param {Record<string, string>} values */
  async function add(values) {
    const pupil = await post("/v1/people", { name: values.name.trim(), class_ids: [id] });
    await openClass(screen, id);
    announce(t.schoolClass.added(pupil.name));
    focusOn(".adding input");
  }

  const names = pupils.map((pupil) => h("li", { key: pupil.id }, initial(pupil.name), pupil.name));
  const newName = { name: "name", required: true, maxlength: 256, autocomplete: "off" };
  const here = `#/teach/classes/${id}`;
  screen.show(
    name,
    heading(
      name,
      TO_DASHBOARD,
      linkButton([icon("star"), t.badges.title], `${here}/badges`),
      linkButton([icon("bulb"), t.report.title], `${here}/report`),
      exportLink(id),
      linkButton([icon("play"), t.dashboard.start], `#/teach/new-lesson?class=${id}`, {
        class: "primary",
      }),
    ),
    section(
      "panel stack",
      t.pupils(pupils.length),
      teachers.length > 0 &&
        h("p", { class: "soft" }, t.schoolClass.taughtBy(listOf(teachers.map(({ name }) => name)))),
      h("ul", { class: "plain name-list" }, names),
      form(
        add,
        // A new key empties the field.
        { class: "row adding", key: pupils.length },
        field(t.schoolClass.newPupil, h("input", newName)),
        submitButton([icon("plus"), t.add], { class: "button" }),
      ),
    ),
    tileSection(
      t.dashboard.lessons,
      lessons.map((lesson) => lessonTile(lesson, t.lesson.statuses[lesson.status])),
      t.schoolClass.noLessons,
    ),
  );
}
