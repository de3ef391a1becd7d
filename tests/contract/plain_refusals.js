// Reads refusals as JSON, and writes what a screen in this language would say of each.

import { json } from "node:stream/consumers";

const [web, language] = process.argv.slice(2);
Object.defineProperty(globalThis, "navigator", { value: { languages: [language] } });
globalThis.document = { querySelectorAll: () => [] };

const { plainly } = await import(`${web}/core/refusals/plainly.js`);
const { byCode, byReason } = await import(`${web}/core/refusals/strings.js`);
const said = (await json(process.stdin)).map(plainly);
console.log(JSON.stringify({ said, vague: Object.values(byCode), worded: Object.keys(byReason) }));
