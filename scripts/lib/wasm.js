// Optimises and compresses wasm, into the form of `build:wasm` in static/js/build.d.ts.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { runNative } from "./native.js";

/** The binary that packs the others, and unpacks them in the browser. */
export const DECODER = "lzma";

/** The features are those that rustc enables for wasm32-unknown-unknown. */
export const WASM_OPT = [
  ...["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types"].map((name) => `--enable-${name}`),
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  // Like code stays together, which compresses better.
  ...["--one-caller-inline-max-function-size=30", "--reorder-functions-by-name"],
  // The stack is first in memory, so nothing is kept at its lowest addresses.
  "--low-memory-unused",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** Base64 costs almost nothing once the server has gzipped it. */
const packed = (bytes, wasm) => ({ base64: bytes.toString("base64"), size: wasm.length });
const gzipped = (wasm, level) => packed(gzipSync(wasm, { level }), wasm);

/** Rewrites `file`, since npm's build of wasm-opt writes only text to standard output. */
async function optimise(file) {
  await promisify(execFile)("wasm-opt", [...WASM_OPT, file, "-o", file]);
  return readFile(file);
}

export async function packQuickly(file) {
  return gzipped(await readFile(file), 1);
}

export async function packForRelease(file) {
  const wasm = await optimise(file);
  await runNative(DECODER, file);
  return packed(await readFile(file), wasm);
}

let decoder;

export function packDecoder(folder) {
  decoder ??= optimise(join(folder, `${DECODER}_bg.wasm`)).then((wasm) => gzipped(wasm, 9));
  return decoder;
}
