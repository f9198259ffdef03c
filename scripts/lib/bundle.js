// Packs a wasm binary and its glue into one classic script. Modules and fetched wasm would fail
// from file://, in a sandboxed iframe and across origins without CORS.

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { describeCrate, spellings } from "./native.js";
import { NOTICES } from "./notices.js";
import { modeStyles, stylesheet } from "./styles.js";
import { translations } from "./words/files.js";
import { pageWords } from "./words/pack.js";

/** wasm-bindgen has no hook for a trap, so its glue is given a way to wrap the exports that it keeps in `wasm`. */
export function withTrapHook(glue) {
  if (!/^let [\w, ]*\bwasm[,;]/m.test(glue))
    throw new Error("wasm-bindgen's glue no longer keeps the exports in `wasm`.");
  return `${glue}\nexport function replaceExports(replace) { wasm = replace(wasm); }`;
}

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
export async function bundle(name, { modules = {}, glue, banner = "", minify = true } = {}) {
  const generated = {
    name: "generated",
    setup(builder) {
      builder.onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
      // wasm-bindgen copies the modules that Rust imports, but not those that they import.
      builder.onResolve({ filter: /\/snippets\/.*\/static\/js\// }, ({ path }) => ({
        path: resolve(path.slice(path.indexOf("static/js/"))),
      }));
      builder.onLoad({ filter: /./, namespace: "build" }, async ({ path }) =>
        path === "build:bindings"
          ? { contents: withTrapHook(await readFile(glue, "utf8")) }
          : { contents: JSON.stringify(await { ...DATA, ...modules }[path]()), loader: "json" },
      );
    },
  };
  const { outputFiles } = await build({
    entryPoints: [`static/js/${name}.js`],
    bundle: true,
    format: "iife",
    target: "es2022",
    charset: "ascii",
    minify,
    banner: { js: banner },
    define: { "import.meta.url": "undefined" },
    // A slim script has no `solve`, and wasm-bindgen's glue lists a module once for each thing imported from it.
    logOverride: { "import-is-undefined": "silent", "duplicate-object-key": "silent" },
    plugins: [generated],
    write: false,
  });
  return outputFiles[0].text;
}

/** The script `file`, from a program's wasm and the path of its glue. See static/js/build.d.ts. */
export async function programScript(file, { glue, wasm }, release) {
  const { version, shared, puzzles } = await describeCrate();
  const scriptIn = (puzzle) => puzzle.scripts.find((script) => script.file === file);
  const runWhole = puzzles.filter((puzzle) => scriptIn(puzzle)?.limits === null);
  const options = [...shared, ...puzzles.flatMap((puzzle) => puzzle.options)];
  const shapes = Object.fromEntries(options.flatMap((option) => option.spellings.map((key) => [key, option.shape])));
  const drawsPage = /^export function mount\(/m.test(await readFile(glue, "utf8"));
  return bundle(puzzles.some(scriptIn) ? "element" : drawsPage ? "page" : "export", {
    glue,
    minify: release,
    banner: `/*! Hats & Coins ${version}, MIT OR Apache-2.0. Includes others' code under those and like licences: see ${NOTICES} in the npm package hats-and-coins. */`,
    modules: {
      "build:wasm": () => gzipSync(wasm, { level: release ? 9 : 1 }).toString("base64"),
      "build:element-css": () =>
        stylesheet("static/figure", ...(runWhole.length ? modeStyles(runWhole) : []), "static/element"),
      "build:script": () => ({ file, version, shapes }),
    },
  });
}
