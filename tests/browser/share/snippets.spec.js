// The very snippets that the panel gives, pasted into other people's pages.

import { ANY_FIGURE, expectToStep, part, ready } from "../support/figure.js";
import { STRICT_POLICY } from "../support/server.js";
import { EVERY_KIND, embedCode, field, MARKUP, openShare, press, query } from "../support/share.js";
import { expect, hostPage, test } from "../support/test.js";

const TEN = "puzzle=hats&prisoners=10&colors=black,white";

async function expectFallback(page, site) {
  const figure = page.locator(ANY_FIGURE);
  expect(
    (await figure.getByRole("img", { name: "Someone who cannot see their own hat" }).boundingBox()).height,
  ).toBeGreaterThan(150);
  await expect(figure.getByText("each wear a hat, black or white")).toBeVisible();
  await expect(figure.getByRole("link")).toBeVisible();
  await expect(figure.getByRole("link")).toHaveAttribute("href", `${site.url}index.html?${TEN}`);
}

for (const options of EVERY_KIND) {
  test(`the snippets show what the preview did, for ${options}`, async ({ page, host }) => {
    const panel = await openShare(page, options, "Embed");
    const words = (scope) => part(scope, "caption").or(part(scope, "error")).first();
    const [script, shown] = [await field(panel, "Embed code").inputValue(), await words(panel).textContent()];
    await press(panel, "Iframe");
    const iframe = await field(panel, "Embed code").inputValue();
    expect(script.length).toBeLessThan(2600);
    expect(script + iframe).not.toMatch(/<style|style=|<script[^>]*>[^<]|\son\w+=|\n\s/);

    await host(script + iframe, { head: "", policy: STRICT_POLICY });
    await expect(words(page)).toHaveText(shown);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(words(page.frameLocator("iframe"))).toHaveText(shown);
  });
}

for (const options of [...EVERY_KIND.slice(0, -1), "puzzle=hats&controls=none", "puzzle=coins&stacks=20&label=Bags"]) {
  test(`a post stays still when the script arrives, for ${options}`, async ({ page, host }) => {
    const fallback = (await embedCode(page, options)).replace(/<script.*script>/, "");
    await page.setViewportSize({ width: 736, height: 1200 });
    await host(`<main style="font: 16px / 1.5 sans-serif">${fallback}<p id="after">After</p></main>`, { head: "" });
    const before = await page.locator("#after").boundingBox();
    await page.addScriptTag({ url: "hats-and-coins.js" });
    await ready(page.locator(ANY_FIGURE));
    expect(await page.locator("#after").boundingBox()).toEqual(before);
  });
}

test("the iframe has a title, and is high enough in any usual column", async ({ page, host }) => {
  for (const options of [TEN, "puzzle=coins&stacks=11&controls=steps"]) {
    await page.setViewportSize({ width: 800, height: 800 });
    await host(await embedCode(page, options, "Iframe"), { head: "" });
    await expect(page.locator("iframe")).toHaveAttribute("title", /puzzle/);
    const [frame, height] = [page.frameLocator("iframe"), Number(await page.locator("iframe").getAttribute("height"))];
    const needs = [];
    for (const width of [320, 390, 450, 560, 650, 740, 870]) {
      await page.setViewportSize({ width, height: 1000 });
      await part(frame, "stage").screenshot();
      needs.push((await frame.locator("body").boundingBox()).height);
    }
    expect(Math.max(...needs)).toBeLessThanOrEqual(height);
    expect(Math.max(...needs)).toBeGreaterThan(height - 100);
  }
});

test("with no JavaScript, the picture, text and link show", async ({ page, site, browser }) => {
  const address = site.put("post.html", hostPage(await embedCode(page, TEN), ""));
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(address);
  await expectFallback(plain, site);
  await plain.close();
});

test("in a feed reader, or with no WebAssembly, the picture, text and link show", async ({
  page,
  site,
  host,
  problems,
}) => {
  problems.allow(/Hats & Coins stopped/);
  const code = await embedCode(page, TEN);
  await host(code.replace(/<script.*script>/, ""), { head: "" });
  await expectFallback(page, site);

  await page.addInitScript(() => delete window.WebAssembly);
  await host(code, { head: "" });
  await ready(page.locator(ANY_FIGURE));
  await expectFallback(page, site);
});

test("the figure is the same after an editor curls the quotes of its options", async ({ page, host }) => {
  const curl = (tag) => tag.replace(/"([^"]*)"/g, (_, value) => `”${value}${/\d$/.test(value) ? "″" : "”"}`);
  const code = (await embedCode(page, `${TEN}&step=3`)).replace(/<hats-puzzle[^>]*>/, curl);
  expect(code).toContain("prisoners=”10″");
  await host(code, { head: "" });
  await expect(part(page, "caption")).toContainText(/No\.\s3 .* white/);
  await expectToStep(page);
});

test("markup typed into options stays text", async ({ page, host }) => {
  const options = query({ puzzle: "coins", label: MARKUP, unit: "<i>{{x}}</i>" });
  await host((await embedCode(page, options)) + (await embedCode(page, options, "Iframe")), { head: "" });
  await expect(page.locator("coins-puzzle > p > b")).toHaveText(MARKUP);
  await expect(page.locator("iframe")).toHaveAttribute("title", MARKUP);
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expect(scope.getByRole("group", { name: MARKUP })).toBeVisible();
    await expect(part(scope, "caption")).toContainText("<i>{{x}}</i>");
    await expect(scope.locator("img, i")).toHaveCount(0);
  }
});
