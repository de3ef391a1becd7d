// Watching a replay by a shared link. Its token stays in the address, and nothing is saved.

import { get, sleep } from "../../core/api.js";
import { isRefusal, unlessRefused } from "../../core/game-access.js";
import { isOver } from "../../core/games.js";
import { go } from "../../core/router.js";
import { showClosed } from "../admission.js";
import { framedHistory } from "../load-history.js";
import { showReview } from "../screen.js";
import { t } from "./strings.js";

/** A link's id, and its signature. */
const TOKEN = /^([\w-]+)\.[\w-]+$/;
const SECONDS_BETWEEN_LOOKS = 4;

/** @type {OpenScreen} */
export async function openShared(screen, token) {
  const id = TOKEN.exec(token)?.[1];
  if (!id) return showClosed(screen, t.closed, [t.broken, t.askAgain]);
  const [path, options] = [`/v1/shares/${id}`, { token, signal: screen.signal }];
  try {
    /** @type {Api.SharedMoment} */
    const { at } = await get(path, options);
    if (!screen.query.has("at")) screen.query.set("at", String(at));
    const history = await framedHistory(path, options);
    const goesOn = !isOver(history.frames[history.frames.length - 1].view);
    const showing = showReview(screen, { ...history, caveat: t.watching, goesOn });
    await Promise.all([showing, leaveOnceEnded(path, options)]);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    showClosed(screen, t.closed, [error.status === 401 ? t.broken : t.ended, t.askAgain]);
  }
}

/**
 * The page has all the frames already, so only asking tells it that the link was revoked.
 * @param {string} path
 * @param {{token: string, signal: AbortSignal}} options
 */
async function leaveOnceEnded(path, options) {
  do await sleep(SECONDS_BETWEEN_LOOKS, options.signal);
  while (document.hidden || (await unlessRefused(get(path, { ...options, endless: true }))));
  // A new visit, so that the replay stops drawing.
  go(location.hash);
}
