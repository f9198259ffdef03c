// Pages that run from right to left, round pictures that do not.

import { beat, next } from "../support/lesson.js";
import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 } });

const lefts = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));

test("answers run in the picture's order, and an arrow key acts as the button on its side", async ({ page }) => {
  await openApp(page, "ar/coins.html#reading");
  const stacks = page.locator(".beat-answers > button");
  await expect(stacks).toHaveText([/1/, /2/, /3/]);
  const places = await lefts(stacks);
  expect(places).toEqual(places.toSorted((one, other) => one - other));

  expect((await lefts(next(page)))[0]).toBeLessThan((await lefts(page.locator(".beat-back")))[0]);
  await page.keyboard.press("ArrowLeft");
  await expect(stacks.nth(1)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("ArrowRight");
  await expect(beat(page)).toHaveAttribute("id", "halving");
});
