// `#/practice` starts or carries on a practice. `#/practice/done/ID` is the same, after one.

import { account } from "../core/account.js";
import { Problem } from "../core/api.js";
import { loadStyles } from "../core/dom.js";
import { serverInfo } from "../core/server.js";
import { sentToSignIn } from "../core/sign-in-redirect.js";
import { noSuchPage } from "../ui/failure.js";
import { readPractiser, readSession } from "./practiser.js";
import { showPractice } from "./screen.js";
import { t } from "./strings.js";

/** @param {import("../core/router.js").Screen} screen */
export async function open(screen) {
  const [, place, doneId] = screen.path;
  if (place && !(place === "done" && doneId)) throw noSuchPage();
  try {
    const [practiser, done, { hosted }] = await Promise.all([
      readPractiser(screen.signal),
      doneId ? readSession(doneId, screen.signal) : undefined,
      serverInfo(),
      loadStyles(import.meta.url, "practice.css"),
    ]);
    showPractice(screen, practiser, { done, maySignIn: hosted && !account() });
  } catch (error) {
    const wantsAccount =
      error instanceof Problem && (error.status === 401 || error.reason === "no_visitors");
    if (!wantsAccount) throw error;
    if (await sentToSignIn({ replace: true })) return;
    throw new Problem({ status: 403, code: "only_pupils", detail: t.onlyPupils });
  }
}
