// Parents and pages that are not a plain left-to-right column.

import { frames, part, ready } from "../support/figure.js";
import { differences, pixelsOf } from "../support/pixels.js";
import { embedCode } from "../support/share.js";
import { expect, test } from "../support/test.js";

const HATS = '<hats-puzzle prisoners="5"></hats-puzzle>';

const SHRINKING_PARENTS = {
  "a table cell": `<table><tr><td>${HATS}</td></tr></table>`,
  "a float": `<div style="float: right">${HATS}</div>`,
  "a dialog": `<dialog open>${HATS}</dialog>`,
  "an inline block": `<span style="display: inline-block">${HATS}</span>`,
  "a centred flex column": `<div style="display: flex; flex-direction: column; align-items: center"><div>${HATS}</div></div>`,
  "a flex row": `<div style="display: flex"><div>${HATS}</div></div>`,
  "a centred grid": `<div style="display: grid; place-items: center"><div>${HATS}</div></div>`,
};

async function sizeIn(page, width) {
  await page.setViewportSize({ width, height: 800 });
  await ready(page.locator("hats-puzzle").first());
  await frames(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  return page.locator(".puzzle").first().boundingBox();
}

for (const [name, body] of Object.entries(SHRINKING_PARENTS)) {
  test(`in ${name}, a figure has a width of its own, and still fits a phone`, async ({ page, host }) => {
    await host(body);
    expect((await sizeIn(page, 1200)).width).toBe(640);
    const { width, height } = await sizeIn(page, 360);
    expect(width).toBeGreaterThan(300);
    expect(height).toBeLessThan(600);
  });
}

test("a figure is not crushed by a wordy neighbour, nor do two overflow a phone", async ({ page, host }) => {
  await host(`<table><tr><td>${HATS}</td><td>${"Many words. ".repeat(400)}</td></tr></table>`);
  expect((await sizeIn(page, 800)).width).toBeGreaterThanOrEqual(280);
  await host(`<div style="display: grid; grid-template-columns: 1fr 1fr">${HATS}${HATS}</div>`);
  expect((await sizeIn(page, 360)).width).toBe(172);
});

test.describe("in a right-to-left page", () => {
  test.use({ reducedMotion: "reduce" });

  const turnRound = (page) => page.evaluate(() => Object.assign(document.documentElement, { dir: "rtl", lang: "ar" }));

  async function expectUnchanged(page, locator) {
    const before = await pixelsOf(locator);
    await turnRound(page);
    expect(differences(await pixelsOf(locator), before)).toBe(0);
  }

  for (const options of ['step="2"', 'mode="try"']) {
    test(`a figure with ${options} is unchanged, and marked as English`, async ({ page, host }) => {
      await host(`<coins-puzzle ${options}></coins-puzzle>`);
      await ready(page.locator("coins-puzzle"));
      await expectUnchanged(page, page.locator(".puzzle"));
      expect(await part(page, "caption").evaluate((words) => words.matches(":lang(en):dir(ltr)"))).toBe(true);
    });
  }

  test("an author's caption reads as the page does", async ({ page, host }) => {
    await host('<hats-puzzle prisoners="5"><p data-step="0">خمسة سجناء.</p></hats-puzzle>');
    await ready(page.locator("hats-puzzle"));
    await turnRound(page);
    await expect(page.locator("[data-step]:lang(ar)")).toHaveCSS("direction", "rtl");
  });

  test("a picture from toSVG is unchanged", async ({ page, host }) => {
    await host('<coins-puzzle step="2"></coins-puzzle>');
    await page.locator("coins-puzzle").evaluate(async (figure) => {
      await figure.ready;
      figure.outerHTML = figure.toSVG();
    });
    await expectUnchanged(page, page.locator("body > svg"));
  });

  test("a snippet's fallback is unchanged, and marked as English", async ({ page, host }) => {
    await host((await embedCode(page, "puzzle=coins")).replace(/<script.*script>/, ""), { head: "" });
    await expectUnchanged(page, page.locator("body > div"));
    await expect(page.locator("coins-puzzle :is(p, a):lang(en)")).toHaveCount(2);
  });
});
