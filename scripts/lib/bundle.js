// Packs a wasm binary and its glue into one classic script. Modules and fetched wasm would fail
// from file://, in a sandboxed iframe and across origins without CORS.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build, transform } from "esbuild";
import { minify as squeeze } from "terser";
import { describeCrate, spellings } from "./native.js";
import { DECODER, packDecoder, packForRelease, packQuickly } from "./wasm.js";
import { translations } from "./words/files.js";
import { pageWords } from "./words/pack.js";

/** Firefox before 128 and Safari before 17.4 drop such a declaration, so each gets a plain one before it. */
const CONTENT_WITH_ALT_TEXT = /(\bcontent:[^;{}]+?) \/ "[^"]*"/g;

/** The CSS files of each folder in name order, joined and minified. */
export async function stylesheet(...folders) {
  const sources = [];
  for (const folder of folders.filter(existsSync)) {
    const names = (await readdir(folder)).filter((name) => name.endsWith(".css")).sort();
    for (const name of names) sources.push(await readFile(join(folder, name), "utf8"));
  }
  const css = sources.join("\n").replace(CONTENT_WITH_ALT_TEXT, "$1; $&");
  return (await transform(css, { loader: "css", minify: true, logLevel: "warning" })).code;
}

/**
 * wasm-bindgen's own way to start also fetches and streams, which would be half a kilobyte unused in each binary.
 * It keeps the exports in a private `wasm`, and has no hook for a trap.
 */
const GLUE_ADDITION = `
export async function start(bytes) {
  const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
  __wbg_finalize_init(instance, module);
}
export function replaceExports(replace) { wasm = replace(wasm); }`;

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

const DATA = { "build:puzzles": puzzleKeys, "build:languages": translations, "build:words": () => pageWords("en") };

/** Bundles `static/js/NAME.js` as ASCII, so that it survives any page's charset. */
export async function bundle(name, { modules = {}, alias = {}, minify = true } = {}) {
  const glues = [alias["build:bindings"], alias["build:lzma-bindings"]];
  const generated = {
    name: "generated",
    setup(builder) {
      builder.onResolve({ filter: /^build:/ }, ({ path }) =>
        alias[path] ? { path: alias[path] } : { path, namespace: "build" },
      );
      // wasm-bindgen copies the modules that Rust imports, but not those that they import.
      builder.onResolve({ filter: /\/snippets\/.*\/static\/js\// }, ({ path }) => ({
        path: resolve(path.slice(path.indexOf("static/js/"))),
      }));
      // No message formats a date or a number by these.
      builder.onLoad({ filter: /@fluent.bundle.*builtins\.js$/ }, () => ({ contents: "export let NUMBER, DATETIME" }));
      builder.onLoad({ filter: /\.js$/ }, async ({ path }) =>
        glues.includes(path) ? { contents: (await readFile(path, "utf8")) + GLUE_ADDITION } : null,
      );
      builder.onLoad({ filter: /./, namespace: "build" }, async ({ path }) => ({
        contents: JSON.stringify(await { ...DATA, ...modules }[path]()),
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
  const { text } = outputFiles[0];
  // Terser takes another half a kilobyte off each embed script, after gzip.
  return minify ? (await squeeze(text, { compress: { passes: 2 }, format: { ascii_only: true } })).code : text;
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
  const options = [...shared, ...puzzles.flatMap((puzzle) => puzzle.options)];
  const shapes = Object.fromEntries(options.flatMap((option) => option.spellings.map((key) => [key, option.shape])));
  const entry = puzzles.some(scriptIn) ? "element" : bin === "worksheet" ? "site" : bin;
  return bundle(entry, {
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
      "build:script": () => ({ file, version, shapes }),
    },
  });
}
