// Prints the size of each file in dist/ after gzip -9, and fails if one is over its budget.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { translations } from "./words/files.js";
import { LANGUAGE_BUDGET } from "./words/pack.js";

const BUDGETS = {
  "bits.js": 170_000,
  "hats-watch.js": 135_000,
  "coins-watch.js": 145_000,
  "hats-and-coins.js": 265_000,
  "balance.js": 170_000,
  "site.js": 400_000,
  ...Object.fromEntries(translations().map((language) => [`lang/${language}.js`, LANGUAGE_BUDGET])),
};

const grouped = (number) => number.toLocaleString("en").padStart(9);

console.log(`${"file".padEnd(20)}${"bytes".padStart(9)} ${"gzip -9".padStart(9)} ${"budget".padStart(9)}`);
for (const name of new Set([
  ...readdirSync("dist").filter((file) => /\.(js|css|html)$/.test(file)),
  ...Object.keys(BUDGETS),
])) {
  const content = readFileSync(`dist/${name}`);
  const packed = gzipSync(content, { level: 9 }).length;
  const budget = BUDGETS[name];
  const verdict = budget ? ` ${grouped(budget)}${packed > budget ? "  OVER" : ""}` : "";
  console.log(`${name.padEnd(20)}${grouped(content.length)} ${grouped(packed)}${verdict}`);
  if (packed > budget) process.exitCode = 1;
}
