// A figure in a reveal.js deck. Each key, drag and moment belongs to one of the two.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, coinsFrom, frames, part, ready, slider, stepOf, typedRule } from "../support/figure.js";
import { ROOT } from "../support/server.js";
import { test as base, expect, SCRIPT } from "../support/test.js";
import { between, centreOf, touchScreen } from "../support/touch.js";

const test = base.extend({
  /** Opens a deck of three slides at the middle one, which holds `content`. */
  deck: ({ page, site, host }, use) =>
    use(async (content) => {
      for (const file of ["reveal.js", "reveal.css"]) {
        site.put(file, readFileSync(join(ROOT, "node_modules/reveal.js/dist", file)));
      }
      const slides = `<section>Before</section><section>${content}</section><section>After</section>`;
      await host(`<div class="reveal"><div class="slides">${slides}</div></div>`, {
        head: `${SCRIPT}<script src="reveal.js"></script><link rel="stylesheet" href="reveal.css">`,
      });
      // Otherwise it takes the focus from an iframe for the first second, which no reader would notice.
      const settings = { transition: "none", controls: false, preventIframeAutoFocus: false };
      await page.evaluate((given) => Reveal.initialize(given).then(() => Reveal.slide(1)), settings);
    }),
});

test.use({ viewport: { width: 1100, height: 800 }, hasTouch: true });

const expectSlide = (page, number) => expect.poll(() => page.evaluate(() => Reveal.getIndices().h)).toBe(number);

const FIGURES = {
  "an element": ['<hats-puzzle prisoners="5" from="1" to="3"></hats-puzzle>', (page) => page],
  "an iframe": [
    '<iframe data-src="embed.html?prisoners=5&from=1&to=3" width="900" height="600"></iframe>',
    (page) => page.frameLocator("iframe"),
  ],
};

for (const [name, [content, scopeOf]] of Object.entries(FIGURES)) {
  for (const [forward, back] of [
    ["PageDown", "PageUp"],
    ["ArrowRight", "ArrowLeft"],
  ]) {
    test(`${forward} and ${back} step ${name} to its end, and then the deck`, async ({ page, deck }) => {
      await deck(content);
      const scope = scopeOf(page);
      await button(scope, "Next step").click();
      await page.keyboard.press(forward);
      await expect(slider(scope)).toHaveValue("3");
      await expectSlide(page, 1);
      await page.keyboard.press(forward);
      await expectSlide(page, 2);
      await page.keyboard.press(back);
      await expectSlide(page, 1);

      await part(scope, "stage").click();
      await page.keyboard.press("Home");
      await expect(slider(scope)).toHaveValue("1");
      await page.keyboard.press(back);
      await expectSlide(page, 0);
    });
  }
}

test("a held key stops at the end of the story", async ({ page, deck }) => {
  await deck(FIGURES["an element"][0]);
  await part(page, "stage").click();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("ArrowRight");
  await expect(slider(page)).toHaveValue("3");
  await expectSlide(page, 1);
});

test("what is typed in a field, or presses a button, is not the deck's", async ({ page, deck }) => {
  await deck('<hats-puzzle mode="invent" prisoners="4"></hats-puzzle>');
  await typedRule(page).fill("");
  await typedRule(page).pressSequentially("if me is odd say next; say last");
  await page.keyboard.press("ArrowLeft");
  await expect(typedRule(page)).toHaveValue("if me is odd say next; say last");
  await expectSlide(page, 1);
  await page.keyboard.press("PageDown");
  await expectSlide(page, 2);

  await deck('<hats-puzzle prisoners="5"></hats-puzzle>');
  await button(page, "Next step").press("Space");
  await expect(slider(page)).toHaveValue("1");
  await expectSlide(page, 1);
});

test("a finger drags the slider, and elsewhere turns the slide", async ({ page, deck }) => {
  await deck('<hats-puzzle prisoners="5" step="3"></hats-puzzle>');
  const screen = await touchScreen(page);
  const leftwards = (from) => screen.stroke(...between(from, { x: from.x - 350, y: from.y }));
  await leftwards(await centreOf(slider(page)));
  await expect(slider(page)).toHaveValue("0");
  await expectSlide(page, 1);
  await leftwards(await centreOf(part(page, "stage")));
  await expectSlide(page, 2);
});

test("a finger drags coins to the pan", async ({ page, deck }) => {
  await deck('<coins-puzzle mode="try"></coins-puzzle>');
  const [stack, pan] = [await page.locator(".touchable").nth(0).boundingBox(), page.locator(".touchable").nth(1)];
  const [from, to] = [{ x: stack.x + stack.width / 2, y: stack.y + 0.68 * stack.height }, await centreOf(pan)];
  const aside = { x: from.x + 200, y: from.y };
  await (await touchScreen(page)).stroke(...between(from, aside), ...between(aside, to));
  await expectSlide(page, 1);
  await expect(coinsFrom(page, 1)).toHaveValue("10");
});

for (const effect of ["", "custom"]) {
  const how = effect ? "is transparent" : "is hidden";
  test(`autoplay waits while its fragment ${how}`, async ({ page, deck }) => {
    const style = "<style>.custom:not(.visible) { opacity: 0 }</style>";
    await deck(`${style}<div class="fragment ${effect}"><hats-puzzle autoplay speed="16"></hats-puzzle></div>`);
    const figure = page.locator("hats-puzzle");
    await ready(figure);
    const step = await stepOf(figure);
    await frames(page, 60);
    expect(await stepOf(figure)).toBe(step);
    await page.keyboard.press("PageDown");
    await expect.poll(() => stepOf(figure)).toBeGreaterThan(step);
  });
}

test("a figure on a slide that has faded out takes no keys, though it has the focus", async ({ page, host }) => {
  await host('<section><hats-puzzle prisoners="5"></hats-puzzle></section>');
  await button(page, "Next step").click();
  await page.locator("section").evaluate((slide) => Object.assign(slide.style, { opacity: "0" }));
  await page.keyboard.press("ArrowLeft");
  expect(await stepOf(page.locator("hats-puzzle"))).toBe(1);
});
