// Packs a wasm binary and its glue into one classic script. Modules and fetched wasm would fail
// from file://, in a sandboxed iframe and across origins without CORS.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build, transform } from "esbuild";
import { describeCrate, spellings } from "./native.js";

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

/** The CSS files of each folder in name order, joined and minified. */
export async function stylesheet(...folders) {
  const sources = [];
  for (const folder of folders.filter(existsSync)) {
    const names = (await readdir(folder)).filter((name) => name.endsWith(".css")).sort();
    for (const name of names) sources.push(await readFile(join(folder, name), "utf8"));
  }
  return (await transform(sources.join("\n"), { loader: "css", minify: true, logLevel: "warning" })).code;
}

/** wasm-bindgen's glue keeps the exports in a private `wasm`, and has no hook of its own for a trap. */
const GLUE_ADDITION = "export function replaceExports(replace) { wasm = replace(wasm); }";

/** The folders of styles for every mode of some puzzles. */
export const modeStyles = (puzzles) => [
  "static/figure/modes",
  ...puzzles.map(({ word }) => `src/puzzles/${word}/games`),
];

async function puzzleKeys() {
  return (await describeCrate()).puzzles.map(({ word, options, scripts }) => ({
    word,
    keys: spellings(options),
    scripts,
  }));
}

/** Bundles `static/js/NAME.js` as ASCII, so that it survives any page's charset. */
export async function bundle(name, { modules = {}, alias = {}, minify = true } = {}) {
  const generated = {
    name: "generated",
    setup(builder) {
      builder.onResolve({ filter: /^build:/ }, ({ path }) =>
        alias[path] ? { path: alias[path] } : { path, namespace: "build" },
      );
      builder.onLoad({ filter: /\.js$/ }, async ({ path }) =>
        path === alias["build:bindings"] ? { contents: `${await readFile(path, "utf8")}\n${GLUE_ADDITION}` } : null,
      );
      builder.onLoad({ filter: /./, namespace: "build" }, async ({ path }) => ({
        contents: JSON.stringify(await { "build:puzzles": puzzleKeys, ...modules }[path]()),
        loader: "json",
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [`static/js/${name}.js`],
    bundle: true,
    format: "iife",
    target: "es2022",
    charset: "ascii",
    minify,
    define: { "import.meta.url": "undefined" },
    // A slim script has no `solve`.
    logOverride: { "import-is-undefined": "silent" },
    plugins: [generated],
    write: false,
  });
  return outputFiles[0].text;
}

async function compress(file, release) {
  if (!release) return gzipSync(await readFile(file), { level: 1 });
  // Not to standard output, where npm's build of wasm-opt writes text.
  const optimised = `${file}.optimised`;
  await promisify(execFile)("wasm-opt", [...WASM_OPT, file, "-o", optimised]);
  const wasm = await readFile(optimised);
  await rm(optimised);
  return zopfli.gzipAsync(wasm, { numiterations: 15 });
}

/** The script `file` for one binary, from wasm-bindgen's output in `folder`. See static/js/build.d.ts. */
export async function packBinary(folder, bin, file, release) {
  const [packed, { version, shared, puzzles }] = await Promise.all([
    compress(join(folder, `${bin}_bg.wasm`), release),
    describeCrate(),
  ]);
  const scriptIn = (puzzle) => puzzle.scripts.find((script) => script.file === file);
  const runWhole = puzzles.filter((puzzle) => scriptIn(puzzle)?.limits === null);
  const attributes = [...new Set(spellings([...shared, ...puzzles.flatMap((puzzle) => puzzle.options)]))];
  return bundle(puzzles.some(scriptIn) ? "element" : bin, {
    minify: release,
    alias: { "build:bindings": join(folder, `${bin}.js`) },
    modules: {
      // Base64 costs almost nothing once the server has gzipped it.
      "build:wasm": () => Buffer.from(packed).toString("base64"),
      "build:element-css": () =>
        stylesheet("static/figure", ...(runWhole.length ? modeStyles(runWhole) : []), "static/element"),
      "build:script": () => ({ file, version, attributes }),
    },
  });
}
