// The coins games, won and lost by mouse, by touch and by keyboard.

import { expectAccessible } from "./support/axe.js";
import { button, part, pauseBetweenTaps, recordEvents, secondClick, showKeys } from "./support/figure.js";
import { expect, test } from "./support/test.js";

const caption = (page) => part(page, "caption");
const field = (page, stack) => page.getByRole("textbox", { name: `Coins from stack ${stack}`, exact: true });
/** A stack in the picture, or its pile on the pan. */
const pile = (page, stack, onPan = false) => page.locator(".touchable").nth(2 * (stack - 1) + Number(onPan));
const answers = (page) =>
  page.evaluate(() => window.events.filter(({ type }) => type === "puzzle-answer").map(({ detail }) => detail));

async function open(page, host, attributes) {
  await recordEvents(page);
  await host(`<main><coins-puzzle ${attributes}></coins-puzzle></main><div style="height: 200vh"></div>`);
  await expect(caption(page)).toBeVisible();
}

async function tabTo(page, target) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("The Tab key never reaches it");
}

/** Someone who presses things and loads the pan by pointing. */
const pointing = (method) => (page) => ({
  press: (name) => button(page, name)[method](),
  pick: (stack) => pile(page, stack)[method](),
  async add(stack, coins) {
    for (let coin = 0; coin < coins; coin++) await pile(page, stack)[method]();
  },
});

function typing(page) {
  async function press(name) {
    await tabTo(page, button(page, name));
    await page.keyboard.press("Enter");
  }
  async function add(stack, coins) {
    await tabTo(page, field(page, stack));
    await page.keyboard.type(String(Number(await field(page, stack).inputValue()) + coins));
  }
  return { press, add, pick: (stack) => press(`Stack ${stack}`) };
}

const PLAYERS = {
  mouse: [pointing("click"), {}],
  touch: [pointing("tap"), { hasTouch: true, viewport: { width: 320, height: 640 } }],
  keyboard: [typing, {}],
};

for (const [name, [player, options]] of Object.entries(PLAYERS)) {
  test.describe(`by ${name}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("a guess loses to the adversary, and a proof wins", async ({ page, host }) => {
      await open(page, host, 'mode="try" stacks="4"');
      const { press, add, pick } = player(page);
      await add(1, 1);
      await press("Weigh");
      await expect(caption(page)).toContainText("The scale reads 10 g");
      await press("Accuse…");
      await pick(2);
      await press("Accuse stack 2");
      await expect(caption(page)).toContainText(/Not proven.*perhaps stack.[34] is fake/);

      if (name === "touch") await press("More");
      await press("Undo");
      await add(2, 2);
      await add(3, 3);
      await press("Weigh");
      await expect(page.getByRole("listitem")).toHaveCount(1);
      const fake = Number.parseInt(await page.locator(".game-result").textContent(), 10) - 60 || 4;
      await press("Accuse…");
      await pick(fake);
      await press(`Accuse stack ${fake}`);
      await expect(caption(page)).toContainText(
        "You used 1 weighing and 2 accusations. That equals the best possible.",
      );
      expect(await answers(page)).toEqual([
        { puzzle: "coins", mode: "try", answer: "2", correct: false },
        { puzzle: "coins", mode: "try", answer: String(fake), correct: true },
      ]);

      await pauseBetweenTaps(page);
      await press("Play again");
      if (name === "touch") await press("More");
      await press("Show me");
      await expect(caption(page)).toContainText("4 possible answers still fit");
    });

    test("a plan with a clash loses, and a mended one wins", async ({ page, host }) => {
      await open(page, host, 'mode="invent"');
      const { press, add } = player(page);
      await press("Goal 5: Any of 4 stacks fake");
      for (const [index, coins] of [1, 2, 4, 7].entries()) await add(index + 1, coins);
      await press("Check my plan");
      await expect(caption(page)).toContainText(/A clash.*147.g/);
      await add(4, 1);
      await expect(caption(page)).toContainText("Goal reached!");
      expect(await answers(page)).toEqual([
        { puzzle: "coins", mode: "invent", answer: "1,2,4,7", correct: false },
        { puzzle: "coins", mode: "invent", answer: "1,2,4,8", correct: true },
      ]);

      await press("Watch my plan");
      await press("Next step");
      await expect(caption(page)).toContainText("Take 1, 2, 4 and 8 coins");
      await press("Back");
      if (name === "touch") await press("Keyboard");
      await expect(field(page, 4)).toHaveValue("8");
    });
  });
}

/** A point in a pile's column, some way down it. */
async function pointIn(locator, share) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height * share };
}

test("the mouse drags coins to the pan and back", async ({ page, host }) => {
  await open(page, host, 'mode="try"');
  async function drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 5 });
    await page.mouse.up();
  }
  const [foot, pan] = [await pointIn(pile(page, 3), 0.68), await pointIn(pile(page, 3, true), 0.9)];
  await drag(foot, { x: pan.x, y: pan.y + 300 });
  await drag(foot, await pointIn(pile(page, 6), 0.5));
  await expect(caption(page)).toContainText("Use as few weighings");
  await drag(foot, pan);
  await expect(field(page, 3)).toHaveValue("10");
  await pile(page, 3, true).click();
  await expect(field(page, 3)).toHaveValue("9");
  await drag(pan, foot);
  await expect(field(page, 3)).toHaveValue("");
});

test.describe("on a phone", () => {
  test.use(PLAYERS.touch[1]);

  test("a finger that starts on a coin drags it straight up, and any other scrolls", async ({
    page,
    host,
    context,
  }) => {
    await open(page, host, 'mode="try"');
    await showKeys(page);
    const screen = await context.newCDPSession(page);
    async function swipe(first, ...rest) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
      for (const at of rest) await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const { x, y } = await pointIn(pile(page, 2), 0.68);
    await swipe(...[0, 30, 90, 150].map((up) => ({ x, y: y - up })));
    await expect(field(page, 2)).toHaveValue("10");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(...[0, 30, 90, 200].map((up) => ({ x: x + 60, y: y + 20 - up })));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(caption(page)).toContainText("The pan holds 10 coins");
  });
});

test("a count that cannot be given stays as typed, and far stacks can be reached", async ({ page, host }) => {
  await open(page, host, 'mode="try" stacks="10000" coins="5000"');
  await page.getByRole("textbox", { name: "Go to stack" }).fill("9,000");
  await field(page, "9,000").pressSequentially("5,001");
  await expect(caption(page)).toContainText("from 0 to 5,000");
  await expect(field(page, "9,000")).toHaveValue("5,001");
  await field(page, "9,000").fill("5,000");
  await button(page, "Weigh").click();
  await expect(page.getByRole("listitem")).toContainText(/5,000 coins from stack.9,000/);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a double click on the accusation leaves the verdict standing, motion ${reducedMotion}`, async ({
    page,
    host,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, host, 'mode="try" stacks="1"');
    await button(page, "Accuse…").click();
    await button(page, "Stack 1").click();
    await button(page, "Accuse stack 1").dblclick();
    await expect(button(page, "Play again")).toBeEnabled();
    await secondClick(button(page, "Play again"));
    await expect(caption(page)).toContainText("Proven");
  });
}

