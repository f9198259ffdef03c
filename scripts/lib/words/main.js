import { watch } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../../../tests/browser/support/server.js";
import { faultsOf } from "./check.js";
import { sourcesOf, translations, WORDS } from "./files.js";
import { LANGUAGE_BUDGET, languageScript } from "./pack.js";
import { previewFiles } from "./preview.js";

const HELP = `Usage: scripts/words [--serve [--site FOLDER]] [LANGUAGE...]

Lists what is missing or wrong in each language's folder of words/, or in all of them.

  --serve        then shows the site in those languages, and follows each edit
  --site FOLDER  a built or downloaded copy of the site to show (default dist)`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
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

function report(language) {
  const faults = faultsOf(language, sourcesOf(language), sourcesOf("en")).map((fault) => `words/${language}/${fault}`);
  const bytes = gzipSync(languageScript(language, "figure"), { level: 9 }).length;
  if (bytes > LANGUAGE_BUDGET) faults.push(`lang/${language}.js is too large. Share wording among messages.`);
  const verdict = faults.length > 0 ? `${faults.length} to mend` : "complete";
  console.log([...faults, `${language}: ${verdict}. Its script is ${bytes} of ${LANGUAGE_BUDGET} bytes.`].join("\n"));
  return faults.length === 0;
}

if (!languages.map(report).every(Boolean)) process.exitCode = 1;

if (options.serve) {
  const folder = resolve(options.site);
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
