import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeCrate } from "../../scripts/lib/native.js";
import { expectToStep } from "../browser/support/figure.js";
import { ROOT } from "../browser/support/server.js";
import { hostPage } from "../browser/support/test.js";
import { expect, test } from "./project.js";

const VITE = "vite@8.3.4";

const MAIN = `
import { solve } from "hats-and-coins";

const { guaranteed } = await solve({ puzzle: "hats", prisoners: 5 });
const { worstCase } = await solve({ puzzle: "coins" });
const { sent } = await solve({ puzzle: "bits", bits: "1011" });
const { weighings } = await solve({ puzzle: "balance", fake: "either" });
document.title = guaranteed + " and " + worstCase + " and " + sent.length + " and " + weighings[0].left.length;
document.addEventListener("puzzle-step", ({ detail }) => (document.title = "Step " + detail.step));
await document.querySelector("hats-puzzle")?.ready;
// @ts-expect-error: the types are in force
(() => document.createElement("coins-puzzle").stepCount++);
`;

async function install(project, ...others) {
  const packed = join(ROOT, "target/npm");
  const tarball = readdirSync(packed).find((name) => name.endsWith(".tgz"));
  await project.write({ "package.json": '{ "private": true, "type": "module" }' });
  await project.run("npm", ["install", "--no-audit", "--no-fund", join(packed, tarball), ...others]);
}

test("the package runs a figure in a Vite project, with types", async ({ page, project, startServer }) => {
  await install(project, VITE);
  await project.write({
    "index.html": hostPage(
      '<hats-puzzle prisoners="5"></hats-puzzle>',
      '<script type="module" src="/main.ts"></script>',
    ),
    "main.ts": MAIN,
  });
  const strictly = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext", "main.ts"];
  await project.run(join(ROOT, "node_modules/.bin/tsc"), strictly);
  await project.run("npx", ["vite", "build"]);

  await page.goto((await startServer({ folder: join(project.folder, "dist") })).url);
  await expect(page).toHaveTitle("4 and 1 and 7 and 4");
  await expectToStep(page);
  await expect(page).toHaveTitle("Step 1");
});

test("the package can be imported on a server, and solves there", async ({ project }) => {
  await install(project);
  await project.write({
    "server.js": `import { solve } from "hats-and-coins";
      console.log((await solve({ puzzle: "hats" })).guaranteed + " " + (await solve({ puzzle: "bits" })).sent);`,
  });
  expect(await project.run("node", ["server.js"])).toBe("99 0110011");
});

test("custom-elements.json describes the real elements", async ({ page, host }) => {
  const manifest = JSON.parse(readFileSync(join(ROOT, "target/npm/package/custom-elements.json"), "utf8"));
  const { declarations } = manifest.modules[0];
  const names = (items) => items.map(({ name }) => name).sort();
  await host("");
  for (const { tagName, members, attributes } of declarations) {
    const real = await page.evaluate(
      (tag) => Object.getOwnPropertyNames(Object.getPrototypeOf(customElements.get(tag).prototype)),
      tagName,
    );
    expect(names(members)).toEqual(real.filter((name) => !/^constructor$|Callback$/.test(name)).sort());
    expect(names(attributes).includes("stacks")).toBe(tagName === "coins-puzzle");
    expect(names(attributes)).toContain("seed");
  }
  expect(declarations).toHaveLength((await describeCrate()).puzzles.length);
});
