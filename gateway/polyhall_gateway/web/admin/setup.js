// What the operator's one-time link opens: a new district, or a way back into one.

import { account, setAccount } from "../core/account.js";
import { newKey, Problem, post } from "../core/api.js";
import { div, h } from "../core/dom.js";
import { go } from "../core/router.js";
import { anyonesTab } from "../core/storage.js";
import { nameField } from "../ui/asking.js";
import { choicesFor, field, form, linkButton, submitButton } from "../ui/controls.js";
import { reasonFor } from "../ui/notices.js";
import { words } from "../ui/strings.js";
import { EMAIL_RULES } from "./people/details.js";
import { t } from "./strings/index.js";

/** @import { Screen } from "../core/router.js" */
/**
 * It outlives a reload. So does a request that got no answer, as the link may now be used up.
 * @typedef {{link: string, sent?: {key: string, body: object}}} Pending
 */

/** @param {Screen} screen */
export async function openSetup(screen) {
  const link = /^#setup=([\w.-]*[\w-])/.exec(location.hash)?.[1];
  // The link is a secret, and the browser's history outlasts it.
  history.replaceState(null, "", "#/admin/setup");
  if (link && link !== anyonesTab.get("setup")?.link) anyonesTab.set("setup", { link });
  /** @type {Pending | null} */
  const pending = anyonesTab.get("setup");
  if (!pending) return go("#/admin", { replace: true });
  try {
    if (pending.sent) return await finish(pending.link, pending.sent);
    const options = { token: null, signal: screen.signal };
    showForm(
      screen,
      pending.link,
      await post("/v1/setup/preview", { link: pending.link }, options),
    );
  } catch (error) {
    if (!isOfTheLink(error)) throw error;
    showDeadLink(screen, error);
  }
}

/**
 * @param {Screen} screen
 * @param {string} link
 * @param {Api.SetupPreview} preview
 */
function showForm(screen, link, { district, admins }) {
  const answers = { adminId: admins[0]?.id ?? "" };
  const nameOf = (/** @type {string} */ id) => admins.find((each) => each.id === id)?.label;
  let refusal = "";

  /** @param {Record<string, string>} values */
  async function submit({ district_name, name, email }) {
    const who = answers.adminId ? { admin_id: answers.adminId } : { name, email: email.trim() };
    const fresh = { key: newKey(), body: { link, district_name, ...who } };
    try {
      await finish(link, anyonesTab.get("setup")?.sent ?? fresh);
    } catch (error) {
      if (isOfTheLink(error)) return showDeadLink(screen, error);
      const isTaken = error instanceof Problem && error.reason === "email_taken";
      refusal = isTaken ? t.setup.emailTaken : reasonFor(error);
      draw();
    }
  }

  function draw() {
    const title = district ? t.setup.wayBack(district.name) : t.setup.title;
    const ids = [...admins.map(({ id }) => id), ""];
    const choose = choicesFor(answers, draw);
    screen.show(
      title,
      form(
        submit,
        { class: "panel narrow stack" },
        h("h1", null, title),
        h("p", { class: "soft" }, district ? t.setup.wayBackWhy : t.setup.why),
        !district && nameField(t.setup.districtName, "", { name: "district_name", maxlength: 80 }),
        admins.length > 0 && choose("adminId", t.setup.who, ids, (id) => nameOf(id) ?? t.setup.new),
        answers.adminId
          ? h("p", { class: "notice", key: "ends" }, t.setup.oldBadgeEnds)
          : [
              nameField(t.setup.ownName, "", { autocomplete: "name" }),
              field(
                t.setup.email,
                h("input", { name: "email", ...EMAIL_RULES }),
                t.setup.emailHelp,
              ),
            ],
        h("p", { class: "refusal", role: "alert", key: "refusal" }, refusal),
        submitButton(district ? t.setup.letMeIn : t.setup.make),
      ),
    );
  }
  draw();
}

/**
 * @param {string} link
 * @param {{key: string, body: object}} sent
 */
async function finish(link, sent) {
  anyonesTab.set("setup", { link, sent });
  /** @type {Api.NewSession} */
  let session;
  try {
    /** @type {Api.SetupResult} */
    const { badge } = await post("/v1/setup", sent.body, { token: null, key: sent.key });
    session = await post("/v1/sessions", { badge: badge.code }, { token: null });
  } catch (error) {
    if (error instanceof Problem && error.isFinal) anyonesTab.set("setup", { link });
    throw error;
  }
  const { id, name } = /** @type {Api.Person} */ (session.person);
  setAccount({ token: session.token, id, name, teaches: true, oversees: true });
  anyonesTab.set("setup", null);
  go(`#/admin/people/${id}/badge?welcome`, { replace: true });
}

/** @type {(error: unknown) => error is Problem} */
function isOfTheLink(error) {
  return error instanceof Problem && [401, 404].includes(error.status);
}

/**
 * @param {Screen} screen
 * @param {Problem} problem
 */
function showDeadLink(screen, problem) {
  const [text, href] = account()?.oversees ? [words.admin, "#/admin"] : [words.signIn, "#/sign-in"];
  screen.show(
    t.setup.dead,
    div(
      "panel narrow stack",
      h("h1", null, t.setup.dead),
      h("p", null, reasonFor(problem)),
      h("p", { class: "soft" }, t.setup.getAnother, " ", h("code", null, "polyhall district link")),
      div("row", linkButton(text, href, { class: "primary" })),
    ),
  );
}
