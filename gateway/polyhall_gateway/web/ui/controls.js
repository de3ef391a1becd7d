// Buttons, fields and dialogs. Their looks are in components.css.

import { div, h } from "../core/dom.js";
import { guarded, runAlone } from "./notices.js";
import { words } from "./strings.js";
import { passesChecks } from "./validity.js";

/** @type {Record<string, [right: number, up: number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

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
    if (!passesChecks(element)) return;
    runAlone(element, () => submit(Object.fromEntries(new FormData(element))));
  };
  return h("form", { class: "stack", ...attributes, novalidate: true, onsubmit }, children);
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
 * Gives a function that asks for one of the answers, with radio buttons that look like tiles.
 * @template {object} Answers
 * @param {Answers} answers
 * @param {() => void} changed
 * @returns {<Key extends keyof Answers>(key: Key, legend: string, values: readonly Answers[Key][],
 *   label?: (value: Answers[Key]) => Child) => Element}
 */
export function choicesFor(answers, changed) {
  return (key, legend, values, label = String) => {
    const tiles = values.map((value) => {
      const onchange = () => {
        answers[key] = value;
        changed();
      };
      return tile(
        { type: "radio", name: legend, checked: value === answers[key], onchange },
        label(value),
      );
    });
    return tileGroup(legend, tiles);
  };
}

/**
 * Like `choicesFor`, where the answer is a list of any of the values.
 * @param {Record<string, any>} answers
 * @param {() => void} changed
 * @returns {(key: string, legend: string, values: any[], label?: (value: any) => Child) => Element}
 */
export function severalFor(answers, changed) {
  return (key, legend, values, label = String) => {
    const tiles = values.map((value) => {
      const onchange = () => {
        answers[key] = values.filter((each) => answers[key].includes(each) !== (each === value));
        changed();
      };
      return tile(
        { type: "checkbox", checked: answers[key].includes(value), onchange },
        label(value),
      );
    });
    return tileGroup(legend, tiles);
  };
}

/** @type {(input: Attributes, label: Child) => Element} */
function tile(input, label) {
  return h("label", null, h("input", input), h("span", null, label));
}

/** @type {(legend: string, tiles: Element[]) => Element} */
function tileGroup(legend, tiles) {
  const parts = [h("legend", null, legend), h("div", null, tiles)];
  return h("fieldset", { class: "choices", key: legend }, parts);
}

/**
 * @param {string[][]} options Each value, with its text.
 * @param {Attributes} attributes
 * @param {string} [chosen]
 */
export function menu(options, attributes, chosen) {
  const items = options.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("select", attributes, items);
}

/**
 * Opens a modal dialog, which is removed when it closes or the address changes.
 * @param {string} title
 * @param {Child} content
 * @param {string} [yes] The label of a button that agrees. Without it, the dialog only closes.
 * @returns {Promise<boolean>} Whether that button closed it.
 */
export function dialog(title, content, yes) {
  const buttons = [
    button(yes ? words.cancel : words.close, () => box.close(), { class: !yes && "primary" }),
    yes && button(yes, () => box.close("yes"), { class: "primary" }),
  ];
  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { class: "panel", "aria-label": title },
    div(
      "stack",
      h("h2", { tabindex: -1, autofocus: true }, title),
      content,
      div("row end", buttons),
    ),
  );
  return showModal(box, () => box.returnValue === "yes");
}

/**
 * Shows a dialog, and removes it when it closes or the address changes.
 * @template T
 * @param {HTMLDialogElement} box
 * @param {() => T | Promise<T>} outcome Asked as it closes.
 * @returns {Promise<T>}
 */
export function showModal(box, outcome) {
  const dismiss = () => box.close();
  addEventListener("hashchange", dismiss);
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => {
      removeEventListener("hashchange", dismiss);
      box.remove();
      resolve(outcome());
    };
  });
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 */
export function confirmed(question, consequence, yes) {
  return dialog(question, h("p", null, consequence), yes);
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
