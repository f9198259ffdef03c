import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeCrate } from "../../scripts/lib/native.js";
import { button, expectToStep, part, slider } from "../browser/support/figure.js";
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
document.createElement("coins-puzzle").fakeWeight = [9, 11];
// @ts-expect-error: the types are in force
(() => document.createElement("coins-puzzle").stepCount++);
`;

async function install(project, ...others) {
  const packed = join(ROOT, "target/npm");
  const tarball = readdirSync(packed).find((name) => name.endsWith(".tgz"));
  await project.write({ "package.json": '{ "private": true, "type": "module" }' });
  await project.run("npm", ["install", "--no-audit", "--no-fund", join(packed, tarball), ...others]);
}

/** Checks the types of the files that `given` names, and builds the site. */
async function build(project, ...given) {
  const strictly = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
  await project.run(join(ROOT, "node_modules/.bin/tsc"), [...strictly, ...given]);
  await project.run("npx", ["vite", "build"]);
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
  await build(project, "main.ts");

  await page.goto((await startServer({ folder: join(project.folder, "dist") })).url);
  await expect(page).toHaveTitle("4 and 1 and 7 and 4");
  await expectToStep(page);
  await expect(page).toHaveTitle("Step 1");
});

const REACT_APP = `
import "hats-and-coins/react";
import { useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [isSet, set] = useState(true);
  const [heard, hear] = useState(0);
  const figure = useRef<HTMLElementTagNameMap["coins-puzzle"]>(null);
  const options = isSet ? { stacks: 4, fakeWeight: [9, 11], step: 2, loop: true } : {};
  return (
    <main>
      <coins-puzzle ref={figure} className="wide" {...options} onpuzzle-step={({ detail }) => hear(detail.step)} />
      <hats-puzzle prisoners={5} colors={["black", "white"]} autoplay={false} step={isSet ? "end" : undefined} />
      <button onClick={() => set(false)}>Forget</button>
      <output>{heard} {figure.current?.fakeWeight.trim()}</output>
    </main>
  );
}
createRoot(document.querySelector("div")!).render(<App />);

// @ts-expect-error: the hats have no stacks
() => <hats-puzzle stacks={3} />;
// @ts-expect-error: a step has no answer
() => <hats-puzzle onpuzzle-step={({ detail }) => detail.answer} />;
`;

test("React 19 sets options as props and takes them away, with types", async ({ page, project, startServer }) => {
  await install(project, VITE, "react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19");
  await project.write({
    "index.html": hostPage("<div></div>", '<script type="module" src="/app.tsx"></script>'),
    "app.tsx": REACT_APP,
  });
  await build(project, "--jsx", "react-jsx", "app.tsx");

  await page.goto((await startServer({ folder: join(project.folder, "dist") })).url);
  const [coins, hats] = [page.locator("coins-puzzle"), page.locator("hats-puzzle")];
  await expect(coins).toHaveJSProperty("query", "puzzle=coins&stacks=4&fake-weight=9+or+11&loop=true&step=2");
  await expect(slider(hats)).toHaveValue("6");
  await button(coins, "Previous step").click();
  await expect(page.locator("output")).toHaveText("1 9 or 11");

  await button(page, "Forget").click();
  await expect(coins).toHaveJSProperty("query", "puzzle=coins");
  await expect(slider(hats)).toHaveValue("0");
  await expect(part(hats, "caption")).toContainText("black or white");
  await expectToStep(coins);
});

test("the docs' React example hears events once it is hydrated", async ({ page, project, startServer }) => {
  await install(project, VITE, "react@19", "react-dom@19");
  await project.write({
    "coins.jsx": /```jsx\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/embedding-api.md"), "utf8"))[1],
    "server.jsx": `import { renderToString } from "react-dom/server";
      import { Coins } from "./coins.jsx";
      console.log(renderToString(<Coins />));`,
    "client.jsx": `import { hydrateRoot } from "react-dom/client";
      import { Coins } from "./coins.jsx";
      hydrateRoot(document.querySelector("main"), <Coins />);`,
  });
  await project.run("npx", ["vite", "build", "--ssr", "server.jsx", "--outDir", "server"]);
  const rendered = (await project.run("node", ["server/server.js"])).trim();
  await project.write({
    "index.html": hostPage(`<main>${rendered}</main>`, '<script type="module" src="/client.jsx"></script>'),
  });
  await project.run("npx", ["vite", "build"]);

  await page.goto((await startServer({ folder: join(project.folder, "dist") })).url);
  await expect(page.locator("coins-puzzle")).toHaveJSProperty("query", "puzzle=coins&stacks=12&fake-weight=9+or+11");
  await expectToStep(page);
  await expect(page.locator("output")).toHaveText("1");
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
  const everyMember = declarations.flatMap(({ members }) => names(members));
  await host("");
  for (const { tagName, members, attributes } of declarations) {
    const real = await page.evaluate(
      (tag) => Object.getOwnPropertyNames(Object.getPrototypeOf(customElements.get(tag).prototype)),
      tagName,
    );
    // Another puzzle's option is a property too, so that it is refused as its attribute is.
    const isOthers = (name) => everyMember.includes(name) && !names(members).includes(name);
    const own = real.filter((name) => !/^(constructor|puzzle)$|Callback$/.test(name) && !isOthers(name));
    expect(names(members)).toEqual(own.sort());
    expect(names(attributes).includes("stacks")).toBe(tagName === "coins-puzzle");
    expect(names(attributes)).toContain("seed");
  }
  expect(declarations).toHaveLength((await describeCrate()).puzzles.length);
});
