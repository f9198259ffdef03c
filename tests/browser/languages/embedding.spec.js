// A figure's language in someone else's page.

import { readFileSync } from "node:fs";
import { translations } from "../../../scripts/lib/words/files.js";
import { languageScript } from "../../../scripts/lib/words/pack.js";
import { part, ready } from "../support/figure.js";
import { expect, hostPage, SCRIPT, test } from "../support/test.js";

test.use({ reducedMotion: "reduce" });

const { languages, cases } = JSON.parse(readFileSync(new URL("../../grammar.json", import.meta.url), "utf8"));
const sample = (site, language) =>
  site.put(`sample-${language}.js`, languageScript(language, "figure", languages[language]));
const spoken = (page) => page.locator(".puzzle").evaluateAll((all) => all.map(({ lang, dir }) => `${lang} ${dir}`));

test("the browser's engine has the same grammar as the native one, in a page of any charset", async ({
  page,
  site,
}) => {
  const tags = cases.map(({ query }) => {
    const options = new URLSearchParams(query);
    const attributes = [...options].map(([key, value]) => `${key}="${value}"`).join(" ");
    return `<${options.get("puzzle")}-puzzle ${attributes}></${options.get("puzzle")}-puzzle>`;
  });
  const scripts = Object.keys(languages).map((language) => `<script src="${sample(site, language)}"></script>`);
  const headers = { "content-security-policy": "", "content-type": "text/html; charset=windows-1252" };
  await page.goto(site.put("host.html", hostPage(tags.join(""), scripts.join("") + SCRIPT), headers));
  for (const [index, { why, says }] of cases.entries()) {
    const figure = page.locator("body > *").nth(index);
    await ready(figure);
    const title = await figure.locator(".puzzle").getAttribute("aria-label");
    expect(title + (await part(figure, "caption").textContent()), why).toContain(says);
  }
});

test("a figure follows its nearest lang once that script arrives, and keeps its place", async ({
  page,
  site,
  host,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const figure = (attribute = "") => `<hats-puzzle prisoners="3" style="width: 300px" ${attribute}></hats-puzzle>`;
  await host(`<div lang="de-CH" style="display: flex">${figure()}${figure('lang="ar"')}${figure('lang="en"')}</div>`);
  const first = page.locator("hats-puzzle").first();
  await first.getByRole("button", { name: "Next step" }).click();
  await expect.poll(() => spoken(page)).toEqual(["en ltr", "en ltr", "en ltr"]);
  expect(requests.filter((address) => address.includes("lang/"))).toEqual([]);

  for (const language of ["de", "ar"]) await page.addScriptTag({ url: sample(site, language) });
  await expect.poll(() => spoken(page)).toEqual(["de ltr", "ar rtl", "en ltr"]);
  await expect(part(first, "caption")).toContainText("Nr. 1 sieht");

  await page.evaluate(() => document.querySelector("div").setAttribute("lang", "fr"));
  await expect.poll(() => spoken(page)).toEqual(["en ltr", "ar rtl", "en ltr"]);
  expect(await first.evaluate(({ step }) => step)).toBe(1);
});

test("embed.html loads the language that its query names, and no other", async ({ page }) => {
  for (const language of [...translations(), "tlh"]) {
    await page.goto(`embed.html?puzzle=hats&lang=${language.toUpperCase()}-001`);
    const known = translations().includes(language);
    await expect(page.locator(".puzzle")).toHaveAttribute("lang", known ? language : "en");
    await expect(page.locator("html")).toHaveAttribute("lang", known ? language : "en");
    await expect(page.locator("script[src*='lang/']")).toHaveCount(Number(known));
    await expect(page.getByRole("link", { name: "Open in new tab" })).toHaveCount(Number(!known));
  }
});
