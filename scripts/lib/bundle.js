// Packs a wasm binary and its glue into one classic script. Modules and fetched wasm would fail
// from file://, in a sandboxed iframe and across origins without CORS.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build, transform } from "esbuild";
import { describeCrate, spellings } from "./native.js";
import { DECODER, packDecoder, packForRelease, packQuickly } from "./wasm.js";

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
  return (await describeCrate()).puzzles.map(({ word, canBeImplied, options, scripts }) => ({
    word,
    canBeImplied,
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

/** The script `file` for one binary, from wasm-bindgen's output in `folder`. See static/js/build.d.ts. */
export async function packBinary(folder, bin, file, release) {
  const [packed, decoder, { version, shared, puzzles }] = await Promise.all([
    (release ? packForRelease : packQuickly)(folder, bin),
    release && packDecoder(folder),
    describeCrate(),
  ]);
  const scriptIn = (puzzle) => puzzle.scripts.find((script) => script.file === file);
  const runWhole = puzzles.filter((puzzle) => scriptIn(puzzle)?.limits === null);
  const attributes = [...new Set(spellings([...shared, ...puzzles.flatMap((puzzle) => puzzle.options)]))];
  return bundle(puzzles.some(scriptIn) ? "element" : bin, {
    minify: release,
    alias: {
      "build:bindings": join(folder, `${bin}.js`),
      "build:unpack": resolve(`static/js/unpack/${release ? "lzma" : "gzip"}.js`),
      "build:lzma-bindings": join(folder, `${DECODER}.js`),
    },
    modules: {
      "build:wasm": () => packed,
      "build:lzma-wasm": () => decoder,
      "build:element-css": () =>
        stylesheet("static/figure", ...(runWhole.length ? modeStyles(runWhole) : []), "static/element"),
      "build:script": () => ({ file, version, attributes }),
    },
  });
}
