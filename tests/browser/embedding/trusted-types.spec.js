// A policy that lets no plain string become markup or the address of a script.

import { button, expectToStep, frames, installSlowClock } from "../support/figure.js";
import { STRICT_POLICY } from "../support/server.js";
import { download, openShare } from "../support/share.js";
import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

const POLICY = `${STRICT_POLICY}; require-trusted-types-for 'script'; trusted-types hats-and-coins`;

test("an element loads the script that it needs, and prints before it has started", async ({ page, host }) => {
  const figures = `<coins-puzzle></coins-puzzle>${"<br>".repeat(300)}<hats-puzzle></hats-puzzle>`;
  await host(figures, { head: '<script defer src="hats-watch.js"></script>', policy: POLICY });
  await expectToStep(page.locator("coins-puzzle"));
  await frames(page);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("hats-puzzle .shell-stand-in > svg")).toBeVisible();
});

test.describe("on a host that sends it with every page", () => {
  test.use({
    site: ({ startServer }, use) => startServer({ headers: { "content-security-policy": POLICY } }).then(use),
  });

  test("the iframe runs", async ({ page }) => {
    await page.goto("embed.html?puzzle=hats");
    await expectToStep(page);
  });

  test("the app exports", async ({ page }) => {
    const { content } = await download(await openShare(page, "puzzle=hats", "Picture"), "Download PNG");
    expect(content.toString("latin1", 1, 4)).toBe("PNG");
  });

  test("the app prints a figure that is still being solved", async ({ page }) => {
    await installSlowClock(page);
    await openApp(page, "index.html?puzzle=coins&stacks=10000&plan=one-by-one");
    await button(page, "More").click();
    const pictures = await button(page, "Shuffle").evaluate(async (shuffle) => {
      window.slow = true;
      shuffle.click();
      // The app redraws in these turns, and no task runs that could go on solving.
      for (let turns = 0; turns < 20; turns++) await null;
      window.slow = false;
      dispatchEvent(new Event("beforeprint"));
      return document.querySelectorAll(".figure-print > svg").length;
    });
    expect(pictures).toBe(1);
  });
});
