// The features that a stylesheet uses, by their names in browser-compat-data.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { entryOf } from "./support.js";

const TYPES = Object.keys(entryOf("css.types")).map((type) => `css.types.${type}`);
const NESTING = "css.selectors.nesting";

/** For each kind of node, the features that it may be. Those that the data lacks are dropped. */
const FEATURES = {
  Atrule: ({ name }, { rule }) => [`css.at-rules.${name}`, rule && NESTING],
  Feature: ({ kind, name }) => [`css.at-rules.${kind}.${name.replace(/^(min|max)-/, "")}`],
  FeatureRange: () => ["css.at-rules.media.range_syntax"],
  Rule: (_, { rule }) => [rule && NESTING],
  // The parser leaves raw a nested rule that does not start with "&".
  Raw: ({ value }) => [value.includes("{") && NESTING],
  PseudoClassSelector: ({ name }) => [`css.selectors.${name}`],
  PseudoElementSelector: ({ name }) => [`css.selectors.${name}`],
  Declaration: ({ property }, { atrule, rule }) => [
    rule ? `css.properties.${property}` : `css.at-rules.${atrule?.name}.${property}`,
  ],
  Identifier: ({ name }, { declaration, atrule }) => [
    declaration
      ? `css.properties.${declaration.property}.${name}`
      : `css.at-rules.${atrule?.name}.${name}_syntax`,
  ],
  Function: ({ name, children }) => [
    ...["css.types", ...TYPES].map((type) => `${type}.${name}`),
    children.first?.name === "from" && `css.types.color.${name}.relative_syntax`,
  ],
  Dimension: ({ unit }) => [
    `css.types.length.${unit.startsWith("cq") ? "container_query_length_units" : unit}`,
  ],
};

/** What is inside `@supports` is left out: a browser that lacks it skips it. */
export function styleFeatures(file) {
  const uses = [];
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const twin = `-webkit-${(this.declaration ?? node).property}`;
    const prefixed = this.block?.children.some(({ property }) => property === twin);
    for (const feature of FEATURES[node.type]?.(node, this) ?? []) {
      if (feature) uses.push({ file, line: node.loc.start.line, feature, prefixed });
    }
  });
  return uses;
}
