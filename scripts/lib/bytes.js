// Prints the size of each script in dist/ after gzip -9, and fails if one is over its budget or has none.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { translations } from "./words/files.js";
import { LANGUAGE_BUDGET } from "./words/pack.js";

/** Each is 5% over the script's size when it was set, so that growth is noticed. */
const BUDGETS = {
  ...JSON.parse(readFileSync(new URL("budgets.json", import.meta.url))),
  ...Object.fromEntries(translations().map((language) => [`lang/${language}.js`, LANGUAGE_BUDGET])),
};

const grouped = (number) => number.toLocaleString("en").padStart(9);

// source/ only repeats the others.
const isScript = (file) => file.endsWith(".js") && !file.startsWith("source/");
const scripts = readdirSync("dist", { recursive: true }).filter(isScript);

console.log(`${"file".padEnd(20)}${"bytes".padStart(9)} ${"gzip -9".padStart(9)} ${"budget".padStart(9)}`);
for (const name of scripts.sort()) {
  const content = readFileSync(`dist/${name}`);
  const packed = gzipSync(content, { level: 9 }).length;
  const budget = BUDGETS[name] ?? BUDGETS[name.replace(/^.*\//, "*/")] ?? 0;
  console.log(
    `${name.padEnd(20)}${[content.length, packed, budget].map(grouped).join(" ")}${packed > budget ? "  OVER" : ""}`,
  );
  if (packed > budget) process.exitCode = 1;
}
