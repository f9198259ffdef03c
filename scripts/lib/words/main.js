import { watch } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../../../tests/browser/support/server.js";
import { faultsOf } from "./check.js";
import { sourcesOf, translations, WORDS } from "./files.js";
import { LANGUAGE_BUDGET, languageScript } from "./pack.js";
import { previewFiles } from "./preview.js";
import { readRecord, writeRecord } from "./record.js";
import { completed, currentRecord, staleIn } from "./stale.js";

const HELP = `Usage: scripts/words [--mark NAME]... [--serve [--site FOLDER]] [LANGUAGE...]
   or: npm run words -- ...

Lists what is missing, wrong or stale in each language's folder of words/, or in all of them.

  --mark NAME    first marks a stale message as current, such as hats:fact_sees, or all of them with "all"
  --serve        then shows the site in those languages, and follows each edit
  --site FOLDER  a built or downloaded copy of the site to show (default dist)`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mark: { type: "string", multiple: true, default: [] },
    serve: { type: "boolean" },
    site: { type: "string", default: DIST },
    help: { type: "boolean", short: "h" },
  },
});
const languages = positionals.length > 0 ? positionals : translations();
const unknown = languages.find((language) => !translations().includes(language));
if (options.help || unknown) {
  console.log(unknown ? `There is no translation in words/${unknown}. To start one, copy words/en there.` : HELP);
  process.exit(unknown ? 1 : 0);
}

/** Brings a language's record up to date, and gives a line for each message that is still stale. */
function staleLines(language, sources, english) {
  const [stored, current] = [readRecord(language), currentRecord(sources, english)];
  // What CI recorded would be thrown away, and a later change of the English would go unnoticed.
  const record = process.env.CI ? stored : completed(stored, sources, english);
  for (const name of options.mark.includes("all") ? current.keys() : options.mark) {
    if (!current.has(name)) {
      console.error(`words/${language} has no translation of ${name}. Give a file and an id, as in hats:fact_sees.`);
      process.exit(1);
    }
    record.set(name, current.get(name));
  }
  if (writeRecord(language, record)) console.log(`Updated words/${language}/english.lock. Commit it with your words.`);
  return staleIn(record, current).map((name) => {
    const cause = record.has(name) ? "is stale: its English has changed" : "is not in english.lock";
    return `words/${language}/${name.replace(":", ".ftl: ")} ${cause}. Check it, then use --mark ${name}`;
  });
}

function report(language) {
  const [sources, english] = [sourcesOf(language), sourcesOf("en")];
  const faults = faultsOf(language, sources, english).map((fault) => `words/${language}/${fault}`);
  const bytes = gzipSync(languageScript(language, "figure"), { level: 9 }).length;
  if (bytes > LANGUAGE_BUDGET) faults.push(`lang/${language}.js is too large. Share wording among messages.`);
  const stale = staleLines(language, sources, english);
  const counts = [faults.length && `${faults.length} to mend`, stale.length && `${stale.length} stale`];
  const verdict = counts.filter(Boolean).join(", ") || "complete";
  const summary = `${language}: ${verdict}. Its script is ${bytes} of ${LANGUAGE_BUDGET} bytes.`;
  console.log([...faults, ...stale, summary].join("\n"));
  return faults.length + stale.length === 0;
}

if (!languages.map(report).every(Boolean)) process.exitCode = 1;

if (options.serve) {
  // npm runs a script from the project's root, wherever it was called.
  const folder = resolve(process.env.npm_lifecycle_event === "words" ? process.env.INIT_CWD : ".", options.site);
  const site = await serve({ folder, headers: { "cache-control": "no-store" } });
  for (const language of languages) {
    const update = () => {
      for (const [path, content] of Object.entries(previewFiles(folder, language))) site.put(path, content);
    };
    update();
    watch(join(WORDS, language), update);
    console.log(`Open ${site.url}${language}/index.html, and reload it after each edit.`);
  }
}
