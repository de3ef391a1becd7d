// Release 0.1 kept an account with no id, and its owner's games and drafts among the guests'.

import { account, setAccount } from "./account.js";
import { get } from "./api.js";
import { unlessRefused } from "./game-access.js";
import { anyonesTab, device, drafts, machine, tab } from "./storage.js";

const OF_A_TAB = /^(game|draft|sent|round|join|plan|roster)\b/;

/** Gives them to their owner, or if the server no longer knows who that was, to nobody. */
export async function claimOldStorage() {
  const person = account();
  if (!person) return;
  /** @type {Api.Me | null} */
  const me = await unlessRefused(get("/v1/me"));
  const id = me?.person?.id ?? me?.key_id;
  if (id) setAccount({ ...person, id });
  const ofTab = anyonesTab.keys().filter((key) => OF_A_TAB.test(key));
  move(ofTab, anyonesTab, id ? tab : null);
  move(["games"], machine, id ? device : null);
  if (id && person.teaches) move(machine.keys("deck."), machine, drafts);
}

/** @typedef {import("./storage.js").Store} Store */

/** @type {(keys: string[], from: Store, to: Store | null) => void} */
function move(keys, from, to) {
  for (const key of keys) {
    to?.set(key, to.get(key) ?? from.get(key));
    from.set(key, null);
  }
}
