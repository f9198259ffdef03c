// The programs, and their way from Rust to optimised wasm.

import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

/** Each becomes the script NAME.js. */
export const PROGRAMS = readdirSync(new URL("../../programs/src/bin", import.meta.url)).map((name) =>
  name.replace(/\.rs$/, ""),
);

/** The features are those that rustc enables for wasm32-unknown-unknown. */
export const WASM_OPT = [
  ...["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types"].map((name) => `--enable-${name}`),
  // Binaryen's own recipe for the least size.
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  // These passes make the wasm shorter, but its gzip longer.
  ...["local-cse", "memory-packing", "merge-similar-functions"].map((pass) => `--skip-pass=${pass}`),
  // The lowest addresses are the far end of Rust's stack, so offsets can be folded into loads and stores.
  "--low-memory-unused",
  // Functions from one module are alike, and compress better side by side.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/** Where Cargo leaves a program. `profile` is `release` or `debug`. */
export const compiled = (program, profile) =>
  join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown", profile, `${program}.wasm`);

/** Writes a program's glue into `folder`, and gives its path and the wasm. */
export async function bind(program, profile, folder) {
  await run("wasm-bindgen", ["--target=web", "--no-typescript", "--out-dir", folder, compiled(program, profile)]);
  const file = join(folder, `${program}_bg.wasm`);
  if (profile === "release") await run("wasm-opt", [...WASM_OPT, file, "-o", file]);
  return { glue: join(folder, `${program}.js`), wasm: await readFile(file) };
}
