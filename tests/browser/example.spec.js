// examples/post on a phone, opened from its file as its first comment says.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./support/axe.js";
import { button, part, ready, stepOf } from "./support/figure.js";
import { ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";

const PHONE = { width: 390, height: 664 };
const FOLDER = join(ROOT, "examples/post");

const solve = (figure, changes) =>
  figure.evaluate(
    ({ query }, more) => HatsAndCoins.solve({ ...Object.fromEntries(new URLSearchParams(query)), ...more }),
    changes,
  );

/** Brings a paragraph to where a reader would have it, a little under the sticky figure. */
const read = (paragraph) =>
  paragraph.evaluate((words) => scrollBy(0, words.getBoundingClientRect().top - 0.5 * innerHeight));

test.use({ viewport: PHONE });

test.beforeEach(async ({ page }) => {
  await page.goto(pathToFileURL(join(FOLDER, "index.html")).href);
  await expect(page.locator("hats-puzzle")).toHaveCount(4);
  for (const figure of await page.locator("hats-puzzle").all()) await ready(figure);
  await expect(part(page, "error")).toHaveCount(0);
});

test("the post fits the screen, and reaches into no figure", async ({ page }) => {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect((await page.locator("#bare").boundingBox()).height).toBeLessThanOrEqual(160);
  const source = ["index.html", "post.css", "post.js"].map((name) => readFileSync(join(FOLDER, name), "utf8"));
  expect(source.join()).not.toMatch(/::part|shadowRoot|!important|overflow|clip|style=|: -\d/);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("#bare .puzzle")).toHaveAttribute("data-theme", colorScheme);
    await expectAccessible(page);
  }
});

test("the sticky figure follows the scroll both ways, in under 45% of the screen", async ({ page }) => {
  const line = page.locator("#line");
  for (const step of [0, 1, 2, 3, 4, 5, 6, 2, 5]) {
    const paragraph = page.locator(`[data-shows="${step}"]`);
    await read(paragraph);
    await expect.poll(() => stepOf(line)).toBe(step);
    await expect(paragraph).toHaveAttribute("aria-current", "step");
    if (step === 0) continue;
    const { y, height } = await page.locator(".scroller figure").boundingBox();
    expect([y, height < 0.45 * PHONE.height]).toEqual([0, true]);
  }
});

test("the prose says what the solver does", async ({ page }) => {
  const { calls, survivors, guaranteed } = await solve(page.locator("#line"));
  await expect(page.locator("[data-shows] b")).toHaveText(calls);
  expect([survivors, guaranteed]).toEqual([4, 4]);
  expect((await solve(page.locator("#line"), { hats: "", prisoners: 100 })).guaranteed).toBe(99);

  const slip = await solve(page.locator("#slip"));
  await expect(page.locator("#slip b")).toHaveText(slip.calls.slice(3, 5));
  expect([slip.calls[0], slip.wrong, slip.survivors]).toEqual(["blue", [4, 5], 6]);
});

test("the reader can answer, and the author captions every step of the slip", async ({ page }) => {
  const answered = page.evaluate(() => new Promise((heard) => addEventListener("puzzle-answer", () => heard(true))));
  await page.locator("#game").getByRole("button", { name: /red/i }).first().click();
  expect(await answered).toBe(true);

  const slip = page.locator("#slip");
  for (const steps of ["3", "4", "5", "6-8", "6-8", "6-8", "end"]) {
    await expect(slip.locator("[data-step]:visible")).toHaveAttribute("data-step", steps);
    if (steps !== "end") await button(slip, "Next step").click();
  }
});
