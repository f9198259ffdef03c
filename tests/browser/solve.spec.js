import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { part, ready } from "./support/figure.js";
import { ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";

const CASES = join(ROOT, "tests/cases");

const solve = (page, options) => page.evaluate((given) => HatsAndCoins.solve(given), options);

const refusal = (page, options) =>
  page.evaluate(
    (given) =>
      HatsAndCoins.solve(given).then(
        () => null,
        (error) => ({ isError: error instanceof Error, message: error.message, option: error.option }),
      ),
    options,
  );

/** The same data, with its fractions matched to within 1e-9. */
function roughly(value) {
  if (typeof value === "number") return Number.isInteger(value) && value > 1e6 ? value : expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(roughly);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, roughly(field)]));
}

test.beforeEach(({ host }) => host('<hats-puzzle prisoners="0"></hats-puzzle>'));

for (const file of readdirSync(CASES).filter((name) => name.endsWith(".json"))) {
  const all = JSON.parse(readFileSync(join(CASES, file), "utf8"));
  for (const puzzle of new Set(all.map((one) => one.options.puzzle))) {
    test(`solve passes the ${puzzle} cases in ${file}`, async ({ page }) => {
      const cases = all.filter((one) => one.options.puzzle === puzzle);
      expect(cases.length).toBeGreaterThan(0);
      for (const { name, options, errorMentions, sameAs, orRefused, expect: fields } of cases) {
        const refused = orRefused && (await refusal(page, options));
        if (refused) {
          expect(options[refused.option], name).not.toEqual(sameAs[refused.option]);
        } else if (errorMentions) {
          const expected = { isError: true, message: expect.stringContaining(errorMentions) };
          expect(await refusal(page, options), name).toMatchObject(expected);
        } else {
          expect(await solve(page, options), name).toMatchObject(sameAs ? await solve(page, sameAs) : roughly(fields));
        }
      }
    });
  }
}

test("solve refuses with the figure's own message", async ({ page }) => {
  await ready(page.locator("hats-puzzle"));
  const { message, option } = await refusal(page, { puzzle: "hats", prisoners: 0 });
  expect(option).toBe("prisoners");
  await expect(part(page, "error")).toHaveText(message);
});

test("solve refuses an unknown key, and takes an absent value as the default", async ({ page }) => {
  expect(await refusal(page, { puzzle: "hats", people: 5 })).toMatchObject({ option: "people" });
  expect(await refusal(page, undefined)).toMatchObject({ isError: true, option: "puzzle" });
  const absent = { puzzle: "hats", prisoners: undefined, seed: null };
  expect(await solve(page, absent)).toEqual(await solve(page, { puzzle: "hats" }));
});

test("solve takes an empty array as none, and any other collection as an array", async ({ page }) => {
  const maybe = { puzzle: "coins", "fake-count": "0-1" };
  expect(await solve(page, { ...maybe, "fake-stacks": [] })).toMatchObject({ fakeStacks: [] });
  expect(await refusal(page, { ...maybe, take: [] })).toMatchObject({ option: "take" });
  const typed = await page.evaluate(() => HatsAndCoins.solve({ "fake-weight": new Float64Array([9, 11]) }));
  expect(typed).toEqual(await solve(page, { "fake-weight": "9 or 11" }));
});
