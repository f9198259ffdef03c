// A language as classic scripts. static/js/languages.js finds what they leave on the page.

import { appPart, LANGUAGES } from "../../../static/js/languages.js";
import { entriesOf, idOf, sourcesOf } from "./files.js";
import { partsFor } from "./readers.js";

/** The most that a language's script for figures may weigh, gzipped. */
export const LANGUAGE_BUDGET = 28_000;

/** Fluent source, without comments or needless spaces. */
export function tight(node) {
  const given = ({ positional, named }) => `(${[...positional, ...named].map(tight)})`;
  switch (node.type) {
    case "Message":
    case "Term":
      return [`${idOf(node)}=${node.value ? tight(node.value) : ""}`, ...node.attributes.map(tight)].join("\n");
    case "Attribute":
      return `.${node.id.name}=${tight(node.value)}`;
    case "Pattern":
      return node.elements.map(tight).join("");
    case "TextElement":
      return node.value.replaceAll("\n", "\n ");
    case "Placeable":
      return `{${tight(node.expression)}}`;
    case "SelectExpression":
      return `${tight(node.selector)} ->\n${node.variants.map(tight).join("")}`;
    case "Variant":
      return `${node.default ? "*" : ""}[${node.key.name ?? node.key.value}]${tight(node.value)}\n`;
    case "VariableReference":
      return `$${node.id.name}`;
    case "NamedArgument":
      return `${node.name.name}:${tight(node.value)}`;
    case "StringLiteral":
      return `"${node.value}"`;
    case "NumberLiteral":
      return node.value;
    default:
      return (
        idOf(node) + (node.attribute ? `.${node.attribute.name}` : "") + (node.arguments ? given(node.arguments) : "")
      );
  }
}

const plainWords = (source) => Object.fromEntries([...entriesOf(source)].map(([id, { value }]) => [id, tight(value)]));

/** The messages of a language's script.ftl, which JavaScript says with no engine. */
export const pageWords = (language) => plainWords(sourcesOf(language).script);

/** The script that gives `reader` a language's words. Its first character makes it UTF-8 in a page of any charset. */
export function languageScript(language, reader, sources = sourcesOf(language)) {
  // The two readers share some files, and their scripts may come in either order.
  const parts = Object.entries(partsFor(reader, sources)).map(([file, entries]) => [
    reader === "app" ? appPart(file) : file,
    file === "script" ? plainWords(sources.script) : entries.map(tight).join("\n"),
  ]);
  const known = `(globalThis[Symbol.for("${LANGUAGES}")]??={})[${JSON.stringify(language)}]??={}`;
  const store = `{let k=${known};for(let[f,s]of ${JSON.stringify(parts)})k[f]=s}`;
  return `\ufeff${store}globalThis.dispatchEvent?.(new Event("${LANGUAGES}"));\n`;
}

/** Each of a language's scripts, by its place in the site. */
export const scriptsOf = (language, sources) => ({
  [`lang/${language}.js`]: languageScript(language, "figure", sources),
  [`${language}/words.js`]: languageScript(language, "app", sources),
});
