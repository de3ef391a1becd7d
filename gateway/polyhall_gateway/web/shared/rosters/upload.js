// A roster on its way in. Its file may hold passwords, so only the import's id outlives a reload.

import { get, post, sleep } from "../../core/api.js";
import { tab } from "../../core/storage.js";

const SECONDS_TO_SEND = 600;

/** @typedef {{encoding?: string, columns?: string, first_row?: number}} Reading */

export class Upload {
  /** @type {File | null} */
  file = null;
  /** @type {string | null} Names that are typed or pasted instead of a file. */
  pasted = null;
  /** @type {import("../../core/api.js").Query} Sent with every try. */
  options = {};
  /** @type {Reading} How the sender has asked for this file to be read. */
  reading = {};
  /** @type {Api.RosterSample | null} The first rows, while their columns are being picked. */
  sample = null;
  /** @type {string[]} Names that show whether the encoding is the right one. */
  namesToCheck = [];
  /** @type {Api.RosterImport | null} */
  job = null;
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
    const query = { ...this.options, ...this.reading, ...options, class_name: name };
    this.isSending = true;
    this.changed();
    try {
      this.job = await post("/v1/roster-imports", this.file, { query, seconds: SECONDS_TO_SEND });
      this.sample = null;
      this.namesToCheck = [];
      tab.set("roster.import", this.job?.id);
    } finally {
      this.isSending = false;
      this.changed();
    }
    await this.follow();
  }

  /** @param {Reading} reading What to change in how the file is read. */
  async checkAgain(reading) {
    this.reading = { ...this.reading, ...reading };
    await this.send({ dry_run: true });
  }

  /** Asks for the file's first rows. */
  async look() {
    const request = { query: this.reading, signal: this.signal, seconds: SECONDS_TO_SEND };
    this.sample = await post("/v1/roster-samples", this.file, request);
    this.changed();
  }

  /** Watches the last import, if there is one, to its end. */
  async follow() {
    const id = tab.get("roster.import");
    if (!id) return;
    const request = { signal: this.signal, endless: true };
    do {
      if (this.job) await sleep(0.4, this.signal);
      this.job = await get(`/v1/roster-imports/${id}`, request);
      this.changed();
    } while (this.isRunning);
    if (this.file && this.needsColumns) await this.look();
    if (this.job?.summary?.encoding && !this.isImported) {
      const preview = await get(`/v1/roster-imports/${id}/preview`, request).catch(() => null);
      this.namesToCheck = preview?.names_to_check ?? [];
      this.changed();
    }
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
    this.file = this.job = this.sample = null;
    this.reading = {};
    this.namesToCheck = [];
    tab.set("roster.import", null);
    this.changed();
  }
}
