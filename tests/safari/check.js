// Fails if a script or a stylesheet uses what the oldest supported Safari lacks.
// Usage: node tests/safari/check.js FOLDER...

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { scriptFeatures } from "./scripts.js";
import { styleFeatures } from "./styles.js";
import { lackOf, OLDEST } from "./support.js";

/** Features that Safari may ignore, each with the reason and, if only one may use it, the file. */
const HARMLESS = {
  "html.global_attributes.inert": ["base.css stops the pointer too", "core/router.js"],
  "html.global_attributes.autofocus": ["The router moves the focus itself"],
  "api.HTMLElement.focus.options_preventScroll_parameter": ["The page scrolls to the focus"],
  "api.SpeechSynthesis.voiceschanged_event": ["Each drawing looks for a voice too"],
  "css.properties.cursor": ["A finger has no cursor"],
  "css.properties.forced-color-adjust": ["Safari forces no colours"],
  "css.properties.user-select.all": ["The text is selected word by word"],
  "css.selectors.-webkit-scrollbar-thumb": ["The system's scroll bar shows"],
  "css.at-rules.page": ["The printer's own margins apply"],
};

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
const ending = (suffix) => files.filter((file) => file.endsWith(suffix));
const uses = [...ending(".css").flatMap(styleFeatures), ...scriptFeatures(ending(".js"))];

const faults = new Set();
for (const { file, line, feature, prefixed } of uses) {
  const lack = lackOf(feature, prefixed);
  const isHarmless = Object.entries(HARMLESS).some(
    ([name, [, only = ""]]) => `${feature}.`.startsWith(`${name}.`) && file.endsWith(only),
  );
  if (lack && !isHarmless) faults.add(`${file}:${line}: ${feature} ${lack}`);
}
if (faults.size) {
  console.error([...faults, `Safari ${OLDEST} must run the client.`].join("\n"));
  process.exitCode = 1;
}
