// Ways to work the app.

import { expect } from "@playwright/test";

/** Waits until the app has taken the prerendered page's place. */
export async function appStarted(page) {
  // A page that has only begun to arrive has no poster either.
  await page.waitForLoadState("domcontentloaded");
  await expect(page.locator(".site-poster")).toHaveCount(0, { timeout: 20_000 });
}

export async function openApp(page, path) {
  await page.goto(path);
  await appStarted(page);
}

export async function reloadApp(page) {
  await page.reload();
  await appStarted(page);
}

/** Follows a link in the header. The sandbox and the lessons have none, so from them the way leads through the home page. */
export async function goTo(page, name) {
  if (await page.locator(".sandbox, .lesson").count()) await page.locator(".site-brand, .lesson-bar > a").click();
  await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name, exact: true }).click();
}

export const expectQuery = (page, query) => expect.poll(() => new URL(page.url()).search).toBe(`?${query}`);

export const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

/** How many sheets of paper the page prints on. */
export const pageCount = async (page, format) => pagesOf(await page.pdf({ format }));

/** Opens every group of the sandbox's settings, and waits for their fields. */
export async function unfold(page) {
  await page.locator(".sandbox-fold").evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
  await expect(page.locator(".sandbox-fold:not(:has(.fields))")).toHaveCount(0);
}

/** The scripts of the programs that draw pages. */
export const PAGE_PROGRAMS = "**/{site,worksheet,*-lesson}.js";

/** Opens a page with its program held back, and returns a function that lets it through. */
export async function openPoster(page, path) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(PAGE_PROGRAMS, (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".site-header, .lesson-bar")).toHaveCSS("display", "flex");
  return async () => {
    release();
    await appStarted(page);
  };
}
