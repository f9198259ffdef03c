// Turns wasm-bindgen's output in the staging directory into the finished site.

import { cp, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { bundle, modeStyles, packBinary, stylesheet } from "./bundle.js";
import { describeCrate, runNative } from "./native.js";
import { DECODER } from "./wasm.js";
import { translations } from "./words/files.js";
import { scriptsOf } from "./words/pack.js";

const staging = resolve(process.env.TRUNK_STAGING_DIR);
const release = process.env.TRUNK_PROFILE === "release";
const bins = (await readdir(staging)).flatMap((file) => file.match(/^(.+)_bg\.wasm$/)?.[1] ?? []);
const removeInputs = (bin) => Promise.all([`${bin}.js`, `${bin}_bg.wasm`].map((made) => rm(join(staging, made))));

async function write(file, content) {
  await mkdir(dirname(join(staging, file)), { recursive: true });
  await writeFile(join(staging, file), content);
}

/** The Share panel hands out a script's text, which a page opened from a file can get only by a script tag. */
const writeSource = (file, script) =>
  write(`source/${file}`, `\ufeffglobalThis["HatsAndCoins source of ${file}"] = ${JSON.stringify(script)};\n`);

async function pack(bin) {
  const file = bin === "element" ? "hats-and-coins.js" : `${bin}.js`;
  const script = await packBinary(staging, bin, file, release);
  await removeInputs(bin);
  await write(file, script);
  if ((await describeCrate()).puzzles.some(({ scripts }) => scripts.some((embed) => embed.file === file))) {
    await writeSource(file, script);
  }
}

await Promise.all([
  ...bins.filter((bin) => bin !== DECODER).map(pack),
  bins.includes("site") && runNative("prerender", staging),
]);
if (bins.includes(DECODER)) await removeInputs(DECODER);
await rm(join(staging, "snippets"), { recursive: true, force: true });

const { puzzles } = await describeCrate();
const pageStyles = puzzles.map(({ word }) => `src/puzzles/${word}/pages`);
await write("site.css", await stylesheet("static/figure", ...modeStyles(puzzles), "static/site", ...pageStyles));
await write("embed.js", await bundle("embed"));
await write("early.js", await bundle("early"));
await write("article.js", await bundle("article"));
await cp("static/public", staging, { recursive: true });

for (const language of translations()) {
  for (const [file, script] of Object.entries(scriptsOf(language))) {
    await write(file, script);
    if (file.startsWith("lang/")) await writeSource(file, script);
  }
  await cp("static/public/icon.svg", join(staging, language, "icon.svg"));
}
