// A list of people or classes that follows what is typed.

import { get, sleep } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { guarded } from "../../ui/notices.js";
import { t } from "../strings/index.js";

/** @import { Query } from "../../core/api.js" */

const SECONDS_BETWEEN_KEYS = 0.15;
const COLLATOR = new Intl.Collator(language, { numeric: true });

/** @type {(one: {name: string}, other: {name: string}) => number} "Room 9" is before "Room 10". */
export const byName = (one, other) => COLLATOR.compare(one.name, other.name);

/** @template {{id: string, name: string}} Item */
export class Finder {
  /** @type {Item[]} Each batch is in the order of its names, so that "more" moves no row. */
  items = [];
  /** What is in the box. */
  text = "";
  /** What `items` were found by. */
  found = "";
  /** @type {string | null} */
  cursor = null;
  #latest = 0;

  /**
   * @param {"people" | "classes"} list
   * @param {{query: Query, most?: number, signal: AbortSignal}} options
   * @param {() => unknown} changed
   */
  constructor(list, { query, most = 100, signal }, changed) {
    this.list = list;
    this.options = { query, most, signal };
    this.changed = changed;
  }

  /** An answer is dropped if something newer has been asked for meanwhile. */
  async find({ more = false, after = 0 } = {}) {
    const { query, most, signal } = this.options;
    const [turn, q] = [++this.#latest, more ? this.found : this.text.trim()];
    await sleep(after, signal);
    /** @type {Item[]} */
    const batch = [];
    let cursor = more ? this.cursor : null;
    // A search gives a short page rather than read for long.
    do {
      if (turn !== this.#latest) return;
      const limit = most - batch.length;
      const page = await get(`/v1/${this.list}`, { query: { ...query, q, cursor, limit }, signal });
      batch.push(...page[this.list]);
      cursor = page.next_cursor;
    } while (cursor && batch.length < most);
    if (turn !== this.#latest) return;
    this.items = [...(more ? this.items : []), ...batch.sort(byName)];
    this.found = q;
    this.cursor = cursor;
    await this.changed();
  }

  /** @param {string} label */
  box(label) {
    const oninput = (/** @type {InputEvent & {currentTarget: HTMLInputElement}} */ event) => {
      this.text = event.currentTarget.value;
      // Its own guard each time: a key that is struck during a search must not be ignored.
      guarded(() => this.find({ after: SECONDS_BETWEEN_KEYS }))(new Event("input"));
    };
    const input = { type: "search", value: this.text, placeholder: label, "aria-label": label };
    return div(
      "search-box",
      icon("search"),
      h("input", { ...input, maxlength: 256, autocomplete: "off", spellcheck: "false", oninput }),
    );
  }

  /**
   * Says how many there are, and offers the rest.
   * @param {(count: number) => string} counted
   * @param {Child} whenNone Shown if there is nothing even with no search.
   */
  footer(counted, whenNone) {
    const count = this.items.length;
    const none = this.found ? t.finder.noMatch(this.found) : whenNone;
    const some = this.cursor ? t.finder.some(count) : counted(count);
    return div(
      "row spread",
      h("p", { class: "soft", role: "status" }, count ? some : none),
      this.cursor && button(t.finder.more, () => this.find({ more: true }), { class: "small" }),
    );
  }
}
