// A roster on its way in. Its file may hold passwords, so only the import's id outlives a reload.

import { get, post, sleep } from "../../core/api.js";
import { tab } from "../../core/storage.js";

const SECONDS_TO_SEND = 600;

export class Upload {
  /** @type {File | null} */
  file = null;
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

  /** @param {{dry_run?: boolean, allow_removals?: number}} options */
  async send(options) {
    // Two lists without a name would be taken for one class.
    const name = this.className.trim() || this.file?.name.replace(/\.\w+$/, "");
    const query = { ...options, class_name: name };
    this.isSending = true;
    this.changed();
    try {
      this.job = await post("/v1/roster-imports", this.file, { query, seconds: SECONDS_TO_SEND });
      tab.set("roster.import", this.job?.id);
    } finally {
      this.isSending = false;
      this.changed();
    }
    await this.follow();
  }

  /** Watches the last import, if there is one, to its end. */
  async follow() {
    const id = tab.get("roster.import");
    if (!id) return;
    do {
      if (this.job) await sleep(0.4, this.signal);
      this.job = await get(`/v1/roster-imports/${id}`, { signal: this.signal, endless: true });
      this.changed();
    } while (this.isRunning);
  }

  get isRunning() {
    return this.isSending || this.job?.status === "queued" || this.job?.status === "running";
  }

  get isImported() {
    return this.job?.status === "done" && !this.job.dry_run;
  }

  forget() {
    this.file = this.job = null;
    tab.set("roster.import", null);
    this.changed();
  }
}
