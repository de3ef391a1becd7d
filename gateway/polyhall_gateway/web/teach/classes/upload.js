// A roster on its way in. The tab keeps it until it is imported, so that a reload can go on.

import { get, post, sleep } from "../../core/api.js";
import { tab } from "../../core/storage.js";

const LARGEST_KEPT_BYTES = 1_000_000;
const SECONDS_TO_SEND = 600;

export class Upload {
  /** @type {File | null} */
  file = keptFile();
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
  async choose(file) {
    this.file = file;
    this.changed();
    tab.set("roster.file", null);
    if (file.size > LARGEST_KEPT_BYTES) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    tab.set("roster.file", { name: file.name, content });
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
    if (this.isImported) tab.set("roster.file", null);
  }

  get isRunning() {
    return this.isSending || this.job?.status === "queued" || this.job?.status === "running";
  }

  get isImported() {
    return this.job?.status === "done" && !this.job.dry_run;
  }

  forget() {
    this.file = this.job = null;
    for (const key of ["roster.import", "roster.file"]) tab.set(key, null);
    this.changed();
  }
}

function keptFile() {
  const kept = tab.get("roster.file");
  if (!kept) return null;
  return new File([Uint8Array.from(atob(kept.content), (byte) => byte.charCodeAt(0))], kept.name);
}
