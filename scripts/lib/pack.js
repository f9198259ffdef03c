// Lays out the npm package from the release build, and packs it.

import { execFileSync } from "node:child_process";
import { appendFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { describeCrate, embedScripts, spellings } from "./native.js";
import { NOTICES } from "./notices.js";
import { camelCase, puzzleTypes, readType } from "./types.js";
import { translations } from "./words/files.js";

const OUT = "target/npm";
const FOLDER = join(OUT, "package");

const metadata = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]));
const crate = metadata.packages.find(({ name }) => name === "hats-and-coins");
const { name, version, description, license, keywords } = crate;
const { shared, puzzles } = await describeCrate();
const css = await Promise.all(["0-palette", "1-figure"].map((file) => readFile(`static/figure/${file}.css`, "utf8")));

const named = (names) => names.map((one) => ({ name: one }));
const field = (one, text, readonly = true) => ({ kind: "field", name: one, type: { text }, readonly });
const method = (one, text = "void") => ({ kind: "method", name: one, return: { type: { text } } });

const optionsOf = (puzzle) => [...puzzle.options, ...shared].filter(({ spellings: [key] }) => key !== "puzzle");
const properties = (option) =>
  option.spellings.map((key) => ({ ...field(camelCase(key), readType(option), false), attribute: key }));

const element = (puzzle) => ({
  kind: "class",
  name: `${puzzle.name}Puzzle`,
  customElement: true,
  tagName: `${puzzle.word}-puzzle`,
  attributes: named(spellings(optionsOf(puzzle))),
  members: [
    field("ready", "Promise<void>"),
    field("step", "number", false),
    field("stepCount", "number"),
    field("paused", "boolean"),
    field("query", "string"),
    ...optionsOf(puzzle)
      .flatMap(properties)
      .filter(({ name: one }) => one !== "step"),
    ...["play", "pause", "next", "previous"].map((one) => method(one)),
    method("toSVG", "string"),
  ],
  events: ["puzzle-step", "puzzle-end", "puzzle-answer", "puzzle-error"].map((one) => ({
    name: one,
    type: { text: `PuzzleEventMap["${one}"]` },
  })),
  slots: [{ name: "", description: "Fallback content, shown until the figure runs and again if it cannot." }],
  cssParts: named(["stage", "caption", "controls", "transcript", "error"]),
  cssProperties: named([...new Set(css.join().match(/--puzzle-[a-z-]+/g))]),
});

const declarations = puzzles.map(element);
const definitions = declarations.map((one) => ({
  kind: "custom-element-definition",
  name: one.tagName,
  declaration: { name: one.name },
}));

const generated = {
  "custom-elements.json": {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: "index.js", declarations, exports: definitions }],
  },
  "package.json": {
    name,
    version,
    description,
    license,
    keywords,
    type: "module",
    sideEffects: true,
    types: "./index.d.ts",
    customElements: "custom-elements.json",
    exports: {
      ".": { types: "./index.d.ts", default: "./index.js" },
      "./react": { types: "./react.d.ts", default: "./index.js" },
      "./*": "./*",
    },
  },
};

/** A bundler leaves no script beside another, so it is told of each that a page may come to need. */
const lazyImports = puzzles
  .filter((puzzle) => !puzzle.canBeImplied)
  .map((puzzle) => puzzle.scripts.at(-1).file)
  .map((file) => `imports["${file}"] = () => import("./${file}");\n`);

const types = await Promise.all(puzzles.map((puzzle) => puzzleTypes(puzzle, optionsOf(puzzle))));
const built = [...(await embedScripts()), NOTICES].map((file) => `dist/${file}`);

await rm(OUT, { recursive: true, force: true });
await cp("static/npm", FOLDER, { recursive: true });
for (const file of [...built, "docs/embedding-api.md", "LICENSE-MIT", "LICENSE-APACHE"]) {
  await cp(file, join(FOLDER, basename(file)));
}
for (const language of translations()) await cp(`dist/lang/${language}.js`, join(FOLDER, `lang/${language}.js`));
for (const [file, content] of Object.entries(generated)) {
  await writeFile(join(FOLDER, file), `${JSON.stringify(content, null, 2)}\n`);
}
await appendFile(join(FOLDER, "index.d.ts"), types.join(""));
await appendFile(join(FOLDER, "index.js"), lazyImports.join(""));
const tarball = execFileSync("npm", ["pack", "--silent", "--pack-destination", ".."], { cwd: FOLDER });
console.log(join(OUT, String(tarball).trim()));
