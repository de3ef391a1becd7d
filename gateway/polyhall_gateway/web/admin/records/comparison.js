// Two records side by side, and the one that they would become.

import { div, h } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { t } from "../strings/index.js";

/** @param {Api.MergePreview} preview */
export function comparison({ kept, duplicate, merged }) {
  return div(
    "comparison",
    card(t.merge.first, kept),
    card(t.merge.second, duplicate),
    card(t.merge.result, merged, "merged"),
  );
}

/**
 * @param {string} title
 * @param {Api.RecordSummary} summary
 * @param {string} [look]
 */
function card(title, { person, class_names, addresses, games, badges }, look) {
  const words = t.merge.facts;
  const standing = person.can_sign_in ? words.here : words.barred;
  /** @type {[string, (string | number)[]][]} */
  const facts = [
    [words.standing, [person.removed_at ? words.removed : standing]],
    [words.source, [person.from_roster ? words.imported : words.byHand]],
    [t.person.sourceId, person.source_id ? [person.source_id] : []],
    [words.games, [games]],
    [words.badges, [badges]],
    [words.addresses, addresses],
    [words.classes, class_names],
  ];
  const lines = facts.map(([name, values]) => [
    h("dt", null, name),
    h("dd", null, values.length ? values.map((value) => h("div", null, value)) : words.none),
  ]);
  return h(
    "section",
    { class: ["panel stack", look], key: title },
    h("h2", null, h("small", null, title), div("row", initial(person.name), person.label)),
    h("dl", { class: "facts" }, lines),
  );
}
