// Moving about the app, and the prerendered pages that it replaces.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, part } from "../support/figure.js";
import { fromMenu, next } from "../support/lesson.js";
import { DIST } from "../support/server.js";
import { appStarted, openApp, openPoster } from "../support/site.js";
import { expect, test } from "../support/test.js";

const pageLink = (page, name) => page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name });
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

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
    await fromMenu(page, "Open in sandbox");
    await appStarted(page);
    await button(page, "Halving").click();
    await expect.poll(() => page.url()).toContain(new URL("index.html?puzzle=coins&plan=halving", home).href);
    await page.goBack();
    await expect(button(page, "One by one")).toHaveAttribute("aria-pressed", "true");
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
    await expect(page.locator("main :is([role=img], .home-picture) svg:visible").first()).toBeVisible();
    expect(await page.content()).not.toContain("{{");
    titles.add(await page.title());
  }
  expect(titles.size).toBe(4);
  expect((await page.request.get(`${site.url}preview.png`)).headers()["content-type"]).toBe("image/png");
  await page.close();
});

for (const width of [320, 1280]) {
  test(`the app takes over at ${width} px and nothing moves`, async ({ page }) => {
    await page.setViewportSize({ width, height: 600 });
    const start = await openPoster(page, "hats.html");
    const picture = page.locator(".site:not(.site-unready) .stage > svg:visible");
    const places = () => Promise.all([picture.boundingBox(), next(page).boundingBox()]);
    await next(page).focus();
    const before = await places();
    await start();
    await expect(next(page)).toBeFocused();
    expect(await places()).toEqual(before);
  });
}

for (const [address, target] of [
  ["hats.html#try", (page) => button(page, "Hint")],
  ["coins.html#try", (page) => page.locator(".touchable:visible").nth(4)],
  ["hats.html#guessing", (page) => page.locator("#guessing").getByText("Nobody", { exact: true })],
]) {
  test(`a press in ${address} before the wasm arrived does what it would have done`, async ({ page }) => {
    const caption = () => part(page, "caption").textContent();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openApp(page, address);
    const opening = await caption();
    await target(page).click();
    await expect.poll(caption).not.toBe(opening);
    const expected = await caption();

    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    const start = await openPoster(page, address);
    await target(page).click();
    await start();
    await expect.poll(caption).toBe(expected);
  });
}

test("a link to a beat never shows the opening", async ({ page }) => {
  await page.addInitScript(() => {
    const note = () => {
      if (document.querySelector("#start")?.checkVisibility()) window.sawOpening = true;
    };
    new MutationObserver(note).observe(document, { childList: true, attributes: true, subtree: true });
  });
  await openPoster(page, "hats.html#limit");
  await expect(page.locator("#limit")).toBeVisible();
  expect(await page.evaluate(() => window.sawOpening)).toBeUndefined();
});

test("a link to no beat shows the opening", async ({ page }) => {
  await openPoster(page, "hats.html#nowhere");
  await expect(page.locator("#start")).toBeVisible();
});

test("a press that must wait for the app says so", async ({ page }) => {
  const notice = () => page.locator(".site-poster").evaluate((poster) => getComputedStyle(poster, "::after").content);
  await openPoster(page, "hats.html");
  await next(page).click();
  expect(await notice()).toBe("none");
  await button(page, "Red").click();
  expect(await notice()).toContain("Setting up");
});

test("the focus stays on a button that an early press renames", async ({ page }) => {
  const start = await openPoster(page, "coins.html#try");
  await button(page, "Accuse…").press("Enter");
  await start();
  await expect(button(page, "Accuse")).toBeFocused();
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

test("a program that fails while it first draws leaves the plain page, and only that", async ({ page, problems }) => {
  // The last comes from a call that was already queued for the stopped wasm.
  problems.allow(/No shapes|unreachable|Cannot read properties of undefined/);
  await page.addInitScript(() => {
    document.createElementNS = () => {
      throw new Error("No shapes");
    };
  });
  await page.goto("index.html");
  await expect(page.getByRole("alert")).toContainText("stopped working");
  await expect(page.locator(".site")).toHaveClass("site site-poster");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});
