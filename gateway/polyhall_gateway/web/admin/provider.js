// Signing in with school accounts: setting the provider up, testing it, and the link to hand out.

import { get, Problem, post, request } from "../core/api.js";
import { div, h, section } from "../core/dom.js";
import { plainly } from "../core/refusals/plainly.js";
import { go } from "../core/router.js";
import { heading } from "../shared/layout.js";
import { ask } from "../ui/asking.js";
import { button, choicesFor, confirmed, field } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { reasonFor, toast } from "../ui/notices.js";
import { addressWarning } from "./parts/address-warning.js";
import { copyable } from "./parts/copyable.js";
import { t } from "./strings/index.js";

/** @typedef {"google" | "entra" | "other"} Kind */

const PATH = "/v1/sign-in-provider";
const GOOGLE = "https://accounts.google.com";
const ENTRA = /^https:\/\/login\.microsoftonline\.com\/([^/]+)\/v2\.0$/;
const SLOW = { seconds: 30 };

/** @type {OpenAdminScreen} */
export async function openProvider(screen, _, me) {
  const { signal } = screen;
  const words = t.provider;
  /** @type {Api.SignInProvider | null} */
  let provider = me.district.sign_in_url ? await get(PATH, { signal }) : null;
  /** @type {Api.ProviderTest | "running" | null} */
  let result = null;

  async function test() {
    result = "running";
    draw();
    try {
      result = await post(`${PATH}/tests`, undefined, { ...SLOW, signal });
    } finally {
      if (result === "running") result = null;
      draw();
    }
  }
  async function change() {
    const saved = await askForProvider(provider, me.district.redirect_uri);
    if (!saved) return;
    [provider, me] = [saved, await get("/v1/me", { signal })];
    await test();
  }
  async function remove() {
    if (!(await confirmed(words.stopAsk, words.stopDoes, words.stop))) return;
    await request("DELETE", PATH);
    toast(words.stopped);
    // They may never have had a badge, and it is now their only way back in.
    if (me.person) return go(`#/admin/people/${me.person.id}/badge`);
    [provider, result] = [null, null];
    draw();
  }

  const hasFailed = () => result !== "running" && result?.passed === false;
  /** @param {Api.SignInProvider} chosen */
  const inUse = ({ issuer, client_id }) => [
    section(
      "panel stack provider",
      words.kinds[kindOf(issuer)],
      h(
        "dl",
        { class: "facts" },
        [h("dt", null, words.issuer), h("dd", null, issuer)],
        [h("dt", null, words.clientId), h("dd", null, client_id)],
      ),
      copyable(words.redirect, me.district.redirect_uri, words.redirectHelp),
      div(
        "row",
        button(words.test, test, { class: "primary" }),
        button(words.change, change),
        button(words.stop, remove, { class: "quiet" }),
      ),
      h("div", { role: "status" }, result === "running" ? words.testing : result && report(result)),
    ),
    !hasFailed() &&
      section(
        "panel stack hand-out",
        words.handOut,
        copyable(words.link, me.district.sign_in_url ?? "", words.linkHelp),
        kindOf(issuer) === "google" && h("p", { class: "notice" }, words.underEighteen),
      ),
  ];
  const unused = () =>
    section(
      "panel stack unused",
      words.offer,
      h("p", null, words.why),
      h("ol", { class: "stack numbered" }, [
        h("li", null, words.register),
        h("li", null, copyable(words.redirect, me.district.redirect_uri, words.redirectHelp)),
        h("li", null, words.bringBack),
      ]),
      div("row", button(words.setUp, change, { class: "primary" })),
    );

  function draw() {
    const content = provider ? inUse(provider) : unused();
    screen.show(words.title, heading(words.title, null), addressWarning(me), content);
  }
  draw();
}

/** @param {Api.ProviderTest} result */
function report({ passed, checks }) {
  const lines = checks.map(({ kind, refusal }) =>
    h(
      "li",
      { class: ["check", refusal ? "failed" : "passed"] },
      icon(refusal ? "cross" : "check"),
      h("span", null, refusal ? (adviceOn(refusal) ?? plainly(refusal)) : t.provider.checks[kind]),
    ),
  );
  return div(
    "stack",
    h("h3", null, passed ? t.provider.passed : t.provider.failed),
    h("ul", { class: "plain" }, lines),
    passed && h("p", { class: "soft" }, t.provider.untested),
  );
}

/**
 * @param {Api.SignInProvider | null} provider
 * @param {string} redirect
 * @returns {Promise<Api.SignInProvider | null>}
 */
function askForProvider(provider, redirect) {
  const words = t.provider;
  const issuer = provider?.issuer ?? GOOGLE;
  const answers = { kind: kindOf(issuer) };
  /** @type {(name: string, label: string, attributes: Attributes, help?: string) => Element} */
  const box = (name, label, attributes, help) => {
    const rules = { required: true, maxlength: 500, pattern: "\\s*[!-~]+\\s*" };
    const input = h("input", { name, key: name, autocomplete: "off", ...rules, ...attributes });
    return h("div", { key: name }, field(label, input, help));
  };
  /** @type {Kind[]} */
  const kinds = ["google", "entra", "other"];
  /** @param {() => void} changed */
  const fields = (changed) => [
    choicesFor(answers, changed)("kind", words.which, kinds, (kind) => words.kinds[kind]),
    h("p", { class: "soft" }, words.where[answers.kind]),
    copyable(words.redirect, redirect),
    answers.kind === "entra" && box("tenant", words.tenant, { value: ENTRA.exec(issuer)?.[1] }),
    answers.kind === "other" &&
      box(
        "issuer",
        words.issuer,
        { value: kindOf(issuer) === "other" && issuer },
        words.issuerHelp,
      ),
    box("client", words.clientId, { value: provider?.client_id }),
    box("secret", words.secret, { type: "password", autocomplete: "new-password" }, words.kept),
  ];
  const explain = (/** @type {unknown} */ error) =>
    (error instanceof Problem && adviceOn(error)) || reasonFor(error);
  return ask({ title: words.setUp, yes: words.saveAndTest, explain }, fields, (values) => {
    const issuers = {
      google: GOOGLE,
      entra: `https://login.microsoftonline.com/${values.tenant?.trim()}/v2.0`,
      // Providers often show the whole address of their description.
      other: values.issuer?.trim().replace(/\/\.well-known\/openid-configuration$/, ""),
    };
    const [client_id, client_secret] = [values.client.trim(), values.secret.trim()];
    const body = { issuer: issuers[answers.kind], client_id, client_secret };
    return request("PUT", PATH, { ...SLOW, body });
  });
}

/** @type {(issuer: string) => Kind} */
function kindOf(issuer) {
  if (issuer === GOOGLE) return "google";
  return ENTRA.test(issuer) ? "entra" : "other";
}

/**
 * The usual words for a provider's fault are for a pupil. An admin is told what to do about it.
 * @param {{values: Record<string, any>}} refusal
 * @returns {string | undefined}
 */
function adviceOn({ values }) {
  return /** @type {Record<string, string>} */ (t.provider.advice)[values.fault];
}
