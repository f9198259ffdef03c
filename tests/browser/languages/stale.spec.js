// `npm run words` notices English that has changed, in a scratch copy of the project. It needs no browser.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "../support/server.js";

const TOOL = ["package.json", "scripts/lib/words", "static/js", "tests/browser/support/server.js"];
const [EN, DE, LOCK] = ["words/en/figure.ftl", "words/de/figure.ftl", "words/de/english.lock"];
const ENGLISH = `-hat = hat
left = Left
right = Right
sees = { $count ->
    [one] One { -hat }
   *[other] { $count } hats
  }
`;
const GERMAN = "left = Links\nright = Rechts\nsees = Hüte: { $count }\n";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright needs the pattern
  project: async ({}, use, info) => {
    // Inside the checkout, so that it finds the packages.
    const cwd = info.outputPath("a project");
    const read = (path) => readFileSync(join(cwd, path), "utf8");
    const write = (path, text) => writeFileSync(join(cwd, path), text);
    const run = (args, CI = "") => {
      const options = { cwd, shell: true, encoding: "utf8", env: { ...process.env, CI } };
      const { status, stdout, stderr } = spawnSync(`npm run --silent words -- ${args}`, options);
      return { status, text: stdout + stderr };
    };
    for (const path of TOOL) cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
    for (const language of ["en", "de"]) mkdirSync(join(cwd, "words", language), { recursive: true });
    write(EN, ENGLISH);
    write(DE, GERMAN);
    expect(run("de")).toEqual({ status: 0, text: expect.stringMatching(/^Updated .*\nde: complete/) });
    await use({
      cwd,
      read,
      write,
      run,
      edit: (path, ...change) => write(path, read(path).replace(...change)),
      stale: (args = "", CI = "") => run(args, CI).text.match(/(?<=then use --mark )\S+/g) ?? [],
    });
  },
});

test("a message is stale from when its English changes until it is marked", ({ project }) => {
  project.edit(EN, "Left", "Far left");
  project.edit(EN, "[one] One", "[one] A single");
  project.edit(EN, "= hat", "= cap");
  expect(project.run("").text).toMatch(/words\/de\/figure.ftl: left is stale[\s\S]*de: 3 stale/);
  project.edit(DE, "Links", "Ganz links");
  expect(project.stale()).toEqual(["figure:-hat", "figure:left", "figure:sees"]);
  expect(project.stale("de --mark figure:left --mark figure:-hat")).toEqual(["figure:sees"]);
  expect(project.run("--mark sees")).toEqual({ status: 1, text: expect.stringContaining("no translation of sees") });
  expect(project.stale()).toEqual(["figure:sees"]);
  project.run("--mark all");
  expect(project.run("").text).toMatch(/^de: complete/);
});

test("a stale message fails the check", ({ project }) => {
  project.edit(EN, "Left", "Far left");
  expect(project.run("")).toEqual({ status: 1, text: expect.stringContaining("1 stale") });
});

test("comments, layout and Windows line endings change nothing", ({ project }) => {
  const before = project.run("");
  project.edit(EN, "right = Right", "\n# On a button.\nright =\n    Right");
  project.edit(EN, "One { -hat }", "One\n        {-hat}");
  for (const path of [EN, DE, LOCK]) project.edit(path, /\n/g, "\r\n");
  expect(project.run("")).toEqual(before);
  project.edit(EN, "Left", "Far left");
  expect(project.stale()).toEqual(["figure:left"]);
});

test("a new message is recorded, except under CI, and a deleted one is dropped", ({ project }) => {
  const lock = project.read(LOCK);
  project.write(EN, `${ENGLISH}up = Up\n`);
  project.write(DE, `${GERMAN}up = Hoch\n`);
  expect(project.stale("", "true")).toEqual(["figure:up"]);
  expect(project.read(LOCK)).toBe(lock);
  expect(project.stale()).toEqual([]);
  project.edit(EN, "Up", "Down");
  expect(project.stale()).toEqual(["figure:up"]);
  project.write(EN, ENGLISH);
  project.write(DE, GERMAN);
  project.run("");
  expect(project.read(LOCK)).toBe(lock);
});

test("a message that was unreadable for a while is still stale", ({ project }) => {
  project.edit(EN, "Left", "Far left");
  for (const path of [EN, DE]) {
    project.edit(path, "left =", "left = {");
    expect(project.run("").status).toBe(1);
    project.edit(path, "left = {", "left =");
    expect(project.stale()).toEqual(["figure:left"]);
  }
});

test("git merges the marks of two neighbouring messages", ({ project }) => {
  const lock = project.read(LOCK);
  project.write("base", lock);
  project.edit(EN, /Left|Right/g, "Far $&");
  project.run("--mark figure:left");
  project.write("theirs", project.read(LOCK));
  project.write(LOCK, lock);
  expect(project.stale("--mark figure:right")).toEqual(["figure:left"]);
  execFileSync("git", ["merge-file", LOCK, "base", "theirs"], { cwd: project.cwd });
  expect(project.stale()).toEqual([]);
});
