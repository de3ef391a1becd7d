// What both forms ask: an assignment's title, its due date and its pupils.

import { boundText, div, h } from "../../core/dom.js";
import { choicesFor, field } from "../../ui/controls.js";
import { dayIn } from "./assigning.js";
import { t } from "./strings.js";

/** @typedef {{title: string, dueOn: string, wholeClass: boolean, pupilIds: string[]}} Basics */

export const LONGEST_TITLE = 120;
const MOST_DAYS = 365;

/**
 * @param {Basics} answers
 * @param {() => void} typed
 * @param {{placeholder: string, earliest?: string}} hints An empty title stands for the first.
 */
export function titleAndDate(answers, typed, { placeholder, earliest }) {
  /** @type {(key: "title" | "dueOn") => Attributes} */
  const bound = (key) =>
    boundText(answers[key], (text) => {
      answers[key] = text;
      typed();
    });
  const title = { name: "title", maxlength: LONGEST_TITLE, placeholder, ...bound("title") };
  const days = { required: true, min: earliest, max: dayIn(MOST_DAYS) };
  const due = { name: "due_on", type: "date", ...days, ...bound("dueOn") };
  return [
    field(t.form.title, h("input", title), t.form.titleHelp),
    field(t.form.dueOn, h("input", due), t.form.dueHelp),
  ];
}

/**
 * @param {Basics} answers
 * @param {Api.Person[]} pupils
 * @param {() => void} changed
 */
export function pupilChoices(answers, pupils, changed) {
  const label = (/** @type {boolean} */ whole) => (whole ? t.wholeClass : t.somePupils);
  const who = choicesFor(answers, changed)("wholeClass", t.form.who, [true, false], label);
  if (answers.wholeClass) return [who, h("small", { key: "newcomers" }, t.form.newcomers)];
  const boxes = pupils.map(({ id, label }) => {
    const checked = answers.pupilIds.includes(id);
    const onchange = () => {
      const others = answers.pupilIds.filter((each) => each !== id);
      answers.pupilIds = checked ? others : [...others, id];
      changed();
    };
    return h("label", { key: id }, h("input", { type: "checkbox", checked, onchange }), label);
  });
  const count = pupils.filter(({ id }) => answers.pupilIds.includes(id)).length;
  const legend = h("legend", null, t.form.chosen(count, pupils.length));
  return [
    who,
    h("fieldset", { class: "chosen", key: "chosen" }, legend, div("name-list", boxes)),
    h("small", { key: "unseen" }, t.form.unseen),
  ];
}
