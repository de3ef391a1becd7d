// Changing an assignment's title, due date or pupils.

import { get, request } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { goAfter } from "../../core/router.js";
import { heading } from "../../shared/layout.js";
import { form, submitButton } from "../../ui/controls.js";
import { reasonFor } from "../../ui/notices.js";
import { ownTimeZone } from "./assigning.js";
import { activityName, titleOf } from "./describing.js";
import { pupilChoices, titleAndDate } from "./questions.js";
import { t } from "./strings.js";

/** @import { Basics } from "./questions.js" */

/** @type {OpenScreen} */
export async function openEditAssignment(screen, id) {
  const { signal } = screen;
  const [path, page] = [`/v1/assignments/${id}`, `#/teach/assignments/${id}`];
  /** @type {Api.AssignmentDetail} */
  const assignment = await get(path, { signal });
  /** @type {Api.ClassDetail} */
  const { pupils } = await get(`/v1/classes/${assignment.class_id}`, { signal });
  const { title, due_on, pupil_ids, game } = assignment;
  /** @type {Basics} */
  const before = { title, dueOn: due_on, wholeClass: !pupil_ids, pupilIds: pupil_ids ?? [] };
  const answers = { ...before };

  async function save() {
    const title = answers.title.trim() || activityName(game);
    await request("PATCH", path, { body: changesTo(before, { ...answers, title }) });
    return page;
  }

  const submit = () => goAfter(save, { replace: true }).catch((error) => draw(reasonFor(error)));

  function draw(refusal = "") {
    screen.show(
      t.form.edit,
      heading(t.form.edit, [titleOf(assignment), page]),
      form(
        submit,
        { class: "panel lesson-plan assignment-form" },
        div(
          "stack",
          titleAndDate(answers, () => {}, { placeholder: activityName(game) }),
        ),
        div(
          "stack",
          pupilChoices(answers, pupils, () => draw()),
        ),
        h("p", { class: "refusal", role: "alert", key: "refusal" }, refusal),
        submitButton(t.form.save),
      ),
    );
  }
  draw();
}

/**
 * Only what was changed here, so that a co-teacher's change meanwhile is not undone.
 * @param {Basics} before
 * @param {Basics} after
 */
function changesTo(before, { title, dueOn, wholeClass, pupilIds }) {
  const isSameAudience = wholeClass === before.wholeClass && pupilIds === before.pupilIds;
  return {
    ...(title !== before.title && { title }),
    ...(dueOn !== before.dueOn && { due_on: dueOn, time_zone: ownTimeZone() }),
    ...(!isSameAudience && (wholeClass ? { whole_class: true } : { pupil_ids: pupilIds })),
  };
}
