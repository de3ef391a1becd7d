// Where a replay starts: a log file to drop or choose, and the shelf.

import { get, post } from "../core/api.js";
import { h, section } from "../core/dom.js";
import { plainly } from "../core/refusals/plainly.js";
import { goAfter } from "../core/router.js";
import { sentToSignIn } from "../core/sign-in-redirect.js";
import { icon } from "../ui/icons.js";
import { announce, runAlone, toast } from "../ui/notices.js";
import { words } from "../ui/strings.js";
import { t } from "./chooser-strings.js";
import { shelf } from "./shelf.js";

/** @import { Screen } from "../core/router.js" */

/** The server's limit. */
const MOST_MEGABYTES = 64;

/**
 * @param {Screen} screen
 * @param {{isChecking?: boolean, rejection?: Child}} [lastFile]
 */
export function showChooser(screen, { isChecking, rejection } = {}) {
  const take = (/** @type {File | undefined} */ file) =>
    file && runAlone(screen, () => upload(screen, file));
  // The whole window takes a drop, since a near miss would leave the page to show the file.
  const ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
  const ondrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  Object.assign(window, { ondragover, ondrop });
  screen.signal.onabort = () => Object.assign(window, { ondragover: null, ondrop: null });
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    take(input.files?.[0]);
    input.value = "";
  };
  const chooser = h("input", { type: "file", class: "visually-hidden", onchange });
  screen.show(
    words.replay,
    h(
      "div",
      { class: "stack replay-chooser", key: "chooser" },
      h("h1", null, t.lookBack),
      h("p", { class: "soft" }, t.tagline),
      isChecking && h("p", { class: "panel row" }, icon("clock"), t.checking),
      rejection,
      h(
        "label",
        { class: "file-drop log-drop" },
        h("strong", null, t.dropHere),
        h("span", { class: "button primary" }, icon("plus"), t.chooseFile),
        h("small", null, t.whatIsALog),
        chooser,
      ),
      !isChecking && shelf(screen),
    ),
  );
}

/**
 * Waits for the referee. If the log is rejected, shows why and gives nothing.
 * @param {Screen} screen
 * @param {string} id
 */
export async function verifiedLog(screen, id) {
  const path = `/v1/replays/${encodeURIComponent(id)}`;
  for (let wait = 0; ; wait = 15) {
    /** @type {Api.Replay} */
    const log = await get(path, { query: { wait }, signal: screen.signal });
    if (log.status === "verified") return log;
    if (log.status === "rejected") return showRejection(screen, log);
    showChooser(screen, { isChecking: true });
  }
}

/**
 * @param {Screen} screen
 * @param {File} file
 */
async function upload(screen, file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return toast(t.tooLarge(MOST_MEGABYTES));
  // Read first: a folder, or a file that has gone, would look like a lost connection.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes?.byteLength) return toast(t.unreadable);
  if (await sentToSignIn()) return;
  showChooser(screen, { isChecking: true });
  announce(t.checking);
  try {
    const log = new Blob([bytes], { type: "application/x-ndjson" });
    const sending = post("/v1/replays", log, { signal: screen.signal, seconds: 120 });
    await goAfter(async () => `#/replay/log/${(await sending).id}`);
  } catch (error) {
    if (!screen.signal.aborted) showChooser(screen);
    throw error;
  }
}

/**
 * @param {Screen} screen
 * @param {Api.Replay} log
 */
function showRejection(screen, { bad_version, refusal }) {
  const where = bad_version ? t.badEntry(bad_version) : t.badHeader;
  const title = [icon("cross"), " ", t.rejected];
  const quote = h("blockquote", null, refusal && plainly(refusal));
  const rejection = section("panel stack rejection", title, h("p", null, where), quote);
  showChooser(screen, { rejection });
  announce(`${t.rejected}. ${where}`);
  return null;
}
