// What MDN's browser-compat-data says of a feature, such as "css.types.color.color-mix".

import { createRequire } from "node:module";

export const OLDEST = "15.4";
const BROWSERS = { safari: "Safari", safari_ios: "Safari on iOS" };

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The feature's entry, if it has one. Its keys are its parts. */
export function entryOf(feature) {
  const child = (entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined);
  return feature.split(".").reduce(child, data);
}

/** Why the feature cannot be used, or null. `prefixed` says that its `-webkit-` form is there too. */
export function lackOf(feature, prefixed = false) {
  const support = entryOf(feature)?.__compat?.support;
  if (!support) return null;
  for (const [browser, name] of Object.entries(BROWSERS)) {
    const ways = [support[browser]]
      .flat()
      .filter((way) => way.version_added && !way.flags && !way.alternative_name)
      .filter((way) => !way.prefix || (prefixed && way.prefix === "-webkit-"));
    if (ways.some(worksInOldest)) continue;
    return ways.length ? `needs ${name} ${ways.at(-1).version_added}` : `is not in ${name}`;
  }
  return null;
}

/** The names, at any depth below a feature, of what is lacking or has a part that is. */
export function namesWithLacks(feature) {
  const parts = Object.keys(entryOf(feature)).filter((key) => key !== "__compat");
  return parts.flatMap((part) => {
    const below = namesWithLacks(`${feature}.${part}`);
    const isLacking = below.length > 0 || lackOf(`${feature}.${part}`);
    return isLacking
      ? [part.replace(/_static$/, "").replace(/^(.+)_event$/, "on$1"), ...below]
      : [];
  });
}

function worksInOldest({ version_added, version_removed }) {
  return isByOldest(version_added) && !(version_removed && isByOldest(version_removed));
}

function isByOldest(version) {
  return version.replace("≤", "").localeCompare(OLDEST, "en", { numeric: true }) <= 0;
}
