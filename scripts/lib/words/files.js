// The folders of words/, as Fluent's syntax trees.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@fluent/syntax";

export const WORDS = fileURLToPath(new URL("../../../words", import.meta.url));

/** Every language but English. */
export const translations = () =>
  readdirSync(WORDS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "en")
    .map(({ name }) => name)
    .sort();

/** The text of each file of a language, by a name such as `hats.gnomes`. */
export function sourcesOf(language) {
  const files = readdirSync(join(WORDS, language)).filter((file) => file.endsWith(".ftl"));
  return Object.fromEntries(
    files.map((file) => [file.slice(0, -4), readFileSync(join(WORDS, language, file), "utf8")]),
  );
}

export const idOf = ({ type, id }) => (type.startsWith("Term") ? "-" : "") + id.name;

const trees = new Map();

/** All that is in a file, comments and unreadable parts included. */
export const bodyOf = (source) => trees.get(source) ?? trees.set(source, parse(source).body).get(source);

/** A file's messages and terms, by their ids. */
export function entriesOf(source = "") {
  const entries = bodyOf(source).filter(({ type }) => type === "Message" || type === "Term");
  return new Map(entries.map((entry) => [idOf(entry), entry]));
}

/** Every node of a syntax tree. */
function nodes(node, found = []) {
  if (typeof node !== "object" || !node || node.type === "Span") return found;
  found.push(node);
  for (const child of Object.values(node)) nodes(child, found);
  return found;
}

export const ofType = (node, ...types) => nodes(node).filter(({ type }) => types.includes(type));

/** The ids of the messages and terms that some entries quote. */
export const quotedBy = (entries) => new Set(ofType(entries, "MessageReference", "TermReference").map(idOf));
