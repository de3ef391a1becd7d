// A dialog's search box, with radio buttons for what it finds.

import { Problem, sleep } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { field } from "../../ui/controls.js";
import { runAlone } from "../../ui/notices.js";

/** @typedef {{id: string, title: string, note: string, disabled?: boolean}} Match */
/** @typedef {{matches: Match[], more: boolean}} Found */

const SECONDS_BETWEEN_KEYS = 0.2;

export class SearchChoice {
  /** @type {Found | null} */
  #found = null;
  #typed = "";
  #chosen = "";

  /**
   * @param {Record<"find" | "found" | "more" | "noMatch" | "pick", string>} words
   * @param {(text: string) => Promise<Found>} find
   */
  constructor(words, find) {
    this.words = words;
    this.find = find;
  }

  /** The id of the ticked match. Without one, it throws a refusal that asks for it. */
  chosen() {
    if (this.#found?.matches.some(({ id }) => id === this.#chosen)) return this.#chosen;
    throw new Problem({ status: 422, code: "invalid_request", detail: this.words.pick });
  }

  /** @param {() => void} changed */
  draw(changed) {
    const [found, { words }] = [this.#found, this];
    const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
      runAlone({}, () => this.#search(currentTarget.value, changed));
    const box = { type: "search", maxlength: 256, autocomplete: "off", oninput };
    const note = found?.more ? words.more : found?.matches.length === 0 && words.noMatch;
    return [
      field(words.find, h("input", box)),
      h(
        "fieldset",
        { class: "matches", "aria-label": words.found },
        found?.matches.map((each) => this.#option(each, changed)),
        h("p", { class: "soft", role: "status" }, note),
      ),
    ];
  }

  /**
   * @param {string} text
   * @param {() => void} changed
   */
  async #search(text, changed) {
    this.#typed = text;
    await sleep(SECONDS_BETWEEN_KEYS);
    if (this.#typed !== text) return;
    const found = text.trim() ? await this.find(text) : null;
    if (this.#typed !== text) return;
    this.#found = found;
    changed();
  }

  /**
   * @param {Match} match
   * @param {() => void} changed
   */
  #option({ id, title, note, disabled }, changed) {
    const onchange = () => {
      this.#chosen = id;
      changed();
    };
    const radio = {
      type: "radio",
      name: "match",
      checked: id === this.#chosen,
      disabled,
      onchange,
    };
    const face = [h("strong", null, title), h("small", null, note)];
    return h("label", { key: id }, h("input", radio), h("span", null, face));
  }
}
