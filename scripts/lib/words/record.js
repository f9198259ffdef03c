// A language's record of the English that it was translated from, as a file. See stale.js.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WORDS } from "./files.js";

const HEADING = "# A fingerprint of the English that each message was translated from. See docs/languages.md.";

const pathOf = (language) => join(WORDS, language, "english.lock");

/** Git merges edits only if a line lies between them, so every other line is blank. */
const textOf = (record) => `${[HEADING, ...[...record].map((pair) => pair.join(" ")).sort()].join("\n\n")}\n`;

const storedText = (language) =>
  existsSync(pathOf(language)) ? readFileSync(pathOf(language), "utf8").replaceAll("\r\n", "\n") : textOf([]);

export function readRecord(language) {
  const lines = storedText(language).matchAll(/^(\S+:\S+) (\w+)/gm);
  return new Map([...lines].map(([, name, fingerprint]) => [name, fingerprint]));
}

/** Says whether that changed it. If not, the file keeps its line endings. */
export function writeRecord(language, record) {
  const isNew = textOf(record) !== storedText(language);
  if (isNew) writeFileSync(pathOf(language), textOf(record));
  return isNew;
}
