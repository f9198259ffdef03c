// What the build promises of the scripts in dist/.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { withTrapHook } from "../../scripts/lib/bundle.js";
import { NOTICES } from "../../scripts/lib/notices.js";
import { checkThatItStarts } from "../../scripts/lib/start.js";
import { PROGRAMS } from "../../scripts/lib/wasm.js";
import { entriesOf, sourcesOf } from "../../scripts/lib/words/files.js";
import { DIST } from "./support/server.js";

const PACKED = /(?<=")H4sI[^"]+/;

const read = (file) => readFileSync(join(DIST, file), "utf8");
const wasmOf = (file) => gunzipSync(Buffer.from(read(file).match(PACKED)[0], "base64"));

/** The English files of which a program says more than a title or a name. A message's source is beside its code. */
function filesSaidBy(file) {
  const wasm = wasmOf(file).toString("utf8");
  const isSaid = (source) => (id) => wasm.includes(source.match(new RegExp(`^${id} = .{12,}`, "m"))?.[0] ?? "\0never");
  const english = Object.entries(sourcesOf("en")).filter(([name]) => !name.includes("."));
  return english
    .filter(([, source]) => [...entriesOf(source).keys()].filter(isSaid(source)).length > 4)
    .map(([name]) => name);
}

test("a lesson links only its own puzzle, and the app links no lesson", () => {
  const lessons = PROGRAMS.filter((program) => program.endsWith("-lesson"));
  expect(lessons.length).toBeGreaterThan(1);
  for (const lesson of lessons) {
    const [word] = lesson.split("-");
    const own = filesSaidBy(`${lesson}.js`).filter((name) => !["figure", "site", "lesson", "share"].includes(name));
    expect(new Set(own)).toEqual(new Set([word, `${word}_lesson`]));
    expect(wasmOf(`${lesson}.js`).includes("embed_lead =")).toBe(false);
  }
  expect(wasmOf("site.js").includes("embed_lead =")).toBe(false);
  expect(wasmOf("share.js").includes("embed_lead =")).toBe(true);
  expect(filesSaidBy("site.js").filter((name) => name.includes("lesson"))).toEqual([]);
});

test("every script has a banner of one line, and the notices have the licences", () => {
  const scripts = readdirSync(DIST).filter((file) => file.endsWith(".js") && PACKED.test(read(file)));
  expect(scripts.sort()).toEqual(PROGRAMS.map((program) => `${program}.js`).sort());
  for (const file of scripts) expect(read(file).split("\n")[0]).toMatch(new RegExp(`^/\\*! .*MIT.*${NOTICES}.*\\*/$`));
  for (const owed of ["@fluent/bundle", "Apache License", "yew 0.", "Project Nayuki", "talc 5.", "strsim 0."]) {
    expect(read(NOTICES)).toContain(owed);
  }
  expect(read(NOTICES)).not.toContain("NOT FOUND");
});

test("the build refuses a script whose wasm cannot start", async () => {
  for (const file of ["hats-watch.js", "hats-lesson.js", "export.js"]) {
    await checkThatItStarts(file, read(file));
    const renamed = Buffer.from(wasmOf(file).toString("latin1").replaceAll("__wbg_", "__xyz_"), "latin1");
    const dead = read(file).replace(PACKED, gzipSync(renamed).toString("base64"));
    await expect(checkThatItStarts(file, dead)).rejects.toThrow(`${file} does not start`);
  }
});

test("the build refuses glue that its patch does not fit", () => {
  expect(withTrapHook("let wasmModule, wasm;")).toContain("replaceExports");
  expect(() => withTrapHook("let wasmModule, exported;")).toThrow("no longer keeps");
});
