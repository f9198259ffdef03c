// The sandbox, the presenter and the worksheet, for every reader.

import { expectAccessible } from "../support/axe.js";
import { button } from "../support/figure.js";
import { openApp, unfold } from "../support/site.js";
import { expect, test } from "../support/test.js";

const PAGES = [
  "index.html?puzzle=hats&step=3",
  "index.html?puzzle=coins&fake-stacks=14",
  "index.html?puzzle=bits&mode=try",
  "index.html?puzzle=bits&plan=parity&erased=3&reasoning=ask&step=3-question",
  "index.html?puzzle=balance&mode=invent&weigh=1-4v5-8",
  "worksheet.html?puzzle=hats",
  "worksheet.html?puzzle=coins&plan=halving",
];

const SCREENS = {
  "light, 320 px": { viewport: { width: 320, height: 640 }, colorScheme: "light" },
  "dark, 320 px": { viewport: { width: 320, height: 640 }, colorScheme: "dark" },
  "light, 1280 px": { viewport: { width: 1280, height: 720 }, colorScheme: "light" },
  "dark, 1280 px": { viewport: { width: 1280, height: 720 }, colorScheme: "dark" },
  "200% zoom": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
};

/** The site's own controls that are smaller than a fingertip. */
const smallTargets = (page) =>
  page
    .locator(":is(a, button, input, select, summary, textarea):not(.puzzle *):visible")
    .evaluateAll((controls) =>
      controls.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
    );

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("pages pass axe, fit the width and have large targets", async ({ page }) => {
      for (const path of PAGES) {
        await openApp(page, path);
        await unfold(page);
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), path).toBeLessThanOrEqual(
          0,
        );
        expect(await smallTargets(page)).toEqual([]);
      }
    });

    test("the presenter passes axe, with its buttons in sight", async ({ page }) => {
      await openApp(page, PAGES[0]);
      await button(page, "Present").click();
      await expect(button(page.getByRole("dialog"), "Next step")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });
  });
}

test("in forced colours a chosen button still differs from the rest", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openApp(page, PAGES[0]);
  const border = (name) => button(page, name).evaluate((one) => getComputedStyle(one).borderTopWidth);
  for (const [chosen, other] of Object.entries({ Hats: "Coins", Parity: "Pairs", Red: "Green" })) {
    expect(await border(chosen)).not.toBe(await border(other));
  }
});