test("a link restores a plan of two weighings", async ({ page, host }) => {
  await open(page, host, 'mode="invent" stacks="4" coins="1" take="1,1,0,0"');
  await button(page, "Add a weighing").click();
  await field(page, 1).fill("1");
  await field(page, 3).fill("1");
  await page.goto(`embed.html?${await page.locator("coins-puzzle").evaluate((figure) => figure.query)}`);
  await expect(caption(page)).toContainText("Goal reached!");
  await page.getByRole("combobox", { name: "Weighing to edit" }).selectOption("1");
  await expect(field(page, 3)).toHaveValue("1");
});

test("the page and the poster are the same whichever stack is fake", async ({ page, host }) => {
  const seen = [];
  for (const fake of [4, 9]) {
    await open(page, host, `mode="try" view="all" fake-stacks="${fake}"`);
    await button(page, "Hint").click();
    seen.push(await page.locator("coins-puzzle").evaluate((figure) => [figure.shadowRoot.innerHTML, figure.toSVG()]));
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0][1]).toContain("Hint 1 of 4");
});

for (const [width, theme] of [
  [320, "dark"],
  [1280, "light"],
]) {
  test(`the games and the story are accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const visit = (query) => page.goto(`embed.html?puzzle=coins&theme=${theme}&${query}`);
    await visit("mode=try&stacks=40");
    if (width < 440) await showKeys(page);
    await field(page, 1).fill("2");
    await button(page, "Weigh").click();
    await field(page, 2).fill("many");
    await expectAccessible(page);
    await button(page, "Accuse…").click();
    await button(page, "Stack 3").click();
    await expectAccessible(page);
    for (const query of ["mode=invent&take=1,2,3,4,5,6,6,8,9,10", "step=3"]) {
      await visit(query);
      await expect(caption(page)).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("on a phone, the scale and the main button are in view together", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [mode, name] of [
    ["try", "Weigh"],
    ["invent", "Check my plan"],
  ]) {
    await page.goto(`embed.html?puzzle=coins&mode=${mode}`);
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await expect(part(page, "stage")).toBeInViewport({ ratio: 1 });
  }
});
