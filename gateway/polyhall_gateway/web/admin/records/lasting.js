// Acts that cannot be undone: asking first, and then waiting until the server has finished.

import { get, sleep } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { heading } from "../../shared/layout.js";
import { ask } from "../../ui/asking.js";
import { icon } from "../../ui/icons.js";

const SECONDS_BETWEEN_LOOKS = 1;

/** @param {(string | false)[]} lines */
export function bullets(lines) {
  const items = lines.map((line) => line && h("li", null, line));
  return h("ul", { class: "bullets" }, items);
}

/**
 * A box must be ticked, so that no stray tap or key agrees.
 * @template Result
 * @param {{title: string, yes: string, agreement: string}} labels
 * @param {Child} facts
 * @param {() => Promise<Result>} act
 */
export function askBeforeLoss(labels, facts, act) {
  const tick = h("input", { type: "checkbox", name: "agreed", required: true });
  const content = div("stack loss", facts, h("label", { class: "tick" }, tick, labels.agreement));
  return ask(labels, () => content, act);
}

/**
 * @param {import("../../core/router.js").Screen} screen
 * @param {string} path Of an erasure or a merge.
 * @param {Record<"running" | "meanwhile" | "done" | "outcome", string>} words
 * @param {(job: any) => Child} afterwards
 */
export async function followJob(screen, path, words, afterwards) {
  const { signal } = screen;
  /** @type {(title: string, status: Child, rest: Child) => void} */
  const show = (title, status, rest) =>
    screen.show(
      title,
      heading(title, null),
      div("panel stack job", h("p", { role: "status" }, status), rest),
    );
  let job = await get(path, { signal });
  while (job.status !== "done") {
    show(words.running, words.meanwhile, h("progress", { "aria-label": words.running }));
    await sleep(SECONDS_BETWEEN_LOOKS, signal);
    job = await get(path, { signal, endless: true });
  }
  show(words.done, [icon("check"), " ", words.outcome], afterwards(job));
}
