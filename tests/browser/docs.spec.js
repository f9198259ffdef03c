// The snippets in the docs, pasted as they stand.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ANY_FIGURE, button, part, ready, slider } from "./support/figure.js";
import { ROOT } from "./support/server.js";
import { openApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

const PAGES = ["README.md", "static/npm/README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];

function blocks(name, language) {
  const fenced = readFileSync(join(ROOT, name), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...fenced].filter((block) => block[1] === language).map((block) => block[2]);
}

const blockWith = (name, language, text) => blocks(name, language).find((block) => block.includes(text));

for (const name of PAGES.filter((name) => name.endsWith(".md") && blockWith(name, "html", "-puzzle"))) {
  test(`every figure in ${name} runs`, async ({ page, host }) => {
    await host(blocks(name, "html").join(""));
    const figures = await page.locator(ANY_FIGURE).all();
    expect(figures.length).toBeGreaterThan(0);
    for (const figure of figures) {
      await ready(figure);
      await expect(figure.locator("svg").first()).toBeVisible();
      await expect(part(figure, "error").filter({ hasText: /./ })).toHaveCount(0);
    }
  });
}

const API = "docs/embedding-api.md";

test("the button shows the result", async ({ page, host }) => {
  await host(blockWith(API, "html", "onclick"), { head: "" });
  await button(page, "Show the result").click();
  await expect(slider(page)).toHaveValue("11");
});

test("the iframe is stepped and resized", async ({ page, host }) => {
  await host(blockWith(API, "html", "<iframe"), { head: "" });
  const frame = page.frameLocator("iframe");
  await expect(slider(frame)).toHaveValue("1");
  const needed = await frame.locator("body").evaluate((body) => Math.ceil(body.getBoundingClientRect().height));
  await expect(page.locator("iframe")).toHaveAttribute("height", String(needed));
});

for (const width of [360, 412, 696, 1000]) {
  test(`the CSS keeps a page of ${width} px still`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 2000 });
    const head = `<style>${blocks(API, "css")}</style>`;
    await host("<hats-puzzle></hats-puzzle><coins-puzzle></coins-puzzle><footer>After</footer>", { head });
    const before = await page.locator("footer").boundingBox();
    await page.addScriptTag({ url: "hats-and-coins.js" });
    for (const figure of await page.locator(ANY_FIGURE).all()) await ready(figure);
    expect(await page.locator("footer").boundingBox()).toEqual(before);
  });
}

test("solve convicts one of 11 stacks in one weighing", async ({ page, host }) => {
  await host("");
  const code = `(async () => { ${blocks(API, "js")}; return [weighings.length, accused.length]; })()`;
  expect(await page.evaluate(code)).toEqual([1, 1]);
});

test("the worksheet's address gives six versions", async ({ page }) => {
  await openApp(page, blockWith("docs/site.md", "text", "worksheet.html").trim());
  await expect(page.locator(".paper-sheet")).toHaveCount(6);
});
