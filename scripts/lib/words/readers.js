// Which messages a figure needs, and which only the app does. The build alone says those of the pages for reading.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { bodyOf, entriesOf, idOf, quotedBy, sourcesOf, WORDS } from "./files.js";

/** The heading in a figure's English file that parts its words from the app's. */
const DIVIDER = "Only the site’s own pages say the rest of this file.";

const isForFigures = (name) => ["figure", "script"].includes(name) || existsSync(join(WORDS, "../src/puzzles", name));
const isForReading = (name) => /(solution|teachers)$/.test(name);

function idsAfterDivider(english = "") {
  const divider = bodyOf(english).findIndex(({ content }) => content === DIVIDER);
  const rest = divider < 0 ? [] : bodyOf(english).slice(divider);
  return new Set(rest.filter(({ id }) => id).map(idOf));
}

/** The entries of each file that go to one reader: "figure" or "app". */
export function partsFor(reader, sources) {
  const [english, parts] = [sourcesOf("en"), {}];
  for (const [file, source] of Object.entries(sources)) {
    const [[name], entries] = [file.split("."), [...entriesOf(source).values()]];
    const later = idsAfterDivider(english[name]);
    const quoted = quotedBy(entries.filter((entry) => !later.has(idOf(entry))));
    const readerOf = (id) => (isForFigures(name) && (!later.has(id) || quoted.has(id)) ? "figure" : "app");
    const own = entries.filter((entry) => readerOf(idOf(entry)) === reader);
    if (own.length > 0 && !isForReading(name)) parts[file] = own;
  }
  return parts;
}
