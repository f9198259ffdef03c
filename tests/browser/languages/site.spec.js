// The site in each language.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { translations } from "../../../scripts/lib/words/files.js";
import { previewFiles } from "../../../scripts/lib/words/preview.js";
import { expectAccessible } from "../support/axe.js";
import { button, part } from "../support/figure.js";
import { englishIn, illegible } from "../support/legibility.js";
import { beatIds, LESSONS, showBeat } from "../support/lesson.js";
import { pseudoSources } from "../support/pseudo.js";
import { DIST } from "../support/server.js";
import { appStarted, openApp, unfold } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 } });

const ARTICLES = [...LESSONS.map((puzzle) => `${puzzle}-solution`), "teachers"];
const SHEETS = LESSONS.flatMap((puzzle) => [`puzzle=${puzzle}`, `puzzle=${puzzle}&kind=discover`]);

/** Follows a link within the app, which is quicker than loading it. */
const follow = (page, href) =>
  page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
  }, href);

const openShare = (page) => page.locator(".figure-actions > button").nth(1).click();

// The made-up language finds any word that is not a message. It is shown as a translator's draft is.
for (const language of ["xx", ...translations()]) {
  test(`the pages in ${language} show no English, and clip nothing on a phone`, async ({ page, site }) => {
    const [isMadeUp, found] = [language === "xx", new Set()];
    for (const file of isMadeUp ? Object.entries(previewFiles(DIST, "xx", pseudoSources())) : []) site.put(...file);
    const check = async (place) => {
      await expect(page.locator(".measuring, progress:visible")).toHaveCount(0);
      for (const fault of await page.locator("body").evaluate(illegible, englishIn(language)))
        found.add(`${place}: ${fault}`);
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        found.add(`${place} is too wide`);
    };

    await openApp(page, `${language}/index.html`);
    await check("home");
    for (const lesson of LESSONS) {
      await openApp(page, `${language}/${lesson}.html`);
      for (const id of beatIds(lesson)) {
        await showBeat(page, id);
        await check(`${lesson}#${id}`);
        const scrolls = await page.evaluate(() => document.documentElement.scrollHeight > innerHeight);
        if (scrolls && !isMadeUp) found.add(`${lesson}#${id} is too high`);
      }
    }
    await openApp(page, `${language}/index.html`);
    for (const puzzle of LESSONS) {
      await follow(page, `index.html?puzzle=${puzzle}`);
      await unfold(page);
      await check(`${puzzle} sandbox`);
    }
    await openShare(page);
    for (let way = 0; way < 5; way++) {
      await page.locator(".share-ways > button").nth(way).click();
      await check("Share");
    }
    for (const query of SHEETS) {
      await openApp(page, `${language}/worksheet.html?${query}`);
      await page.locator(".paper").first().waitFor();
      await check(query);
    }
    for (const article of isMadeUp ? [] : ARTICLES) {
      await page.goto(`${language}/${article}.html`);
      await page.locator("article details").evaluateAll((all) => all.map((one) => one.toggleAttribute("open", true)));
      await check(article);
    }
    expect([...found]).toEqual([]);
  });
}

test("the hats' pictures keep their words whole and clear of other things, in every language", async ({ page }) => {
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  for (const folder of ["", ...translations().map((language) => `${language}/`)]) {
    await page.setViewportSize({ width: 390, height: 664 });
    await openApp(page, `${folder}hats.html#end`);
    const [tally, play] = [await boxOf('.beat .stage rect[rx="24"]'), await boxOf(".beat .play path")];
    expect(Math.max(play.x - tally.x - tally.width, tally.x - play.x - play.width), folder).toBeGreaterThan(0);

    await page.setViewportSize({ width: 664, height: 390 });
    await showBeat(page, "even");
    expect((await boxOf(".code-call")).height, folder).toBeLessThan(30);
  }
});

test("every page names its language and its translations", () => {
  const folder = (language) => (language === "en" ? "" : `${language}/`);
  for (const language of ["en", ...translations()]) {
    for (const name of ["index", ...LESSONS, "worksheet", ...ARTICLES]) {
      const page = readFileSync(join(DIST, folder(language), `${name}.html`), "utf8");
      expect(page).toMatch(new RegExp(`<html lang="${language}(-GB)?" dir="(ltr|rtl)"`));
      expect(page.includes('src="../lang/')).toBe(language !== "en");
      for (const other of ["en", ...translations()]) {
        expect(page).toMatch(new RegExp(`href="(\\.\\./)?${folder(other)}${name}.html" hreflang="${other}"`));
      }
      // src/bin/prerender tests the full addresses that a published site has.
      expect(page).not.toMatch(/(rel="alternate"[^>]* href|"og:image" content)="(?!https?:)/);
    }
  }
});

for (const language of translations().slice(0, 1)) {
  const choose = async (page, tag) => {
    await page.locator(".language-menu > summary").click();
    await page.locator(`a[hreflang=${tag}]`).click();
  };

  test("the menu keeps the reader's place and work, and nothing else changes the language", async ({
    browser,
    site,
  }) => {
    const page = await (await browser.newContext({ locale: language, reducedMotion: "reduce" })).newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await openApp(page, `${site.url}index.html?puzzle=coins&mode=try`);
    await button(page, "Keyboard").click();
    await page.getByRole("textbox", { name: "Coins from stack 2" }).fill("3");
    await button(page, "Weigh").click();
    expect(requests.filter((address) => /lang\/|words\.js/.test(address))).toEqual([]);

    await choose(page, language);
    await expect(page).toHaveURL(`${site.url}${language}/index.html?puzzle=coins&mode=try`);
    await expect(page.locator(".sandbox .puzzle")).toHaveAttribute("lang", language);
    await expect(page.locator(".game-log li")).toHaveCount(1);

    await openApp(page, `${site.url}hats.html?tone=classic&lang=${language}#pairs`);
    await expect(page).toHaveURL(`${site.url}${language}/hats.html?tone=classic#pairs`);
    await appStarted(page);
    await page.locator(".lesson-menu > .more").click();
    await choose(page, "en");
    await expect(page).toHaveURL(`${site.url}hats.html?tone=classic#pairs`);
    await page.context().close();
  });

  test("a page passes axe with the menu open", async ({ page }) => {
    await openApp(page, `${language}/index.html`);
    await page.locator(".language-menu > summary").click();
    await expect(page.locator("a[hreflang=en]")).toBeVisible();
    await expectAccessible(page);
  });

  test("the menu works without scripts", async ({ browser, site }) => {
    const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    await page.goto(`${site.url}hats-solution.html`);
    await choose(page, language);
    await expect(page).toHaveURL(`${site.url}${language}/hats-solution.html`);
    await page.context().close();
  });

  test("a site that is opened from a file hands out an offline page in its language", async ({ page }, info) => {
    await openApp(page, `${pathToFileURL(DIST)}/${language}/index.html?puzzle=hats`);
    const caption = await part(page, "caption").textContent();
    await openShare(page);
    await page.locator(".share-ways > button").last().click();
    const [file] = await Promise.all([page.waitForEvent("download"), page.locator(".share-result > .primary").click()]);
    await file.saveAs(info.outputPath("offline.html"));
    await page.goto(pathToFileURL(info.outputPath("offline.html")).href);
    await expect(page.locator(".shell-figure .puzzle")).toHaveAttribute("lang", language);
    await expect(part(page, "caption")).toHaveText(caption);
  });
}
