// Plans side by side.

import { expectAccessible } from "./support/axe.js";
import { button, expectIdle, part, ready, watchWork } from "./support/figure.js";
import { expect, test } from "./support/test.js";

const cells = (page, name) => page.getByRole("row", { name }).first().getByRole("cell");

test("10,000 deals fill the exact charts, and then the page rests", async ({ page, host }) => {
  await watchWork(page);
  await host('<hats-puzzle mode="compare" prisoners="10" rule="say last"></hats-puzzle>');
  await expect(page.getByRole("img")).toHaveCount(6);
  await button(page, "Try 10,000 times").click();
  await expect(button(page, "Stop trying")).toBeFocused();
  await expect(page.getByRole("status")).toContainText(/10,000 random lines.*Pairs\s5, Count\s7, Parity\s9/);
  await expectIdle(page);
  await button(page, "As a table").click();
  await expect(cells(page, "Pairs")).toHaveText(["5", "7.5", "6 to 9"]);
  await expect(page.getByRole("table")).toHaveCount(2);
});

test("deals of 10,000 prisoners can be stopped", async ({ page, host }) => {
  await host('<hats-puzzle mode="compare" prisoners="10000" colors="10"></hats-puzzle>');
  await button(page, "Try 10,000 times").click();
  await expect(part(page, "caption")).toContainText(/^\d\d+ random lines so far/);
  await button(page, "Stop trying").click();
  await expect(part(page, "caption")).toContainText("Parity 9,999.");
});

test("a worst deal opens in the player, with a way back", async ({ page }) => {
  await page.goto("embed.html?puzzle=hats&mode=compare");
  await button(page, "Worst case: Count").press("Enter");
  await page.keyboard.press("End");
  await expect(part(page, "caption")).toContainText("93 of 100 go free");
  await button(page, "Back").click();
  await expect(button(page, "Try 10,000 times")).toBeVisible();
});

test("the coins' plans have their figures, and a worst case takes that long", async ({ page, host }) => {
  await host('<coins-puzzle mode="compare" take="1,1,2,3,4,5,6,7,8,9"></coins-puzzle>');
  await button(page, "As a table").click();
  await expect(cells(page, /^Halving/)).toHaveText(["4", "3.4", "Yes"]);
  await expect(cells(page, "Your weighings")).toHaveText(["1", "1", "No"]);
  await expect(cells(page, "10,000 stacks")).toHaveText(["9,999", "14", "4"]);
  await button(page, "Worst case: Halving").click();
  await expect(page.locator("coins-puzzle")).toHaveJSProperty("stepCount", 3 * 4 + 2);
});

for (const [theme, width] of [
  ["dark", 320],
  ["light", 1280],
]) {
  test(`charts and tables are accessible, ${theme} at ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 800 });
    await host(
      ["hats", "coins"].map((kind) => `<${kind}-puzzle mode="compare" theme="${theme}"></${kind}-puzzle>`).join(""),
    );
    for (const figure of await page.locator("hats-puzzle, coins-puzzle").all()) {
      await ready(figure);
      await button(figure, "As a table").click();
    }
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
