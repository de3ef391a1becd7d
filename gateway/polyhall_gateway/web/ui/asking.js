// A dialog with a form, which stays open until the server has taken what was typed.

import { div, h, redraw } from "../core/dom.js";
import { button, field, form, showModal, submitButton } from "./controls.js";
import { reasonFor } from "./notices.js";
import { words } from "./strings.js";

/**
 * @template Result
 * @param {{title: string, yes: string, explain?: (error: unknown) => Child | Promise<Child>}} labels
 * @param {(changed: () => void) => Child} fields Called again whenever it says that it has changed.
 * @param {(values: Record<string, string>) => Promise<Result>} send
 * @returns {Promise<Result | null>} Null if the person thought better of it.
 */
export function ask({ title, yes, explain = reasonFor }, fields, send) {
  const box = h("dialog", { class: "panel", "aria-label": title });
  const dismiss = () => box.close();
  /** @type {Child} */
  let refusal = null;
  /** @type {Promise<Result | null> | null} */
  let sending = null;

  /** @param {Record<string, string>} values */
  async function submit(values) {
    const attempt = send(values);
    sending = attempt.catch(() => null);
    try {
      await attempt;
      dismiss();
    } catch (error) {
      if (!box.isConnected) throw error;
      refusal = await explain(error);
      draw();
    }
  }
  function changed() {
    refusal = null;
    draw();
  }
  function draw() {
    const buttons = div("row end", button(words.cancel, dismiss), submitButton(yes));
    const alert = h("p", { class: "refusal", role: "alert" }, refusal);
    redraw(box, form(submit, null, h("h2", null, title), fields(changed), alert, buttons));
  }

  draw();
  // What was sent takes effect even if the dialog is closed before the answer.
  return showModal(box, () => sending);
}

/**
 * @param {string} label
 * @param {string} [value]
 * @param {Attributes} [attributes]
 */
export function nameField(label, value = "", attributes = {}) {
  const rules = { required: true, maxlength: 256, pattern: ".*\\S.*", autocomplete: "off" };
  return field(label, h("input", { name: "name", value, ...rules, ...attributes }));
}
