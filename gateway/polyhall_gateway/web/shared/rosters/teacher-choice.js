// An admin says whose list it is.

import { get, sleep } from "../../core/api.js";
import { boundText, h } from "../../core/dom.js";
import { field, menu } from "../../ui/controls.js";
import { guarded } from "../../ui/notices.js";
import { importWords as t } from "./import-strings.js";

/** @import { Upload } from "./upload.js" */
/** @typedef {Pick<Api.Person, "id" | "name" | "label" | "email">} Teacher */

const SECONDS_BETWEEN_KEYS = 0.2;

export class TeacherChoice {
  /** @type {Teacher[]} */
  #found = [];
  /** @type {Teacher | undefined} */
  #chosen;
  #typed = "";
  /** There are too many for one menu. */
  #needsSearch = false;

  /**
   * @param {Upload} upload
   * @param {Teacher | null} admin They may teach it themselves.
   */
  constructor(upload, admin) {
    this.upload = upload;
    this.admin = admin;
  }

  async find() {
    const typed = this.#typed;
    const query = { role: "teacher", q: typed.trim() || null };
    /** @type {Api.PersonList} */
    const page = await get("/v1/people", { query, signal: this.upload.signal });
    if (typed !== this.#typed) return;
    this.#found = page.people.sort((one, other) => one.name.localeCompare(other.name));
    this.#needsSearch ||= page.next_cursor !== null;
  }

  draw() {
    const { upload } = this;
    const chosenId = upload.teacherId ?? "";
    const offered = [this.#chosen, ...this.#found, this.admin].flatMap((each) => each ?? []);
    const teachers = new Map(offered.map((each) => [each.id, each]));
    const options = [...teachers.values()].map(({ id, name, label, email }) => [
      id,
      [label || name, email].filter(Boolean).join(" · "),
    ]);
    const onchange = guarded(({ target }) => {
      const { value } = /** @type {HTMLSelectElement} */ (target);
      this.#chosen = teachers.get(value);
      return upload.sendAs(value || null);
    });
    const choice = menu([["", t.teacher.nobody], ...options], { onchange }, chosenId);
    return h(
      "div",
      { class: "two-fields", key: "teacher" },
      this.#needsSearch && this.#searchBox(),
      field(t.teacher.label, choice, t.teacher.help),
    );
  }

  #searchBox() {
    const typing = boundText(this.#typed, (text) => {
      this.#typed = text;
      // Its own guard each time: a key that is struck during a search must not be ignored.
      guarded(async () => {
        await sleep(SECONDS_BETWEEN_KEYS, this.upload.signal);
        if (text === this.#typed) await this.find();
        this.upload.changed();
      })(new Event("input"));
    });
    return field(t.teacher.search, h("input", { ...typing, type: "search", maxlength: 256 }));
  }
}
