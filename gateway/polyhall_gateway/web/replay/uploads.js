// The uploaded logs that this browser has opened. A log names nobody and never changes, so what
// the shelf says of it can be kept.

import { account } from "../core/account.js";
import { get } from "../core/api.js";
import { serverInfo } from "../core/server.js";
import { device } from "../core/storage.js";

/** @import { ShelvedGame } from "../shared/shelf/tile.js" */

const MOST_KEPT = 12;

/** @param {GameHistory} history Of a verified upload. */
export function rememberUpload({ frames }) {
  const { view, entry } = frames[frames.length - 1];
  const { id, game, status, winners, seats } = view;
  keep([{ id, game, status, winners, seats, at: entry.at }, ...without(id)]);
}

/**
 * Those that the server still has, the last opened first.
 * @param {AbortSignal} signal
 */
export async function savedUploads(signal) {
  if (!account() && (await serverInfo()).hosted) return [];
  const forgetIfGone = (/** @type {ShelvedGame} */ { id }) =>
    get(`/v1/replays/${id}`, { signal }).catch((error) => {
      if (error.code === "not_found") keep(without(id));
    });
  await Promise.all(kept().map(forgetIfGone));
  return kept();
}

/** @returns {ShelvedGame[]} */
function kept() {
  return device.get("uploads") ?? [];
}

/** @param {string} id */
function without(id) {
  return kept().filter((upload) => upload.id !== id);
}

/** @param {ShelvedGame[]} uploads */
function keep(uploads) {
  device.set("uploads", uploads.slice(0, MOST_KEPT));
}
