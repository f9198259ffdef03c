// Where the bytes of the embed's wasm go, by the module that each function comes from.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compiled, WASM_OPT } from "../../scripts/lib/wasm.js";

const BUILT = compiled("hats-and-coins", "release");

/** The first that matches a function's name has it. */
const PARTS = {
  Solver: /hats_and_coins::solver/,
  "Options and their messages": /hats_and_coins::.*options::/,
  Story: /hats_and_coins::puzzles::\w+::story/,
  Scenes: /hats_and_coins::.*scene::/,
  "Games and comparisons": /hats_and_coins::.*(games|compare)::/,
  "Session, controls and the figure component": /hats_and_coins::|^element::/,
  Yew: /yew::|indexmap::|hashbrown::|implicit_clone::/,
  "Standard library, allocator and bindings": /./,
};

function metrics() {
  const folder = mkdtempSync(join(tmpdir(), "parts-"));
  try {
    execFileSync("wasm-bindgen", ["--target", "web", "--out-dir", folder, BUILT]);
    const passes = WASM_OPT.filter((flag) => flag !== "--strip-debug");
    const options = { encoding: "utf8", maxBuffer: 1e8, stdio: ["ignore", "pipe", "ignore"] };
    return execFileSync(
      "wasm-opt",
      ["-g", ...passes, "--func-metrics", join(folder, "hats-and-coins_bg.wasm")],
      options,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function* parts() {
  const text = metrics();
  const sizes = Object.fromEntries(Object.keys(PARTS).map((part) => [part, []]));
  for (const [, name, bytes] of text.matchAll(/^func: (.*)\n \[binary-bytes\] *: (\d+)/gm)) {
    // A trait's method belongs to its type.
    const [owner] = name.split("\\20as\\20");
    sizes[Object.keys(PARTS).find((part) => PARTS[part].test(owner))].push(Number(bytes));
  }
  for (const [part, bytes] of Object.entries(sizes)) {
    const total = bytes.reduce((sum, size) => sum + size, 0);
    yield { part, kB: total / 1000, "largest function, kB": Math.max(...bytes) / 1000 };
  }
  const data = text.match(/\[memory-data\] *: (\d+)/)[1];
  yield { part: "Sentences, drawings and other data", kB: data / 1000, "largest function, kB": "" };
}
