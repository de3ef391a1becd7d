// The features that scripts use, by their names in browser-compat-data. TypeScript says what each
// name refers to, so `list.toSorted()` is found, and a method of our own by that name is not.

import { resolve } from "node:path";
import { SyntaxKind as Kind } from "typescript/ast";
import { API } from "typescript/sync";
import { entryOf, namesWithLacks } from "./support.js";

const OPTIONS = { allowJs: true, checkJs: true, strict: true, lib: ["esnext", "dom"], types: [] };
const OWNERS = ["api", "javascript.builtins", "javascript.builtins.Intl"];
/** TypeScript declares these interfaces' members in mixins, which the data does not have. */
const MIXED_INTO = ["HTMLElement", "Element", "Document", "Navigator", "Response", "Window"];
/** Asking TypeScript is slow, and most names are too new in no sense. */
const SUSPECTS = new Set(OWNERS.flatMap(namesWithLacks));
/** These are looked for in strings too, from which a script may build a pattern. */
const PATTERNS = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
};

/** For each kind of node, the features that it may be. Those that the data lacks are dropped. */
const FEATURES = {
  [Kind.Identifier]: (node, checker) => [named(node, checker)],
  [Kind.CallExpression]: (node, checker) => [...parameters(node, checker), ...markup(node)],
  [Kind.NewExpression]: parameters,
  [Kind.StringLiteral]: patterns,
  [Kind.NoSubstitutionTemplateLiteral]: patterns,
  [Kind.TemplateExpression]: patterns,
  [Kind.RegularExpressionLiteral]: (node) => [
    ...patterns(node),
    /\/[a-z]*v[a-z]*$/.test(node.text) && "javascript.builtins.RegExp.unicodeSets",
  ],
  [Kind.ClassStaticBlockDeclaration]: () => ["javascript.classes.static.initialization_blocks"],
  [Kind.ImportAttributes]: () => ["javascript.statements.import.import_attributes"],
  [Kind.VariableDeclarationList]: (node) => [
    /^(await )?using /.test(node.getText()) && "javascript.statements.using",
  ],
};

export function scriptFeatures(files) {
  const api = new API();
  const createPrograms = [
    { rootFiles: files.map((file) => resolve(file)), compilerOptions: OPTIONS },
  ];
  const [{ program, checker }] = api.createSnapshot({ createPrograms }).getProjects();
  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(resolve(file));
    source.forEachChild(function visit(node) {
      for (const feature of FEATURES[node.kind]?.(node, checker).filter(Boolean) ?? []) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ file, line: line + 1, feature });
      }
      node.forEachChild(visit);
    });
  }
  api.close();
  return uses;
}

/** The feature that a name refers to, if it is the browser's. */
function named(node, checker) {
  const { text, parent } = node;
  if (!SUSPECTS.has(text)) return undefined;
  const receiver = parent.kind === Kind.PropertyAccessExpression && parent.name === node;
  const symbol = checker.getSymbolAtLocation(node);
  // With no type to go by, a method is taken to be an array's or a string's.
  if (!symbol) return receiver && isCalled(parent) && memberOf(["Array", "String"], text);
  if (!symbol.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return undefined;
  if (!receiver)
    return known(OWNERS.map((owner) => `${owner}.${text}`)) ?? memberOf(["Window"], text);
  const declarer = (symbol.getParent()?.name ?? "")
    .replace(/^Readonly|(Constructor|Object)$/, "")
    .replace(/^\w+\d+Array$/, "TypedArray");
  const written = parent.expression.getText();
  return (
    memberOf([written], `${text}_static`) ??
    memberOf([declarer, written, ...MIXED_INTO], text.replace(/^on(.+)/, "$1_event")) ??
    known([`api.${text}`])
  );
}

/** A call's arguments and options, which can be newer than the function. */
function parameters(call, checker) {
  const callee = call.expression.name ?? call.expression;
  let feature = callee.kind === Kind.Identifier && call.arguments?.length && named(callee, checker);
  if (!feature) return [];
  if (call.kind === Kind.NewExpression) feature += `.${callee.text}`;
  const given = checker.getResolvedSignature(call).getParameters().slice(0, call.arguments.length);
  const options = call.arguments.flatMap(keysOf).map((key) => `options_${key}`);
  const names = [...given.map(({ name }) => name), ...options];
  return names.flatMap((name) => [`${feature}.${name}`, `${feature}.${name}_parameter`]);
}

/** The elements and attributes that are made with `h` or `setAttribute`. */
function markup({ expression, arguments: [first, second] }) {
  const callee = (expression.name ?? expression).text;
  if (first?.kind !== Kind.StringLiteral) return [];
  if (callee === "setAttribute") return [`html.global_attributes.${first.text}`];
  if (callee !== "h") return [];
  const element = `html.elements.${first.text}`;
  const attributes = keysOf(second).map((key) => [
    `${element}.${key}`,
    `html.global_attributes.${key}`,
  ]);
  return [element, ...attributes.map(known)];
}

function patterns(node) {
  return Object.keys(PATTERNS).filter((feature) => PATTERNS[feature].test(node.getText()));
}

function keysOf(node) {
  if (node?.kind !== Kind.ObjectLiteralExpression) return [];
  return node.properties.flatMap(({ name }) => name?.text ?? []);
}

function isCalled(node) {
  return node.parent.kind === Kind.CallExpression && node.parent.expression === node;
}

function memberOf(interfaces, member) {
  return known(interfaces.flatMap((name) => OWNERS.map((owner) => `${owner}.${name}.${member}`)));
}

function known(features) {
  return features.find((feature) => entryOf(feature));
}
