// A classroom's equipment: a whiteboard, a clicker and a browser that is some years old.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { button, frames, slider } from "../support/figure.js";
import { DIST } from "../support/server.js";
import { download, openShare } from "../support/share.js";
import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";
import { centreOf, touchScreen } from "../support/touch.js";

const FIVE = "puzzle=hats&prisoners=5";

test.describe("with a palm on the whiteboard", () => {
  test.use({ hasTouch: true, viewport: { width: 1280, height: 900 } });

  async function expectTapsToCount(page) {
    const [screen, next] = [await touchScreen(page), await centreOf(button(page, "Next step"))];
    await screen.rest({ x: 3, y: 500 });
    for (const step of ["1", "2"]) {
      await screen.stroke(next);
      await expect(slider(page)).toHaveValue(step);
    }
    // Neither a palm that lifts from a button nor a tap on its own counts twice.
    await screen.rest(next);
    await page.waitForTimeout(800);
    await screen.lift();
    await screen.stroke(next);
    await frames(page, 10);
    await expect(slider(page)).toHaveValue("3");
  }

  test("an element takes taps", async ({ page, host }) => {
    await host('<hats-puzzle prisoners="5"></hats-puzzle>');
    await expectTapsToCount(page);
  });

  test("the app takes taps", async ({ page }) => {
    await openApp(page, `index.html?${FIVE}`);
    await expectTapsToCount(page);
  });
});

test.describe("a clicker works before anything is clicked", () => {
  async function expectClickerToWork(page) {
    await slider(page).waitFor();
    for (const [key, step] of Object.entries({ PageDown: "1", ArrowRight: "2", PageUp: "1" })) {
      await page.keyboard.press(key);
      await expect(slider(page)).toHaveValue(step);
    }
  }

  test("in the offline file", async ({ page }, testInfo) => {
    const { content } = await download(await openShare(page, FIVE, "Files"), "Download web page");
    writeFileSync(testInfo.outputPath("offline.html"), content);
    await page.goto(pathToFileURL(testInfo.outputPath("offline.html")).href);
    await expectClickerToWork(page);
  });

  test("in embed.html", async ({ page }) => {
    await page.goto(`embed.html?${FIVE}`);
    await expect(page.getByRole("main")).toHaveCSS("opacity", "1");
    await expectClickerToWork(page);
  });
});

// Firefox before 128 and Safari before 17.4 drop such a declaration.
test("marks show in a browser that knows no alternative text in CSS", async ({ page, site }) => {
  const marks = async () => {
    await openApp(page, "hats.html");
    return page.evaluate(() => {
      const classes = ["beat-right", "beat-wrong"];
      const made = classes.map((className) =>
        Object.assign(document.createElement("p"), { className, ariaPressed: "true" }),
      );
      document.body.append(...made);
      const shown = (element, pseudo) => getComputedStyle(element, pseudo).content.replace(/ \/ .*|none/, "");
      return made.map((element) => shown(element, "::before") + shown(element, "::after"));
    });
  };
  const modern = await marks();
  expect(modern.slice(0, 2)).toEqual(['"✓"', '"✕"']);
  const styles = readFileSync(join(DIST, "hats-lesson.css"), "utf8");
  site.put("hats-lesson.css", styles.replace(/content:"[^"]*" ?\/ ?"[^"]*"/g, ""));
  expect(await marks()).toEqual(modern);
});
