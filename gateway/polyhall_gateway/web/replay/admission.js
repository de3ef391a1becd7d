// Whoever may see a replay gets in by its address, in any browser. Anyone else is told why not.

import { account } from "../core/account.js";
import { get } from "../core/api.js";
import { div, h } from "../core/dom.js";
import { readSavedGame, saveOwnGame, unlessRefused } from "../core/game-access.js";
import { dropTokens, savedGame, saveGame, tokensOf } from "../core/games.js";
import { savedLessons } from "../core/saved-tokens.js";
import { serverInfo } from "../core/server.js";
import { sentToSignIn, signInAddress } from "../core/sign-in-redirect.js";
import { placeAmong } from "../shared/lesson-games.js";
import { linkButton } from "../ui/controls.js";
import { t } from "./chooser-strings.js";

/** @import { Screen } from "../core/router.js" */

const MOST_LESSONS_SEARCHED = 10;

/**
 * Whether this browser has a working token of the game, or could be given one. If not, the person
 * has been sent to sign in, or shown why they cannot see it.
 * @param {Screen} screen
 * @param {string} id
 */
export async function admittedToGame(screen, id) {
  const { signal } = screen;
  if (await holdsToken(id, signal)) return true;
  if (!(await serverInfo()).hosted) {
    if (await savedFromLesson(id, signal)) return true;
    showClosed(screen, t.cannotOpen, [t.notOnThisDevice, t.askForLink]);
    return false;
  }
  if (account() && (await unlessRefused(saveOwnGame(id, undefined, signal)))) return true;
  // That request may have found that the session has expired.
  if (await sentToSignIn({ replace: true })) return false;
  const another = linkButton(t.someoneElse, signInAddress());
  showClosed(screen, t.cannotOpen, [t.notYours(account()?.name), t.askForLink], another);
  return false;
}

/**
 * The same, for an uploaded log. Anyone in its district may see it.
 * @param {Screen} screen
 * @param {string} id
 */
export async function admittedToLog(screen, id) {
  if (await sentToSignIn({ replace: true })) return false;
  const path = `/v1/replays/${encodeURIComponent(id)}`;
  if (await unlessRefused(get(path, { signal: screen.signal }))) return true;
  if (await sentToSignIn({ replace: true })) return false;
  showClosed(screen, t.cannotOpen, [t.logGone, t.uploadAgain]);
  return false;
}

/**
 * @param {Screen} screen
 * @param {string} title
 * @param {string[]} sentences
 * @param {Child} [wayIn]
 */
export function showClosed(screen, title, sentences, wayIn) {
  screen.show(
    title,
    h(
      "section",
      { class: "panel narrow stack", key: "closed" },
      h("h1", null, title),
      sentences.map((sentence) => h("p", null, sentence)),
      div("row", linkButton(t.otherReplays, "#/replay", { class: "primary" }), wayIn),
    ),
  );
}

/**
 * A replay is read with the first token, so any before the one that works are dropped.
 * @type {(id: string, signal: AbortSignal) => Promise<boolean>}
 */
async function holdsToken(id, signal) {
  const saved = savedGame(id);
  if (!saved) return false;
  const [tokens, read] = [tokensOf(saved), await readSavedGame(saved, signal)];
  dropTokens(id, read ? tokens.slice(0, tokens.indexOf(read.token)) : tokens);
  return read !== null;
}

/**
 * With no accounts, a teacher is whoever has the lesson's token.
 * @type {(id: string, signal: AbortSignal) => Promise<boolean>}
 */
async function savedFromLesson(id, signal) {
  for (const { id: lessonId, token, game } of savedLessons.all().slice(0, MOST_LESSONS_SEARCHED)) {
    /** @type {Api.Lesson | null} */
    const lesson = await unlessRefused(get(`/v1/lessons/${lessonId}`, { token, signal }));
    const place = placeAmong(lesson?.tables ?? [], id);
    if (place) {
      saveGame({ id, game, ...place, back: `#/teach/lessons/${lessonId}` });
      return true;
    }
  }
  return false;
}
