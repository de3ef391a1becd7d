// A menu of classes. An admin of many is offered their own, and finds any other by its name.

import { get } from "../../core/api.js";
import { div } from "../../core/dom.js";
import { ask } from "../../ui/asking.js";
import { button, field, menu } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { byName, hasTooManyClasses, listClasses, yearName } from "./listing.js";
import { SearchChoice } from "./search-choice.js";

const MOST_FOUND = 20;

export class ClassMenu {
  /** @type {Api.SchoolClass[]} */
  classes = [];
  canSearch = false;

  /**
   * @param {AbortSignal} signal
   * @param {{withArchived?: boolean}} [options]
   */
  constructor(signal, { withArchived } = {}) {
    this.signal = signal;
    this.shelves = withArchived ? [{}, { removed: true }] : [{}];
  }

  async load() {
    const { signal, shelves } = this;
    /** @type {Api.Me} */
    const me = await get("/v1/me", { signal });
    const crowded = await Promise.all(shelves.map((each) => hasTooManyClasses(me, signal, each)));
    const lists = shelves.map((shelf, at) => {
      if (!crowded[at]) return listClasses(signal, shelf);
      return me.person ? listClasses(signal, { ...shelf, person_id: me.person.id }) : [];
    });
    this.classes = (await Promise.all(lists)).flat();
    this.canSearch = crowded.includes(true);
  }

  /** @param {(string | null)[]} ids Those of them that the reader may see are offered too. */
  async include(ids) {
    const lacking = new Set(ids.filter((id) => id && !this.classes.some((one) => one.id === id)));
    const found = [...lacking].map((id) => listClasses(this.signal, { id }));
    this.classes.push(...(await Promise.all(found)).flat());
  }

  /**
   * @param {string} label
   * @param {string} none The words for choosing no class.
   * @param {string} chosen
   * @param {(id: string) => void} choose
   */
  draw(label, none, chosen, choose) {
    const named = this.classes.map((each) => [each.id, inWords(each.name, ...whereAndWhen(each))]);
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      choose(target.value);
    const find = async () => {
      const id = await this.#askForOne();
      if (id) choose(id);
    };
    return div(
      "stack",
      field(label, menu([...named, ["", none]], { onchange, key: named.length }, chosen)),
      this.canSearch &&
        div("row", button([icon("search"), t.dashboard.findClass], find, { class: "small" })),
    );
  }

  #askForOne() {
    const choice = new SearchChoice(t.classMenu, (text) => this.#search(text));
    const send = async () => {
      await this.include([choice.chosen()]);
      return choice.chosen();
    };
    const labels = { title: t.dashboard.findClass, yes: t.classMenu.choose };
    return ask(labels, (changed) => choice.draw(changed), send);
  }

  /** @param {string} q */
  async #search(q) {
    const { signal, shelves } = this;
    const queries = shelves.map((shelf) => ({ ...shelf, q, limit: MOST_FOUND }));
    /** @type {Api.ClassList[]} */
    const pages = await Promise.all(queries.map((query) => get("/v1/classes", { query, signal })));
    const matches = pages
      .flatMap(({ classes }) => classes.sort(byName))
      .map((each) => ({ id: each.id, title: each.name, note: inWords(...whereAndWhen(each)) }));
    return { matches, more: pages.some(({ next_cursor }) => next_cursor) };
  }
}

/** @type {(schoolClass: Api.SchoolClass) => (string | null)[]} */
const whereAndWhen = ({ school, removed_at, school_year }) => [
  school,
  removed_at && yearName(school_year),
];

/** @type {(...parts: (string | null)[]) => string} */
const inWords = (...parts) => parts.filter(Boolean).join(" · ");
