// The one way from a refusal to a screen. The server's `detail` is also read by programmers, so it
// is shown only if its reason has no words of ours, and it has none of the API's.

import { labelAt } from "./labels.js";
import { byCode, byReason } from "./strings.js";

/** @typedef {{code?: string, reason?: string | null, values?: object, detail?: string | null}} Refusal */

const API_WORDS =
  /`|\s\/\w|\b(tokens?|bearer|json|idempoten\w+|routes?|rutas?|par[aá]met\w+|redis|polyhall_\w+)\b/gi;
const API_NAMES = /\b[a-z]+(_[a-z0-9]+)+\b/g;
/** Other values may hold a person's own text, such as a file's name, in which anything goes. */
const API_VALUES = /_ids?$|^(field|pointer|parameter|scope|action|event|service|property|picks)$/;

/**
 * @param {Refusal} refusal Or a failed job, or a finding: its underscores are the file's own.
 * @returns {string}
 */
export function plainly(refusal) {
  const [reason, detail] = [refusal.reason ?? "", refusal.detail ?? ""];
  /** @type {Record<string, any>} */
  const facts = refusal.values ?? {};
  const [wording, label] = [byReason[reason], labelAt(facts.pointer ?? facts.parameter)];
  const ours = typeof wording === "function" ? wording({ ...facts, label }) : wording;
  if (ours) return ours;
  const suspects = [detail.match(API_WORDS), reason && detail.match(API_NAMES)].flat();
  const quoted = textsIn(facts);
  if (suspects.every((word) => !word || quoted.some((text) => text.includes(word)))) return detail;
  return byCode[refusal.code ?? ""] ?? byCode.invalid_request;
}

/** @type {(value: unknown) => string[]} */
function textsIn(value) {
  if (typeof value === "string") return [value];
  const parts = Object.entries(value ?? {}).filter(([name]) => !API_VALUES.test(name));
  return parts.flatMap(([, part]) => textsIn(part));
}
