// A text to be pasted somewhere else.

import { div, h } from "../../core/dom.js";
import { copyFrom } from "../../ui/clipboard.js";
import { button, field } from "../../ui/controls.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";

/**
 * @param {string} label
 * @param {string} text
 * @param {Child} [help]
 */
export function copyable(label, text, help) {
  /** @param {MouseEvent} event */
  async function copy({ currentTarget }) {
    const input = /** @type {Element} */ (currentTarget).parentElement?.querySelector("input");
    toast(input && (await copyFrom(input)) ? t.copying.done : t.copying.byHand);
  }
  return h(
    "div",
    { class: "copyable", key: label },
    field(label, h("input", { readonly: true, value: text })),
    button(t.copying.copy, copy, { "aria-label": `${t.copying.copy}: ${label}` }),
    help && div("soft", help),
  );
}
