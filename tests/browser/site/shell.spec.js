// Moving about the app, and the prerendered pages that it replaces.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, part } from "../support/figure.js";
import { DIST } from "../support/server.js";
import { appStarted, openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

const pageLink = (page, name) => page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name });
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

/** Opens a page with site.js held back, and returns a function that lets it through. */
async function openPoster(page, path) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/site.js", (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  await page.locator(".site-footer").waitFor({ state: "attached" });
  await expect(page.locator(".site-header")).toHaveCSS("display", "flex");
  return async () => {
    release();
    await appStarted(page);
  };
}

test("links and Back change the page, its title and the focus without a load", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await openApp(page, "index.html?fbclid=x");
  await page.evaluate(() => Object.assign(window, { sameDocument: true }).scrollTo(0, 250));
  await pageLink(page, "Sandbox").dispatchEvent("click");
  await expect(page).toHaveTitle("Sandbox · Hats & Coins");
  await expect(page.getByRole("main")).toBeFocused();
  expect(await scrolled(page)).toBe(0);
  await page.goBack();
  await expect(page).toHaveTitle(/^Hats & Coins/);
  await expect.poll(() => scrolled(page)).toBe(250);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test("the app runs from a file and from a deep folder", async ({ page, startServer }) => {
  const deep = await startServer({ base: "/~me/a b/c/" });
  for (const home of [pathToFileURL(join(DIST, "index.html")).href, deep.url]) {
    await openApp(page, home);
    await pageLink(page, "Coins").click();
    await expect(page).toHaveTitle(/fake coins/);
    await appStarted(page);
    await pageLink(page, "Sandbox").click();
    await button(page, "Halving").click();
    await expect(page).toHaveURL(new URL("index.html?puzzle=coins&plan=halving", home).href);
    await page.goBack();
    await expect(button(page, "Fewest")).toHaveAttribute("aria-pressed", "true");
    await page.goBack();
    await expect(page).toHaveTitle(/fake coins/);
  }
});

test("the skip link comes first and leads to the content", async ({ page }) => {
  await openApp(page, "index.html?puzzle=hats&step=4");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await expect(part(page, "caption")).toContainText("No. 4 ");
});

test("a dialog returns the focus, and Back closes it", async ({ page }) => {
  await openApp(page, "index.html");
  await pageLink(page, "Sandbox").click();
  await button(page, "Share").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Share")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("every page reads, with a picture, without JavaScript", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  const titles = new Set();
  for (const file of ["index.html", "hats.html", "coins.html", "worksheet.html"]) {
    await page.goto(site.url + file);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(page.locator("main [role=img] svg:visible").first()).toBeVisible();
    expect(await page.content()).not.toContain("{{");
    titles.add(await page.title());
  }
  expect(titles.size).toBe(4);
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect((await page.request.get(site.url + preview.split("/").at(-1))).headers()["content-type"]).toBe("image/png");
  await page.close();
});

for (const width of [320, 1280]) {
  test(`the app takes over at ${width} px and nothing moves`, async ({ page }) => {
    await page.setViewportSize({ width, height: 600 });
    const start = await openPoster(page, "hats.html");
    const last = page.locator(".site:not(.site-unready) .puzzle").last();
    await last.focus();
    const before = await last.boundingBox();
    await start();
    await expect(last).toBeFocused();
    expect(await last.boundingBox()).toEqual(before);
  });
}

test("presses before the wasm arrived do what they would have done", async ({ page }) => {
  const figures = page.locator(".site:not(.site-unready) .puzzle");
  const captions = () => part(figures, "caption").allTextContents();
  const play = async () => {
    await button(figures.first(), "Hint").click();
    await figures.last().locator(".touchable:visible").nth(4).click();
  };
  await openApp(page, "index.html");
  await expect(figures).toHaveCount(2);
  const opening = await captions();
  await play();
  const expected = await captions();
  for (const index of [0, 1]) expect(expected[index]).not.toBe(opening[index]);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  const start = await openPoster(page, "index.html");
  await play();
  await start();
  await expect.poll(captions).toEqual(expected);
});

test("a press that must wait for the app says so", async ({ page }) => {
  const notice = () => page.locator(".site-poster").evaluate((poster) => getComputedStyle(poster, "::after").content);
  const figure = page.locator(".site-poster .puzzle").first();
  await openPoster(page, "index.html");
  expect(await notice()).toBe("none");
  await button(figure, "Red").click();
  expect(await notice()).toContain("Setting up");
});

test("the focus stays on a button that an early press renames", async ({ page }) => {
  const figure = page.locator(".site:not(.site-unready) .puzzle").last();
  const start = await openPoster(page, "index.html");
  await button(figure, "Accuse…").press("Enter");
  await start();
  await expect(button(figure, "Accuse")).toBeFocused();
});

test("text typed before the wasm arrived is not lost", async ({ page }) => {
  const start = await openPoster(page, "worksheet.html");
  await page.getByLabel("Versions").fill("3");
  await start();
  await expect(page.locator(".paper-sheet")).toHaveCount(3);
  await expect(page.getByLabel("Versions")).toBeFocused();
});

test("a sandbox link never shows the home page", async ({ page }) => {
  const start = await openPoster(page, "index.html?fbclid=x&Puzzle=coins");
  await expect(page.locator("main")).toBeHidden();
  await start();
  await expect(part(page, "caption")).toContainText("10 stacks");
});

test("without WebAssembly the page stays, and says so", async ({ page, problems }) => {
  problems.allow(/WebAssembly/);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("index.html");
  await expect(page.getByRole("alert")).toContainText("stopped working");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});
