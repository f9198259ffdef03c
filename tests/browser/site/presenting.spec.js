// One figure on the whole screen.

import { button, part, slider } from "../support/figure.js";
import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

const denyFullscreen = (page) =>
  page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Denied"));
  });

async function present(page, query) {
  await openApp(page, `index.html?${query}`);
  await button(page, "Present").click();
  return page.getByRole("dialog", { name: "Presenting" });
}

for (const query of ["puzzle=hats&step=37", "puzzle=coins&step=3", "puzzle=coins&mode=try"]) {
  test(`${query} fills each screen without scrolling`, async ({ page }) => {
    await denyFullscreen(page);
    const figure = (await present(page, query)).locator(".puzzle");
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(figure).toBeInViewport({ ratio: 0.999 });
      const filled = (box) => Math.max(box.width / width, box.height / height);
      await expect.poll(async () => filled(await figure.boundingBox())).toBeGreaterThan(0.9);
    }
  });
}

test("a clicker steps it when fullscreen is denied, and Escape returns", async ({ page }) => {
  await denyFullscreen(page);
  const dialog = await present(page, "puzzle=hats&step=5");
  const moves = { PageDown: 6, ArrowRight: 7, ArrowDown: 8, PageUp: 7, ArrowLeft: 6, ArrowUp: 5 };
  for (const [key, position] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expect(part(dialog, "caption")).toContainText(`No. ${position} counts`);
  }
  await button(dialog, "Next step").click();
  await page.keyboard.press("PageDown");
  await expect(part(dialog, "caption")).toContainText("No. 7 counts");
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expect(button(page, "Present")).toBeFocused();
});

test("it takes the whole screen, and ends when that is given up", async ({ page }) => {
  const dialog = await present(page, "puzzle=coins");
  await expect(page.locator(".presenter:fullscreen")).toBeVisible();
  await button(dialog, "Next step").click();
  await page.evaluate(() => document.exitFullscreen());
  await expect(dialog).toHaveCount(0);
  await button(page, "Present").click();
  await expect(page.locator(".presenter:fullscreen")).toBeVisible();
  await button(dialog, "Stop presenting").click();
  await expect(page.locator(":fullscreen")).toHaveCount(0);
  await expect(button(page, "Present")).toBeFocused();
});

test("a game goes on where it was, and comes back as it was left", async ({ page }) => {
  await denyFullscreen(page);
  await openApp(page, "index.html?puzzle=coins&mode=try");
  const count = (scope, stack) => scope.getByRole("textbox", { name: `Coins from stack ${stack}`, exact: true });
  await count(page, 1).fill("3");
  await button(page, "Weigh").click();
  await button(page, "Present").click();
  const dialog = page.getByRole("dialog", { name: "Presenting" });
  await expect(dialog.locator(".game-log li")).toHaveCount(1);
  await expect(button(dialog, "Next step")).toBeHidden();
  await count(dialog, 2).fill("4");
  await button(dialog, "Weigh").click();
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expect(page.getByRole("main").locator(".game-log li")).toHaveCount(2);
});

test("the step that was reached stays in the sandbox and its address", async ({ page }) => {
  await denyFullscreen(page);
  await present(page, "puzzle=hats&prisoners=10");
  for (let step = 0; step < 4; step++) await page.keyboard.press("PageDown");
  await page.keyboard.press("Escape");
  await expect(slider(page)).toHaveValue("4");
  await expect(page).toHaveURL(/step=4/);
});

test("going Back to another page while presenting leaves that page whole", async ({ page }) => {
  await denyFullscreen(page);
  await openApp(page, "index.html");
  await page.getByRole("link", { name: "Change the rules" }).click();
  await button(page, "Present").click();
  await expect(page.locator(".presenter .puzzle")).toBeVisible();
  await page.evaluate(() => history.go(-2));
  await expect(page.locator(".presenter, .sandbox")).toHaveCount(0);
  await expect(page.locator(".home .puzzle").first()).toBeVisible();
});

for (const query of ["puzzle=hats&mode=invent", "puzzle=coins&mode=try&stacks=20", "puzzle=coins&mode=invent"]) {
  test(`${query} uses the width of a projector`, async ({ page }) => {
    await denyFullscreen(page);
    await page.setViewportSize({ width: 1280, height: 720 });
    const figure = (await present(page, query)).locator(".puzzle");
    await expect(figure).toBeInViewport({ ratio: 0.999 });
    await expect.poll(async () => (await figure.boundingBox()).width).toBeGreaterThan(1100);
  });
}
