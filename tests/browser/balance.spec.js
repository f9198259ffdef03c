// The balance in a browser: its story, and its games by mouse, by touch and by keyboard.

import { expectAccessible } from "./support/axe.js";
import { button, expectToStep, part, recordEvents, secondClick, showKeys } from "./support/figure.js";
import { press } from "./support/share.js";
import { openApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

const caption = (page) => part(page, "caption");
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
/** A coin's place in the tray. */
const home = (page, coin) => page.locator(".touchable").nth(coin - 1);
const answers = (page) =>
  page.evaluate(() => window.events.flatMap(({ type, detail }) => (type === "puzzle-answer" ? [detail] : [])));

test.beforeEach(({ page }) => recordEvents(page));

async function open(page, host, attributes) {
  const figure = `<balance-puzzle ${attributes} style="max-width: 358px"></balance-puzzle>`;
  await host(`<main>${figure}</main><div style="height: 200vh"></div>`, { head: '<script src="balance.js"></script>' });
  await expect(caption(page)).toBeVisible();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const pointing = (method) => (page) => ({
  use: (name) => button(page, name)[method](),
  pick: (coin) => home(page, coin)[method](),
  async load(left, right) {
    for (const coin of [left, right]) await home(page, coin)[method]();
  },
});

function typing(page) {
  async function type(control, keys) {
    await control.focus();
    await page.keyboard.type(String(keys));
  }
  return {
    use: (name) => type(button(page, name), "\n"),
    pick: (coin) => type(field(page, "fake coin"), coin),
    async load(left, right) {
      if (await field(page, "left pan").isHidden()) await type(button(page, "Keyboard"), "\n");
      await type(field(page, "left pan"), left);
      await type(field(page, "right pan"), right);
    },
  };
}

for (const [name, player, options] of [
  ["mouse", pointing("click"), {}],
  ["touch", pointing("tap"), { hasTouch: true, viewport: { width: 390, height: 664 } }],
  ["keyboard", typing, {}],
]) {
  test.describe(`by ${name}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("a guess loses to the adversary, and a proof wins", async ({ page, host }) => {
      await open(page, host, 'mode="try" coins="4" fake="lighter"');
      const { use, pick, load } = player(page);
      await load(1, 2);
      await use("Weigh");
      await expect(caption(page)).toContainText("The beam stays level.");
      await use("Accuse…");
      await pick(3);
      await use("Accuse");
      await expect(caption(page)).toContainText("Perhaps coin 4 is light");
      for (const control of ["More", "Undo", "More", "Show me"]) await use(control);
      await expect(caption(page)).toContainText("The best plan finds any fake in 2 weighings.");

      await open(page, host, 'mode="try" coins="3" fake="lighter" fake-coin="2"');
      await load(1, 2);
      for (const control of ["Weigh", "Accuse…"]) await use(control);
      await pick(2);
      await use("Accuse");
      await expect(caption(page)).toContainText("No plan can promise fewer.");
      expect(await answers(page)).toEqual([{ puzzle: "balance", mode: "try", answer: "2", correct: true }]);
    });

    test("a plan with a clash loses, and a mended one wins", async ({ page, host }) => {
      await open(page, host, 'mode="invent" coins="3"');
      const { use, load } = player(page);
      await load(1, 2);
      await use("Check my plan");
      await expect(caption(page)).toContainText("Perhaps coin 1 is heavy, or perhaps coin 2 is light");
      await use("Weighing 2. The beam stays level.");
      await load(1, 3);
      await expect(caption(page)).toContainText("No plan can do better!");
      expect(await page.locator("balance-puzzle").evaluate((figure) => figure.query)).toContain("weigh=1+v+2%3B+1+v+3");
    });
  });
}

test("a mouse drags a coin to either pan, and each place in the tray is a fingertip wide", async ({ page, host }) => {
  await open(page, host, 'mode="try"');
  const [stage, place] = [await part(page, "stage").boundingBox(), await home(page, 1).boundingBox()];
  expect(Math.min(place.width, place.height)).toBeGreaterThanOrEqual(44);
  for (const coin of [3, 7]) {
    await home(page, coin).hover();
    await page.mouse.down();
    await page.mouse.move(stage.x + 0.8 * stage.width, stage.y + 0.3 * stage.height, { steps: 4 });
    await page.mouse.up();
  }
  await showKeys(page);
  await expect(field(page, "right pan")).toHaveValue("3, 7");
  await expect(field(page, "left pan")).toHaveValue("");
});

test.describe("by finger", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a drag that starts on a coin lifts it, and any other scrolls", async ({ page, host }) => {
    await open(page, host, 'mode="try"');
    await showKeys(page);
    const devtools = await page.context().newCDPSession(page);
    async function swipeUp({ x, y }) {
      const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      for (let rise = 0; rise <= 120; rise += 20) await touch(rise ? "touchMove" : "touchStart", [{ x, y: y - rise }]);
      await touch("touchEnd", []);
    }
    const start = await middleOf(home(page, 6));
    await swipeUp(start);
    await expect(field(page, "right pan")).toHaveValue("6");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp(start);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test("a double click neither empties a weighed balance nor sweeps a verdict away", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, host, 'mode="try" coins="3" fake="heavier" fake-coin="1"');
  await pointing("click")(page).load(1, 2);
  await button(page, "Weigh").dblclick();
  await expect(caption(page)).toContainText("The left pan sinks.");
  await press(page, "Accuse…");
  await home(page, 1).click();
  await button(page, "Accuse").dblclick();
  await secondClick(button(page, "Play again"));
  await expect(caption(page)).toContainText("Coin 1 is the fake");
});

test("a question takes an answer, in an iframe that loads only this puzzle's script", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url().split("/").pop()));
  await page.goto("embed.html?puzzle=balance&fake-coin=4+heavier&reasoning=ask&step=2");
  await expectToStep(page);
  await expect(caption(page)).toContainText("What does that say about coin 7?");
  await press(page, "Maybe light");
  await expect(caption(page)).toContainText("Yes!");
  expect(await answers(page)).toMatchObject([{ puzzle: "balance", mode: "watch", correct: true, step: 3 }]);
  expect(scripts).toEqual(["embed.js", "balance.js"]);
});

test("the sandbox deals Watch by touch, and keeps an undealt game through a reload", async ({ page }) => {
  await openApp(page, "index.html?puzzle=balance&coins=9&fake=lighter");
  await home(page, 4).click();
  await expect(page).toHaveURL(/fake-coin=4$/);
  await press(page, "Try");
  await expect(page).not.toHaveURL(/fake-coin/);
  await pointing("click")(page).load(3, 4);
  await press(page, "Weigh");
  await expect(caption(page)).toContainText("The beam stays level.");
  await page.reload();
  await expect(field(page, "right pan")).toHaveValue("4");
  await expect(caption(page)).toContainText("The fake is among the others.");
});

for (const [width, theme] of [
  [320, "dark"],
  [1280, "light"],
]) {
  test(`every mode is accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const [query, ...presses] of [
      ["reasoning=ask&step=3-question"],
      ["coins=364&step=end"],
      ["mode=try", "Accuse…", "Heavy", ...(width < 440 ? ["Keyboard", "More"] : [])],
      [`mode=invent&weigh=${"1v2;".repeat(12)}`, "Check my plan"],
    ]) {
      await page.goto(`embed.html?puzzle=balance&theme=${theme}&${query}`);
      await expect(caption(page)).toBeVisible();
      await press(page, ...presses);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
