// Turns the compiled programs into the finished site, in the staging directory.
// Usage: post-build.js [PROGRAM...]. The default is all of them.

import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { bundle, programScript } from "./bundle.js";
import { describeCrate, embedScripts, runNative } from "./native.js";
import { NOTICES, notices } from "./notices.js";
import { checkThatItStarts } from "./start.js";
import { pageStyles, STORY_STYLES, stylesheet } from "./styles.js";
import { bind, PROGRAMS } from "./wasm.js";
import { translations } from "./words/files.js";
import { scriptsOf } from "./words/pack.js";

const [staging, profile] = [resolve(process.env.TRUNK_STAGING_DIR), process.env.TRUNK_PROFILE];
const programs = process.argv.length > 2 ? process.argv.slice(2) : PROGRAMS;

async function write(file, content) {
  await mkdir(dirname(join(staging, file)), { recursive: true });
  await writeFile(join(staging, file), content);
}

/** The Share panel hands out the text of scripts and styles, which a page opened from a file can get only by a script tag. */
const writeSource = (file, script) =>
  write(`source/${file}`, `\ufeffglobalThis["HatsAndCoins source of ${file}"] = ${JSON.stringify(script)};\n`);

async function writeProgram(program) {
  const [file, folder] = [`${program}.js`, await mkdtemp(join(tmpdir(), "program-"))];
  const script = await programScript(file, await bind(program, profile, folder), profile === "release");
  await rm(folder, { recursive: true });
  await checkThatItStarts(file, script);
  await write(file, script);
  if ((await embedScripts()).includes(file)) await writeSource(file, script);
}

// Trunk leaves the app as a module with its wasm beside it, which would not run from a file.
for (const made of ["site_bg.wasm", "snippets"]) await rm(join(staging, made), { recursive: true, force: true });
await Promise.all([...programs.map(writeProgram), runNative("prerender", staging)]);
if (profile === "release") await write(NOTICES, await notices());

const { puzzles } = await describeCrate();
for (const [name, paths] of Object.entries(pageStyles(puzzles))) await write(`${name}.css`, await stylesheet(...paths));
await writeSource("ahead-css.js", await stylesheet(...STORY_STYLES));
for (const name of ["embed", "early", "article"]) await write(`${name}.js`, await bundle(name));
await cp("static/public", staging, { recursive: true });

for (const language of translations()) {
  for (const [file, script] of Object.entries(scriptsOf(language))) {
    await write(file, script);
    if (file.startsWith("lang/")) await writeSource(file, script);
  }
  await cp("static/public/icon.svg", join(staging, language, "icon.svg"));
}
