// Buttons, fields and dialogs. Their looks are in components.css.

import { h } from "../core/dom.js";
import { guarded, runAlone } from "./notices.js";
import { words } from "./strings.js";

/** @import { Attributes, Child } from "../core/dom.js" */

/**
 * `class` may add "primary", "danger", "quiet" or "small".
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick It may be async, and may throw.
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, { class: look, ...attributes } = {}) {
  const own = { type: "button", class: ["button", look], onclick: guarded(onclick) };
  return h("button", { ...own, ...attributes }, label);
}

/**
 * @param {Child} label
 * @param {string} href
 * @param {Attributes} [attributes]
 */
export function linkButton(label, href, { class: look, ...attributes } = {}) {
  return h("a", { class: ["button", look], href, ...attributes }, label);
}

/**
 * @param {(values: Record<string, any>) => unknown} submit Gets each named control's value.
 * @param {Attributes | null} attributes
 * @param {Child[]} children
 */
export function form(submit, attributes, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    runAlone(element, () => submit(Object.fromEntries(new FormData(element, event.submitter))));
  };
  return h("form", { class: "stack", ...attributes, onsubmit }, children);
}

/**
 * @param {Child} label
 * @param {Attributes} [attributes]
 */
export function submitButton(label, attributes) {
  return h("button", { class: "button primary", ...attributes }, label);
}

/**
 * A control under its label.
 * @param {Child} label
 * @param {Element} control
 * @param {Child} [help]
 */
export function field(label, control, help) {
  const note = help && h("small", null, help);
  return h("label", { class: "field" }, h("span", null, label), control, note);
}

/**
 * A row of radio buttons that look like tiles.
 * @template Value
 * @param {string} legend
 * @param {[Value, Child][]} options Each value, with its label.
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function choices(legend, options, chosen, choose) {
  const tiles = options.map(([value, label]) => {
    const input = { type: "radio", name: legend, checked: value === chosen };
    const radio = h("input", { ...input, onchange: () => choose(value) });
    return h("label", null, radio, h("span", null, label));
  });
  const row = h("div", null, tiles);
  return h("fieldset", { class: "choices", key: legend }, h("legend", null, legend), row);
}

/**
 * Opens a modal dialog, which is removed when it closes or the address changes.
 * @param {string} title
 * @param {Child} content
 * @param {[string, string][]} [answers] The value and label of each closing button.
 * @returns {Promise<string>} The value of the button that closed it, or "" for Escape.
 */
export function dialog(title, content, answers = [["", words.close]]) {
  const buttons = answers.map(([value, label], place) =>
    button(label, () => box.close(value), { class: place === answers.length - 1 && "primary" }),
  );
  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { class: "panel", "aria-label": title },
    h(
      "div",
      { class: "stack" },
      h("h2", { tabindex: -1, autofocus: true }, title),
      content,
      h("div", { class: "row end" }, buttons),
    ),
  );
  const dismiss = () => box.close();
  addEventListener("hashchange", dismiss);
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => {
      removeEventListener("hashchange", dismiss);
      box.remove();
      resolve(box.returnValue);
    };
  });
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 */
export async function confirmed(question, consequence, yes) {
  const answer = await dialog(question, h("p", null, consequence), [
    ["", words.cancel],
    ["yes", yes],
  ]);
  return answer === "yes";
}

/**
 * Hands the person a file to keep.
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
