// A page lives on while its reload is on the way, and what it notes in that time must not be lost.

import { button, slider, typedRule } from "../support/figure.js";
import { showBeat } from "../support/lesson.js";
import { field, press } from "../support/share.js";
import { appStarted, expectQuery, openApp, reloadApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

/** Reloads, and holds the new page back until the old has pressed the buttons with these names. */
async function pressWhileReloading(page, ...names) {
  // Playwright cannot work a page that is being replaced, so the page presses for itself.
  await page.evaluate((texts) => {
    async function pressAll() {
      for (const text of texts) {
        await new Promise((later) => setTimeout(later, 50));
        [...document.querySelectorAll("button")].find((it) => it.textContent === text && it.offsetParent).click();
      }
      setTimeout(() => console.log("pressed"));
    }
    addEventListener("beforeunload", pressAll);
  }, names);
  const pressed = page.waitForEvent("console", (message) => message.text() === "pressed");
  await page.route(/\.html/, (route) => pressed.then(() => route.continue()), { times: 1 });
  await reloadApp(page);
}

test("a visit keeps its step and its way back", async ({ page }) => {
  await openApp(page, "index.html?puzzle=hats&mode=invent&prisoners=10");
  await typedRule(page).fill("say last");
  await press(page, "Watch its worst case");
  await pressWhileReloading(page, "Next", "Next", "Next");
  await expect(slider(page)).toHaveValue("3");
  await expect(page).toHaveURL(/step=3$/);
  await press(page, "Back");
  await expect(typedRule(page)).toHaveValue("say last");
});

test("a setting is kept", async ({ page }) => {
  await openApp(page, "index.html?puzzle=hats");
  await pressWhileReloading(page, "Pairs");
  await expect(button(page, "Pairs")).toHaveAttribute("aria-pressed", "true");
  await expectQuery(page, "puzzle=hats&plan=pairs");
});

test("work that only the history carries outlasts a reload before it is written there", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.clock.install();
  await openApp(page, "index.html?puzzle=hats&mode=invent&prisoners=10");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Hint", "Hint");
  await page.reload();
  await page.clock.resume();
  await appStarted(page);
  await expect(page.locator(".puzzle")).toContainText("Hint 2 of 4");
});

test("another link opens as it is, even if it has to be reloaded before it starts", async ({ page, problems }) => {
  problems.allow(/Failed to load resource/);
  await openApp(page, "index.html?puzzle=hats&prisoners=5");
  await press(page, "Next step");
  await openApp(page, "index.html?puzzle=hats&prisoners=6");
  await expect(field(page, "Prisoners")).toHaveValue("6");

  await press(page, "Next step");
  await page.route(/site\.js/, (route) => route.abort(), { times: 1 });
  await page.goto("index.html?puzzle=hats&prisoners=7");
  await reloadApp(page);
  await expect(field(page, "Prisoners")).toHaveValue("7");
});

test("a link that is followed before the script has come is not taken back", async ({ page }) => {
  await openApp(page, "hats.html#guessing");
  const script = new Promise((asked) => page.route(/hats-lesson\.js/, asked));
  await page.reload({ waitUntil: "commit" });
  await showBeat(page, "limit");
  await (await script).continue();
  await appStarted(page);
  await expect(page).toHaveURL(/#limit$/);
});
