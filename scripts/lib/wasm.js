// Optimises and compresses wasm, into the form of `build:wasm` in static/js/build.d.ts.

import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { runNative } from "./native.js";

/** The binary that packs the others, and unpacks them in the browser. */
export const DECODER = "lzma";

/** The features are those that rustc enables for wasm32-unknown-unknown. */
export const WASM_OPT = [
  ...["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types"].map((name) => `--enable-${name}`),
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  // Like code stays together, which compresses better.
  ...["--one-caller-inline-max-function-size=30", "--reorder-functions-by-name"],
  "--skip-pass=merge-similar-functions",
  // The stack is first in memory, so nothing is kept at its lowest addresses.
  "--low-memory-unused",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** Base64 costs almost nothing once the server has gzipped it. */
const packed = (bytes, wasm) => ({ base64: bytes.toString("base64"), size: wasm.length });
const gzipped = (wasm, level) => packed(gzipSync(wasm, { level }), wasm);

const wasmFile = (folder, bin) => join(folder, `${bin}_bg.wasm`);

/** Rewrites a binary and its glue, in which each import and export gets a short name in place of a hashed one. */
async function optimise(folder, bin) {
  const [file, glueFile] = [wasmFile(folder, bin), join(folder, `${bin}.js`)];
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(await readFile(file)));
  const passes = [...WASM_OPT, "--minify-imports-and-exports-and-modules"];
  const { stdout } = await promisify(execFile)("wasm-opt", [...passes, file, "-o", file]);
  const shortNames = new Map(stdout.split("\n").map((line) => line.split(" => ")));
  const source = await readFile(glueFile, "utf8");
  // A function that needs no conversions comes straight from its own module, and all modules are now one.
  const direct = imports
    .filter(({ module }) => module.startsWith("./snippets/"))
    .map(({ module, name }) => `${shortNames.get(name)}: ${source.match(`"${module}": (\\w+)`)[1]}.${name},`);
  const glue = source
    .replace(/"\.\/snippets\/.*": \w+,/g, "")
    .replace("const import0 = {", (opening) => opening + direct.join(""))
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=:)/g, (name) => shortNames.get(name) ?? name)
    .replace(`"./${bin}_bg.js":`, "a:");
  await writeFile(glueFile, glue);
  return readFile(file);
}

export async function packQuickly(folder, bin) {
  return gzipped(await readFile(wasmFile(folder, bin)), 1);
}

export async function packForRelease(folder, bin) {
  const wasm = await optimise(folder, bin);
  await runNative(DECODER, wasmFile(folder, bin));
  return packed(await readFile(wasmFile(folder, bin)), wasm);
}

let decoder;

export function packDecoder(folder) {
  decoder ??= optimise(folder, DECODER).then((wasm) => gzipped(wasm, 9));
  return decoder;
}
