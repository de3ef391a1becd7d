// A roster on its way in. Its file may hold passwords, so only the import's id outlives a reload.

import { get, Problem, post, sleep } from "../../core/api.js";
import { tab } from "../../core/storage.js";
import { Answers } from "./answers.js";

const SECONDS_TO_SEND = 600;

/** @typedef {{encoding?: string, columns?: string, first_row?: number}} Reading */

/**
 * Null if its names are not kept.
 * @param {string} id An import's.
 * @param {AbortSignal} signal
 * @returns {Promise<Api.ImportPreview | null>}
 */
export function readPreview(id, signal) {
  return get(`/v1/roster-imports/${id}/preview`, { signal, endless: true }).catch((error) => {
    if (error instanceof Problem && error.status === 404) return null;
    throw error;
  });
}

export class Upload {
  /** @type {File | null} */
  file = null;
  /** @type {string | null} Names that are typed or pasted instead of a file. */
  pasted = null;
  /** @type {string | null} The teacher whose list an admin is sending. */
  teacherId = null;
  answers = new Answers();
  /** @type {Reading} How the sender has asked for this file to be read. */
  reading = {};
  /** @type {Api.RosterSample | null} The first rows, while their columns are being picked. */
  sample = null;
  /** @type {Api.RosterImport | null} */
  job = null;
  /** @type {Api.ImportPreview | null} */
  preview = null;
  isSending = false;

  /**
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(changed, signal) {
    this.changed = changed;
    this.signal = signal;
  }

  /** @returns {string} */
  get className() {
    return tab.get("roster.class") ?? "";
  }

  set className(name) {
    tab.set("roster.class", name);
  }

  /** @param {File} file */
  choose(file) {
    this.file = file;
    this.changed();
  }

  /** @param {import("../../core/api.js").Query} options */
  async send(options) {
    // Two lists without a name would be taken for one class.
    const name = this.className.trim() || this.file?.name.replace(/\.\w+$/, "");
    const whose = { class_name: name, teacher_id: this.teacherId };
    const query = { ...this.answers.query, ...this.reading, ...options, ...whose };
    this.isSending = true;
    this.changed();
    try {
      this.job = await post("/v1/roster-imports", this.file, { query, seconds: SECONDS_TO_SEND });
      this.sample = this.preview = null;
      this.answers.areUnchecked = false;
      tab.set("roster.import", this.job?.id);
    } finally {
      this.isSending = false;
      this.changed();
    }
    await this.follow();
  }

  /** @param {Reading} reading What to change in how the file is read. */
  checkAgain(reading) {
    return this.checkWith({ reading: { ...this.reading, ...reading } });
  }

  /** @param {string | null} teacherId */
  sendAs(teacherId) {
    return this.checkWith({ teacherId });
  }

  /** @param {{reading?: Reading, teacherId?: string | null}} change */
  async checkWith(change) {
    const { reading, teacherId, answers, job } = this;
    Object.assign(this, change, { answers: new Answers() });
    try {
      await this.send({ dry_run: true });
    } finally {
      // The preview that is still on show must be the one that gets imported.
      if (this.job === job) Object.assign(this, { reading, teacherId, answers }).changed();
    }
  }

  /**
   * Asks for the file's first rows, to pick its columns over.
   * @param {Reading} [reading] To try, without keeping it yet.
   */
  async look(reading) {
    const query = { ...this.reading, ...reading };
    const request = { query, signal: this.signal, seconds: SECONDS_TO_SEND };
    this.sample = await post("/v1/roster-samples", this.file, request);
    this.changed();
  }

  stopLooking() {
    this.sample = null;
    this.changed();
  }

  /** Watches the last import, if there is one, to its end. */
  async follow() {
    const id = tab.get("roster.import");
    if (!id) return;
    const request = { signal: this.signal, endless: true };
    do {
      if (this.job) await sleep(0.4, this.signal);
      /** @type {Api.RosterImport} */
      const job = await get(`/v1/roster-imports/${id}`, request);
      // The two are shown together, so that nobody imports before seeing the guesses.
      if (job.percent === 100 && job.changes) this.preview = await readPreview(id, this.signal);
      this.job = job;
      // If that fails, the refusal shows, with a button that tries again.
      if (this.file && this.needsColumns) await this.look().catch(() => {});
      this.changed();
    } while (this.isRunning);
  }

  get isRunning() {
    return this.isSending || this.job?.status === "queued" || this.job?.status === "running";
  }

  get isImported() {
    return this.job?.status === "done" && !this.job.dry_run;
  }

  /** Whether the file was opened, but no names were found in it. */
  get needsColumns() {
    return ["no_column_of_names", "list_has_no_names"].includes(this.job?.refusal?.reason ?? "");
  }

  /** Goes back to choosing. What was pasted stays, to be corrected, unless it has been imported. */
  forget() {
    if (this.isImported) this.pasted = null;
    this.file = this.job = this.preview = this.sample = this.teacherId = null;
    this.reading = {};
    this.answers = new Answers();
    tab.set("roster.import", null);
    this.changed();
  }
}
