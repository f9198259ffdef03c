// Runs the benchmark's sections, and prints each as a Markdown table.

import { execFileSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { DIST } from "../../tests/browser/support/server.js";
import { gif } from "./gif.js";
import { openLab, PROFILE } from "./lab.js";
import { load } from "./load.js";
import { parts } from "./parts.js";
import { idle, memory, play, soak, steps } from "./running.js";
import { solve } from "./solve.js";

const command =
  (program, ...args) =>
  () =>
    void execFileSync(program, args, { stdio: "inherit" });
const bytes = command("node", "scripts/lib/bytes.js");
const native = command("cargo", "bench", "--quiet", "--bench", "library");

const USUAL = { bytes, parts, load, steps, play, idle, memory, solve, gif, native };
const SECTIONS = { ...USUAL, soak };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    "no-build": { type: "boolean" },
    only: { type: "string", default: "" },
    site: { type: "string", default: DIST },
  },
});
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". Use ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}

const cell = (value) => (typeof value === "number" ? String(Number(value.toPrecision(3))) : value);
const printRow = (cells) => console.log(`| ${cells.map(cell).join(" | ")} |`);

const lab = await openLab(Number(values.runs), values.site);
try {
  console.log(`Chromium ${lab.version}, ${PROFILE}; median of ${values.runs}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}.`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(USUAL)) {
    console.log(`\n## ${name}\n`);
    let headed = false;
    for await (const row of SECTIONS[name]({ ...lab, only: new RegExp(values.only) }) ?? []) {
      if (!headed) for (const cells of [Object.keys(row), Object.keys(row).fill("---")]) printRow(cells);
      headed = true;
      printRow(Object.values(row));
    }
  }
} finally {
  await lab.close();
}
