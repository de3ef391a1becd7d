// What an import changes: the counts, the names, and the records that may be one child's.

import { div, h } from "../../core/dom.js";
import { language, listOf } from "../../core/language.js";
import { linkButton } from "../../ui/controls.js";
import { importWords as t } from "./import-strings.js";

const KINDS = /** @type {const} */ ([
  "pupils",
  "teachers",
  "administrators",
  "classes",
  "enrollments",
]);
const CHANGES = /** @type {const} */ (["added", "changed", "removed"]);
/** A longer list starts folded. */
const MOST_UNFOLDED = 40;
const NUMBERS = new Intl.NumberFormat(language);

/** @param {Api.RosterChanges} changes */
export function changeTable(changes) {
  const headers = CHANGES.map((change) => h("th", { scope: "col" }, t.changes[change]));
  const rows = KINDS.map((kind) => {
    const counts = CHANGES.map((change) => changes[kind]?.[change] ?? 0);
    const isStaff = kind === "teachers" || kind === "administrators";
    if (isStaff && !counts.some(Boolean)) return null;
    const cells = counts.map((count, place) =>
      h("td", { class: count > 0 && CHANGES[place] }, NUMBERS.format(count)),
    );
    return h("tr", { key: kind }, h("th", { scope: "row" }, t.kinds[kind]), cells);
  });
  const top = h("thead", null, h("tr", null, h("td", null), headers));
  return [
    h("table", { class: "changes" }, top, h("tbody", null, rows)),
    Boolean(changes.administrators?.added) && h("p", { class: "soft" }, t.noRightsYet),
  ];
}

/** @param {Api.ImportPreview} preview */
export function namedChanges(preview) {
  // Who goes matters most.
  const lists = /** @type {const} */ (["removed", "changed", "added"]).map((change) => {
    const { entries, more } = preview[change];
    if (!entries.length) return null;
    const key = `named-${change}`;
    const open = document.querySelector(`.${key}`)?.hasAttribute("open");
    const lines = entries.map((entry) => line(entry, change));
    return h(
      "details",
      { class: ["named", key], key, open: open ?? entries.length <= MOST_UNFOLDED },
      h(
        "summary",
        null,
        t.named[change],
        " ",
        h("span", { class: "chip" }, NUMBERS.format(entries.length + more)),
      ),
      h("ul", { class: "plain" }, lines),
      more > 0 && h("p", { class: "soft" }, t.andMore(NUMBERS.format(more))),
    );
  });
  return lists.some(Boolean) ? lists : h("p", { key: "same" }, t.nothingDiffers);
}

/**
 * @param {Api.EntryChange} entry
 * @param {typeof CHANGES[number]} change
 */
function line({ kind, name, details, joins, leaves, returns }, change) {
  const notes = [
    returns && t.returns,
    kind === "class" && change === "removed" && t.archived,
    ...details.map(({ detail, before, after }) => [
      `${t.details[detail]}: `,
      h("bdi", null, worded(detail, before)),
      " → ",
      h("bdi", null, worded(detail, after)),
    ]),
    leaves.length > 0 && t.leaves(someOf(leaves)),
    joins.length > 0 && t.joins(someOf(joins)),
  ];
  return h(
    "li",
    null,
    h("strong", null, h("bdi", null, name)),
    kind !== "pupil" && [" ", h("span", { class: "chip" }, t.entryKinds[kind])],
    notes.map((note) => note && h("small", null, note)),
  );
}

/** @param {string[]} classes */
function someOf(classes) {
  return classes.length > 2 ? t.andOthers(classes[0]) : listOf(classes);
}

/**
 * @param {Api.EntryDetail} detail
 * @param {string} value
 */
function worded(detail, value) {
  if (detail === "role") return t.roles[/** @type {Api.PersonRole} */ (value)];
  if (detail === "can_sign_in") return value === "true" ? t.yes : t.no;
  return value || t.blank;
}

/**
 * @param {Api.ImportPreview} preview
 * @param {{isAdmin: boolean, isImported: boolean}} reader
 */
export function likelyPairs({ likely_pairs: pairs }, { isAdmin, isImported }) {
  if (!pairs.length) return null;
  const record = (/** @type {Api.PupilRecord} */ { name, classes }) =>
    h(
      "span",
      null,
      h("strong", null, h("bdi", null, name)),
      h("small", null, classes.length ? someOf(classes) : t.pairs.noClass),
    );
  const lines = pairs.map(({ listed, other, shared }) => {
    const href = `#/admin/merge?keep=${other.id}&duplicate=${listed.id}`;
    const look = { class: "small", "aria-label": `${t.pairs.compare}: ${listed.name}` };
    const link = isAdmin && isImported && listed.id && linkButton(t.pairs.compare, href, look);
    const why = h("span", { class: "chip" }, t.pairs.share(t.details[shared]));
    return h("li", null, record(listed), record(other), div("row", why, link));
  });
  const advice = isAdmin ? t.pairs[isImported ? "merge" : "mergeLater"] : t.pairs.askAdmin;
  return h(
    "section",
    { class: "stack likely-pairs", key: "pairs" },
    h("div", null, h("h3", null, t.pairs.title), h("p", null, advice)),
    h("ul", { class: "plain" }, lines),
  );
}
