// Asking whether a row is a child, or a class, that is known already.

import { div, h } from "../../core/dom.js";
import { field, form, menu, submitButton } from "../../ui/controls.js";
import { importWords as t } from "./import-strings.js";

/** @import { Upload } from "./upload.js" */
/** @typedef {Pick<Api.ImportGuess, "kind" | "entry" | "name" | "id" | "known_name" | "same">} Guess */

/** A district's new year may have hundreds. */
const MOST_CLASSES_UNFOLDED = 8;

/**
 * @param {Upload} upload
 * @param {Api.ImportPreview} preview
 */
export function guessesOf(upload, preview) {
  /** @type {Map<string, Guess[]>} */
  const byRow = new Map();
  for (const guess of [...preview.guesses, ...pairedByHand(upload, preview)]) {
    const others = byRow.get(guess.entry) ?? [];
    if (!others.some(({ id }) => id === guess.id)) byRow.set(guess.entry, [...others, guess]);
  }
  const rows = [...byRow.values()];
  const classes = rows.filter(([{ kind }]) => kind === "class");
  const people = rows.filter((row) => !classes.includes(row));
  return [
    group(upload, "sameClass", classes),
    group(upload, "sameChild", people),
    upload.file && pairing(upload, preview),
  ];
}

/**
 * @param {Upload} upload
 * @param {"sameClass" | "sameChild"} subject
 * @param {Guess[][]} rows
 */
function group(upload, subject, rows) {
  if (!rows.length) return null;
  const { title, why } = t[subject];
  // A new answer must not move a question from under the finger.
  const inOrder = [...rows].sort(([one], [other]) => one.name.localeCompare(other.name));
  const questions = inOrder.map((row) => question(upload, row));
  const isFolded = subject === "sameClass" && rows.length > MOST_CLASSES_UNFOLDED;
  const folded = () =>
    h(
      "details",
      { class: "many-guesses", open: isOpen(".many-guesses") },
      h("summary", null, t.showGuesses(rows.length)),
      div("stack", questions),
    );
  return h(
    "section",
    { class: "stack guesses", key: subject },
    h("div", null, h("h3", null, title), h("p", null, why)),
    isFolded ? folded() : questions,
  );
}

/**
 * @param {Upload} upload
 * @param {Api.ImportPreview} preview
 * @returns {Guess[]}
 */
function pairedByHand({ answers }, { added, unlisted }) {
  return added.entries.flatMap(({ kind, entry, name }) =>
    unlisted
      .filter(({ id }) => id === answers.to(entry))
      .map((known) => ({
        kind,
        entry,
        name,
        id: `${known.id}`,
        known_name: known.name,
        same: true,
      })),
  );
}

/**
 * @param {Upload} upload
 * @param {Guess[]} guesses All are about one row.
 */
function question(upload, guesses) {
  const [{ kind, entry, name }] = guesses;
  const words = kind === "class" ? t.sameClass : t.sameChild;
  const answer = upload.answers.to(entry);
  const chosen = answer === undefined ? (guesses.find(({ same }) => same)?.id ?? null) : answer;
  const offered = guesses.map(({ id }) => id);
  /** @type {(id: string | null, text: string) => Element} */
  const choice = (id, text) => {
    const onchange = () => {
      upload.answers.give(entry, id, offered);
      upload.changed();
    };
    const radio = { type: "radio", name: entry, checked: id === chosen, onchange };
    return h("label", { key: id }, h("input", radio), h("span", null, text));
  };
  const choices = guesses.map(({ id, known_name }) => choice(id, words.yes(known_name)));
  return h(
    "fieldset",
    { class: "choices", key: entry, disabled: !upload.file },
    h("legend", null, h("bdi", null, name)),
    h("div", null, choices, choice(null, words.no)),
  );
}

/**
 * For two whose names are nothing alike.
 * @param {Upload} upload
 * @param {Api.ImportPreview} preview
 */
function pairing(upload, { added, unlisted }) {
  const newcomers = added.entries.filter(({ kind, returns }) => kind === "pupil" && !returns);
  if (!newcomers.length || !unlisted.length) return null;
  const rows = newcomers.map(({ entry, name }) => [entry, name]);
  const known = unlisted.map(({ id, name }) => [`${id}`, name]);
  /** @type {(name: string, options: string[][]) => Element} */
  const pick = (name, options) => menu([["", t.choose], ...options], { name, required: true });
  const pair = (/** @type {Record<string, string>} */ { entry, id }) => {
    upload.answers.give(entry, id, [id]);
    upload.changed();
  };
  return h(
    "details",
    { class: "pairing", key: "pairing", open: isOpen(".pairing") },
    h("summary", null, t.byHand.title),
    form(
      pair,
      null,
      div(
        "two-fields",
        field(t.byHand.row, pick("entry", rows)),
        field(t.byHand.known, pick("id", known)),
      ),
      h("p", null, submitButton(t.byHand.pair, { class: "button small" })),
    ),
  );
}

/** @param {string} selector */
function isOpen(selector) {
  return document.querySelector(`${selector}[open]`) !== null;
}
