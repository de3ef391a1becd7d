// Making one record of two: choosing them, seeing what is kept, and waiting for their games.

import { get, Problem, post } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { go } from "../../core/router.js";
import { heading } from "../../shared/layout.js";
import { button, choicesFor, linkButton } from "../../ui/controls.js";
import { reasonFor } from "../../ui/notices.js";
import { Finder } from "../parts/finder.js";
import { listRow, rowList } from "../parts/rows.js";
import { faceOf } from "../people/row.js";
import { t } from "../strings/index.js";
import { comparison } from "./comparison.js";
import { askBeforeLoss, bullets, followJob } from "./lasting.js";

/** @import { Screen } from "../../core/router.js" */

const MOST_SHOWN = 20;

/** @type {OpenAdminScreen} */
export async function openMerge(screen) {
  const [keep, duplicate, begun] = ["keep", "duplicate", "merge"].map((name) =>
    screen.query.get(name),
  );
  if (begun) {
    const path = `/v1/merges/${encodeURIComponent(begun)}`;
    return followJob(screen, path, t.merge, ({ person_id }) => toPupil(person_id));
  }
  if (!keep || !duplicate) return pick(screen, keep);
  try {
    await compare(screen, keep, duplicate);
  } catch (error) {
    if (!(error instanceof Problem) || error.reason !== "already_merged") throw error;
    const why = h("p", null, reasonFor(error));
    const panel = div("panel stack", why, toPupil(error.values.person_id));
    screen.show(t.merge.title, heading(t.merge.title, null), panel);
  }
}

/**
 * @param {Screen} screen
 * @param {string | null} keep The record that has been chosen already.
 */
async function pick(screen, keep) {
  const { signal } = screen;
  /** @type {Api.Person | null} */
  const first = keep && (await get(`/v1/people/${encodeURIComponent(keep)}`, { signal }));
  const query = { role: "pupil", removed: false };
  /** @type {Finder<Api.Person>} */
  const finder = new Finder("people", { query, most: MOST_SHOWN, signal }, show);
  const choose = choicesFor(query, () => void finder.find().catch(screen.fail));

  function show() {
    const others = finder.items.filter(({ id }) => id !== keep);
    const rows = others.map((person) => {
      const href = addressOf(keep ? { keep, duplicate: person.id } : { keep: person.id });
      return listRow({ ...faceOf(person), href });
    });
    const back = first ? `#/admin/people/${first.id}` : "#/admin/people";
    screen.show(
      t.merge.title,
      heading(t.merge.title, [first?.label ?? t.people.title, back]),
      section(
        "panel stack merge-picker",
        first ? t.merge.pickOther(first.label) : t.merge.pickFirst,
        finder.box(t.merge.search),
        choose("removed", t.merge.among, [false, true], (is) => (is ? t.merge.left : t.merge.here)),
        rowList(rows) || h("p", { class: "soft", role: "status" }, t.merge.nobodyElse),
        finder.cursor && h("p", { class: "soft" }, t.merge.typeMore),
      ),
    );
  }
  await finder.find();
}

/**
 * @param {Screen} screen
 * @param {string} keep
 * @param {string} duplicate
 */
async function compare(screen, keep, duplicate) {
  const words = t.merge;
  const pair = { person_id: keep, duplicate_id: duplicate };
  /** @type {Api.MergePreview} */
  const preview = await get("/v1/merges/preview", { query: pair, signal: screen.signal });
  const together = preview.games_together;
  const doubt = () => together > 0 && h("p", { class: "notice" }, words.together(together));

  async function merge() {
    const title = words.sure(preview.kept.person.label, preview.duplicate.person.label);
    const facts = [h("p", null, words.forGood), doubt()];
    const labels = { title, yes: words.yes, agreement: words.agreement };
    /** @type {Api.Merge | null} */
    const begun = await askBeforeLoss(labels, facts, () => post("/v1/merges", pair));
    if (begun) go(addressOf({ merge: begun.id }), { replace: true });
  }
  const swap = () => go(addressOf({ keep: duplicate, duplicate: keep }), { replace: true });

  screen.show(
    words.title,
    heading(words.title, [words.chooseAnother, addressOf({ keep })]),
    comparison(preview),
    div(
      "panel stack",
      doubt(),
      bullets([preview.details_from_duplicate && words.detailsFromSecond, ...words.afterwards]),
      div(
        "row",
        button(words.begin, merge, { class: "primary" }),
        button(words.swap, swap, { class: "quiet" }),
      ),
    ),
  );
}

/** @param {string} id */
function toPupil(id) {
  return div("row", linkButton(t.merge.toPupil, `#/admin/people/${id}`, { class: "primary" }));
}

/** @param {Record<string, string>} query */
function addressOf(query) {
  return `#/admin/merge?${new URLSearchParams(query)}`;
}
