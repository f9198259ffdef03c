// A lesson's own buttons, and what it is like to present one, hand one out and hand one in.

import { button, coinsFrom, part, showKeys } from "../support/figure.js";
import { beat, doneParts, link, moral, next, showBeat } from "../support/lesson.js";
import { card } from "../support/lesson-moves.js";
import { openApp, reloadApp } from "../support/site.js";
import { expect, test } from "../support/test.js";
import { centreOf } from "../support/touch.js";

const DESKTOP = { width: 1280, height: 720 };
test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 }, hasTouch: true });

const pressed = (page) => page.locator(".beat [aria-pressed=true]");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("presenting is a fresh run, which outlasts a reload and leaves the learner's work alone", async ({ page }) => {
  await openApp(page, "hats.html#try");
  await button(page, "Red").tap();
  await showBeat(page, "limit");
  await button(page, "Blue").tap();
  await expect(pressed(page)).toHaveText("Blue");
  const learners = await stored(page);

  await page.keyboard.press("F5");
  await expect(pressed(page)).toHaveCount(0);
  await showBeat(page, "try");
  await button(page, "Blue").tap();
  await reloadApp(page);
  await expect(button(page, "Stop presenting")).toBeVisible();
  await expect(page.locator(".beat .called")).toHaveText("Blue");
  await page.keyboard.press("F5");
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  await expect(page.locator(".beat .called")).toHaveText("Blue");
  await page.keyboard.press("Escape");
  await expect(page.locator(".beat .called")).toHaveText("Red");
  await page.keyboard.press("F5");
  await expect(page.locator(".beat .called")).toHaveCount(0);

  // A run that is left at its end is not taken up by the next visit.
  await showBeat(page, "limit");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(beat(page)).toHaveAttribute("id", "end");
  await openApp(page, "hats.html");
  await expect(link(page, "Carry on")).toBeVisible();
  await page.keyboard.press("F5");
  await expect(link(page, "Work it out")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(beat(page)).toHaveAttribute("id", "try");
  await expect(button(page, "Hint")).toBeVisible();
  expect(await stored(page)).toEqual(learners);
});

test("a wrong call as a prisoner gets a cross, the reason and another try", async ({ page }) => {
  await openApp(page, "hats.html#be-a-prisoner");
  const [picture, reply] = [part(page, "stage"), page.locator(".beat-reply").getByRole("status")];
  await button(page, "Blue").tap();
  await expect(button(page, "Blue")).toHaveClass(/beat-wrong/);
  await expect(picture).toContainText("Wrong");
  await expect(picture).not.toContainText("Go free");
  await expect(reply).toContainText("three is odd");
  await button(page, "Red").tap();
  await expect(picture).toContainText("Go free");
  await expect(reply).toContainText("Yes!");
});

test("a double tap on Next goes one screen on, and one on Show me stays with the answer", async ({ page }) => {
  await openApp(page, "coins.html#one-by-one");
  await button(page, "9").tap();
  await expect(next(page)).toHaveText("Next");
  const { x, y } = await centreOf(next(page));
  await page.mouse.dblclick(x, y);
  await expect(beat(page)).toHaveAttribute("id", "halving");
  await expect(next(page)).toHaveText("Show me");
  await expect(pressed(page)).toHaveCount(0);

  // Some phones do not count taps.
  await page.waitForTimeout(400);
  await page.evaluate(async () => {
    const taps = [0, 1].map(() => new MouseEvent("click", { detail: 1, bubbles: true, cancelable: true }));
    for (const tap of taps) {
      document.querySelector(".beat-next").dispatchEvent(tap);
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(pressed(page)).toHaveText("4");
  await expect(beat(page)).toHaveAttribute("id", "halving");
});

test("Carry on leads to the screen that was last worked in, be it an extra or a game half played", async ({ page }) => {
  for (const [id, work] of [
    ["heavier", () => button(page, "Stack 3").tap()],
    ["try", () => page.locator(".touchable").first().tap()],
  ]) {
    await openApp(page, `coins.html#${id}`);
    await work();
    await showBeat(page, "compare");
    await showBeat(page, "invent");
    await openApp(page, "coins.html");
    await expect(link(page, "Carry on")).toHaveAttribute("href", `#${id}`);
  }
});

test("Show me writes a rule, and Let me try puts the focus back in the game", async ({ page }) => {
  await openApp(page, "hats.html#invent");
  const chosen = page.locator(".rule-editor select");
  const rule = () => chosen.evaluateAll((all) => all.map((one) => one.selectedOptions[0].text).join(", "));
  for (const written of [/^the last call$/, /my position.*is odd.*the hat just ahead.*the last call/]) {
    await expect(moral(page)).toHaveCount(0);
    await next(page).press("Enter");
    await expect.poll(rule).toMatch(written);
  }
  await expect(moral(page)).toBeVisible();
  await expect(doneParts(page)).toHaveCount(0);
  await button(page, "Let me try").press("Enter");
  await expect(page.locator(".beat .puzzle")).toBeFocused();
  await expect.poll(rule).toBe("red");

  await showBeat(page, "three");
  await next(page).press("Enter");
  await button(page, "Let me try").press("Enter");
  await expect(card(page, "red", "red")).toBeFocused();
});

test("a move is kept though Show me follows it within the same frame", async ({ page }) => {
  await openApp(page, "coins.html#try");
  await showKeys(page);
  await coinsFrom(page, 1).evaluate((field) => {
    Object.assign(field, { value: "3" }).dispatchEvent(new Event("input", { bubbles: true }));
    document.querySelector(".beat-next").click();
  });
  await button(page, "Let me try").tap();
  await expect(coinsFrom(page, 1)).toHaveValue("3");
});

test("a story that is watched from a game has its own buttons, and Next leaves it", async ({ page }) => {
  await openApp(page, "hats.html#invent");
  await button(page, "Watch its worst case").tap();
  await button(page, "More").tap();
  await expect(button(page, "More")).toHaveAttribute("aria-expanded", "true");
  await expect(next(page)).toHaveText("Next");
  await next(page).tap();
  await expect(beat(page)).toHaveAttribute("id", "compare");
});

test("a presented comparison shows one whole chart a press, forwards and back", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openApp(page, "hats.html#compare");
  await page.keyboard.press("F5");
  const charts = await page.locator(".compare-chart .picture").all();
  const expectOnly = async (index) => {
    await expect(charts[index]).toBeInViewport({ ratio: 0.98 });
    for (const other of charts.toSpliced(index, 1)) await expect(other).not.toBeInViewport({ ratio: 0.02 });
  };
  await expectOnly(0);
  for (let index = 1; index < charts.length; index++) {
    await page.keyboard.press("PageDown");
    await expectOnly(index);
  }
  await page.keyboard.press("PageUp");
  await expectOnly(charts.length - 2);
});

test("a picture has the whole width of a desktop, and the cards have a phone that is held sideways", async ({
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  await openApp(page, "hats.html");
  for (const id of ["try", "plan", "compare"]) {
    await showBeat(page, id);
    const width = async (locator) => (await locator.boundingBox()).width;
    expect(await width(part(page, "stage")), id).toBeGreaterThan(0.95 * (await width(page.locator(".beat-stage"))));
  }
  await page.setViewportSize({ width: 667, height: 320 });
  for (const id of ["three", "even"]) {
    await showBeat(page, id);
    expect((await page.locator(".code-card > svg").first().boundingBox()).height, id).toBeGreaterThan(90);
  }
});

test("a handed-out screen says all that it needs, in any language, and its results can be copied", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await button(page, "Copy my results").tap();
    await expect(page.locator(".copy-done")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await openApp(page, "coins.html?alone#one-weighing");
  await expect(page.locator(".beat-given")).toContainText(/a fake weighs 11.g/);
  for (let presses = 0; presses < 5; presses++) await button(page, "Hint").tap();
  await expect(part(page, "caption")).toContainText("Hint 2 of 3");
  await showKeys(page);
  for (let stack = 2; stack <= 5; stack++) await coinsFrom(page, stack).fill(String(stack));
  await expect(moral(page)).toBeVisible();
  await reloadApp(page);
  expect(await copied()).toMatch(/: solved, hints taken: 3\n {2}My plan: 0,2,3,4,5\n.*not proof against cheating\.$/);

  await page.locator(".language-menu > summary").tap();
  await page.getByRole("link", { name: "Deutsch" }).tap();
  await expect(page).toHaveURL(/\/de\/coins\.html\?alone#one-weighing$/);

  await openApp(page, "coins.html#reading");
  await next(page).tap();
  await showBeat(page, "end");
  expect(await copied()).toMatch(
    /Listen to the scale: the answer was shown\nBe careless on purpose \(1 of 2\): not done/,
  );
});

test("with reduced motion, a clip's prompt stays until Next", async ({ page }) => {
  await openApp(page, "bits.html#wire");
  await expect(beat(page).locator(".stage")).toBeVisible();
  await expect(beat(page).getByText("Computers send")).toBeVisible();
  await expect(moral(page)).toBeHidden();
  await next(page).tap();
  await expect(moral(page)).toContainText("Could fewer do?");
});
