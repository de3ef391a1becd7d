import { account } from "./account.js";
import { go } from "./router.js";
import { serverInfo } from "./server.js";

/** On a hosted server, sends someone who is not signed in to do so, and then back here. */
export async function sentToSignIn({ replace = false } = {}) {
  if (account() || !(await serverInfo()).hosted) return false;
  go(signInAddress(), { replace });
  return true;
}

/** It leads back to the present address. */
export function signInAddress() {
  return `#/sign-in?next=${encodeURIComponent(location.hash || "#/")}`;
}
