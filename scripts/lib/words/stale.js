// Which translations were made from English that has changed since.
// A record is a Map from a name such as `hats:fact_sees` to a fingerprint of the English that was translated.

import { createHash } from "node:crypto";
import { entriesOf } from "./files.js";
import { tight } from "./pack.js";

/** Comments, indentation and line breaks do not count. */
const fingerprintOf = (entry) =>
  createHash("sha256")
    .update(tight(entry).replace(/[ \r\n]+/g, " "))
    .digest("hex")
    .slice(0, 8);

const named = (sources) =>
  Object.entries(sources).flatMap(([file, source]) => [...entriesOf(source)].map(([id, it]) => [`${file}:${id}`, it]));

/** The record of a translation that is wholly current. A term counts even where a language does without it. */
export function currentRecord(sources, englishSources) {
  const own = new Map(named(sources));
  const translated = named(englishSources).filter(([name, { type }]) => own.has(name) || type === "Term");
  return new Map(translated.map(([name, entry]) => [name, fingerprintOf(entry)]));
}

/** Adds what is newly translated. It drops only what both sides lack, so that a slip on one side loses nothing. */
export function completed(record, sources, englishSources) {
  const known = new Map([...named(sources), ...named(englishSources)]);
  return new Map([...currentRecord(sources, englishSources), ...[...record].filter(([name]) => known.has(name))]);
}

/** The names whose English is not as recorded. */
export const staleIn = (record, current) =>
  [...current.keys()].filter((name) => record.get(name) !== current.get(name));
