import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectToStep } from "../support/figure.js";
import { DIST, STRICT_POLICY } from "../support/server.js";
import { expect, hostPage, test } from "../support/test.js";

const PAGES = ["index.html?puzzle=hats", "embed.html?puzzle=hats", "embed.html?puzzle=coins"];
const HATS = '<hats-puzzle prisoners="5"></hats-puzzle>';
const read = (name) => readFileSync(join(DIST, name), "utf8");

async function expectPagesToRun(page, base) {
  for (const path of PAGES) {
    await page.goto(base + path);
    await expectToStep(page);
  }
}

test("no file name starts with _ or ., which some hosts hide", () => {
  const names = readdirSync(DIST, { recursive: true });
  expect(names).toEqual(expect.arrayContaining(["index.html", "embed.html", "hats-and-coins.js"]));
  expect(names.filter((name) => /(^|\/)[_.]/.test(name))).toEqual([]);
});

test("runs under an odd path, with no wasm file that needs a MIME type", async ({ page, startServer }) => {
  const { url } = await startServer({ base: "/~me/a b/c/" });
  expect(readdirSync(DIST).filter((name) => name.endsWith(".wasm"))).toEqual([]);
  await expectPagesToRun(page, url);
});

test("runs from file://", ({ page }) => expectPagesToRun(page, `${pathToFileURL(DIST)}/`));

test("breaks no rule of a strict content security policy", async ({ page, site, host }) => {
  await expectPagesToRun(page, site.url);
  await host(HATS, { policy: STRICT_POLICY });
  await expectToStep(page);
  await expect(page.locator(".puzzle")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("the script runs from another origin without CORS", async ({ page, host, startServer }) => {
  const other = await startServer();
  await host(HATS, { head: `<script defer src="${other.url}hats-and-coins.js"></script>` });
  await expectToStep(page);
});

test("the script is ASCII, so it runs in a page of any charset", async ({ page, site }) => {
  expect(/[^\t-~]/.test(read("hats-and-coins.js"))).toBe(false);
  const headers = { "content-type": "text/html; charset=shift_jis" };
  await page.goto(site.put("legacy.html", hostPage(HATS), headers));
  await expectToStep(page);
});

test("runs in a sandboxed iframe", async ({ page, host }) => {
  await host('<iframe sandbox="allow-scripts" src="embed.html?puzzle=hats" width="700" height="700"></iframe>');
  await expectToStep(page.frameLocator("iframe"));
});

test("runs where storage throws, and sets no cookie", async ({ page, site, context }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await expectPagesToRun(page, site.url);
  expect(await context.cookies()).toEqual([]);
});

test("runs after a CDN appends a comment to each script", async ({ page, site }) => {
  for (const name of readdirSync(DIST).filter((file) => file.endsWith(".js"))) {
    site.put(name, `${read(name)}/* served by a CDN */`);
  }
  await expectPagesToRun(page, site.url);
});

test("a cached page finds its files in a new deploy, as it names no hash or version", () => {
  for (const name of ["index.html", "embed.html"]) {
    const tags = read(name).match(/<script(?! type="text\/html")[^>]*>|<link[^>]*stylesheet[^>]*>/g);
    for (const tag of tags) expect(tag).toMatch(/ (src|href)="[a-z-]+\.(js|css)"/);
    expect(tags.join()).not.toContain("integrity");
  }
});
