// A slow or broken connection loses nothing.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../support/axe.js";
import { button, part, slowDownDrawing } from "../support/figure.js";
import { beat, doneParts, fromMenu, next, showBeat } from "../support/lesson.js";
import { DIST } from "../support/server.js";
import { appStarted, openApp, openPoster, reloadApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 390, height: 664 } });

const notice = (page) => page.locator(".site-missing");
const reply = (page) => beat(page).locator(".beat-reply p:visible");
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const expectPressed = (page, name) => expect(button(page, name)).toHaveAttribute("aria-pressed", "true");

const FAULTS = {
  fails: (route) => route.abort(),
  "is cut short": (route, file) =>
    route.fulfill({ contentType: "text/javascript", body: readFileSync(join(DIST, file), "utf8").slice(0, 5000) }),
};

/** Spoils the first request for a file. */
function spoil(page, problems, file, fault = FAULTS.fails) {
  problems.allow(/Failed to load resource|SyntaxError|Invalid or unexpected token|Unexpected end/);
  return page.route(`**/${file}`, (route) => fault(route, file), { times: 1 });
}

for (const [how, fault] of Object.entries(FAULTS)) {
  for (const [address, file] of [
    ["index.html?puzzle=hats", "site.js"],
    ["hats.html#try", "hats-lesson.js"],
    ["worksheet.html", "worksheet.js"],
    ["hats-solution.html#answer", "hats-watch.js"],
  ]) {
    test(`if ${file} ${how}, the page says so and can try again`, async ({ page, problems }) => {
      await spoil(page, problems, file, fault);
      await page.goto(address);
      await expect(notice(page)).toContainText("didn’t load");
      await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
      expect(await page.locator(".site").evaluate((site) => getComputedStyle(site, "::after").content)).toBe("none");
      await button(page, "Try again").click();
      await appStarted(page);
      await expect(page.locator('[data-needed]:not([data-needed="arrived"])')).toHaveCount(0);
      await expect(notice(page)).toBeHidden();
    });
  }

  for (const file of ["es/words.js", "lang/es.js"]) {
    test(`if ${file} ${how}, the page stays Spanish and says so`, async ({ page, problems }) => {
      await spoil(page, problems, file, fault);
      await page.goto("es/hats.html#try");
      await page.evaluate(() => window["HatsAndCoins program hats-lesson.js"]);
      await expect(notice(page)).toContainText("no se cargó");
      const spanish = await beat(page).locator(".beat-prompt, [part=caption]").allInnerTexts();
      await button(page, "Reintentar").click();
      await appStarted(page);
      expect(await beat(page).locator(".beat-prompt, [part=caption]").allInnerTexts()).toEqual(spanish);
    });
  }
}

test("a script that hangs brings the notice, which goes when it comes after all", async ({ page }) => {
  await page.clock.install();
  const start = await openPoster(page, "hats.html");
  await page.clock.runFor(20_000);
  await expect(notice(page)).toBeHidden();
  await page.clock.runFor(10_000);
  await expect(notice(page)).toBeVisible();
  await expect(next(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await start();
  await expect(notice(page)).toBeHidden();
});

test("before the script arrives, an answer has its reply at once, and later its credit", async ({ page }) => {
  const start = await openPoster(page, "hats.html#pairs");
  await expect(reply(page)).toHaveCount(0);
  const replies = new Set();
  for (const choice of await page.getByRole("radio").all()) {
    await choice.check();
    replies.add(await reply(page).textContent());
  }
  expect(replies.size).toBe(3);
  await expectAccessible(page);
  await showBeat(page, "pairs-guarantee");
  await radio(page, "Two").check();
  const heard = await reply(page).textContent();

  await start();
  await expectPressed(page, "Two");
  await expect(button(page, "Two")).toBeFocused();
  expect(await reply(page).textContent()).toBe(heard);
  await reloadApp(page);
  await expect(doneParts(page)).toHaveCount(1);
});

test("on a slow phone, an early answer is kept in a beat that has no figure to wait for", async ({ page }) => {
  const start = await openPoster(page, "hats.html#even");
  await page.getByRole("radio").first().check();
  await slowDownDrawing(page);
  await start();
  await expect(beat(page).locator("[aria-pressed=true]")).toHaveCount(1);
  await expect(reply(page)).toHaveCount(1);
});

test("an answer outlasts a script that fails and is tried again", async ({ page, problems }) => {
  await spoil(page, problems, "coins-lesson.js");
  await page.goto("coins.html#reading");
  await radio(page, "Stack 2").check();
  await button(page, "Try again").click();
  await expectPressed(page, "Stack 2");
  await expect(doneParts(page)).toHaveCount(1);
});

test("an early Show me stays shown, and earns no tick", async ({ page }) => {
  const start = await openPoster(page, "coins.html#reading");
  await beat(page).getByText("Show me").click();
  await showBeat(page, "one-weighing");
  await beat(page).locator(".beat-place").getByText("Show me").click();
  await start();
  await expect(button(page, "Let me try")).toBeVisible();
  await showBeat(page, "reading");
  await expectPressed(page, "Stack 2");
  await expect(doneParts(page)).toHaveCount(0);
});

test("an early press in one beat is not taken for an answer in another", async ({ page }) => {
  const start = await openPoster(page, "hats.html#try");
  await button(page, "Red").click();
  await showBeat(page, "limit");
  await start();
  await expect(page.locator(".beat [aria-pressed=true]")).toHaveCount(0);
});

test("a lesson fetches Share only when asked, and can ask again", async ({ page, problems }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  await spoil(page, problems, "share.js");
  await openApp(page, "hats.html#plan");
  expect(fetched.filter((file) => file.endsWith(".js"))).toEqual(["early.js", "hats-lesson.js"]);
  await fromMenu(page, "Share this figure");
  const dialog = page.getByRole("dialog");
  await button(dialog, "Try again").click();
  for (const close of [
    () => button(dialog, "Close").click(),
    () => page.keyboard.press("Escape"),
    () => page.goBack(),
  ]) {
    await button(dialog, "Next step").click();
    await expect(part(dialog, "caption")).toContainText("The plan");
    await expect(dialog.getByRole("textbox").first()).toHaveValue(/puzzle=hats/);
    await close();
    await expect(dialog).toHaveCount(0);
    await expect(page.locator(".lesson :focus")).toHaveCount(1);
    await expect(part(page, "caption")).toContainText("The plan");
    await fromMenu(page, "Share this figure");
  }
});
