// The hats games, won and lost by mouse, by touch and by keyboard alone.

import { expectAccessible } from "./support/axe.js";
import {
  button,
  frames,
  part,
  pauseBetweenTaps,
  ready,
  recordEvents,
  secondClick,
  showKeys,
} from "./support/figure.js";
import { expect, test } from "./support/test.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const CLASSIC = "if seen blue + heard blue is even say blue\nsay red";

const open = async (page, host, attributes) => {
  await recordEvents(page);
  await host(`<hats-puzzle ${attributes}></hats-puzzle>`);
  await ready(page.locator("hats-puzzle"));
};
const answers = (page) => page.evaluate(() => window.events.map(({ detail }) => detail));
const query = async (page) => new URLSearchParams(await page.locator("hats-puzzle").evaluate(({ query }) => query));
const field = (page) => page.getByRole("textbox", { name: "Or type it" });
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("The keyboard cannot reach it");
}

/** Each device presses a button and picks from a menu. Playwright cannot point inside an open native menu. */
const pointer = (use) => ({
  press: (_, target) => target[use](),
  async pick(page, target, label) {
    await target[use]();
    await page.keyboard.press("Escape");
    await target.selectOption({ label });
  },
});
const DEVICES = {
  mouse: pointer("click"),
  touch: pointer("tap"),
  keyboard: {
    async press(page, target) {
      await tabTo(page, target);
      await page.keyboard.press("Enter");
    },
    async pick(page, target, label) {
      await tabTo(page, target);
      const index = (await target.locator("option").allTextContents()).indexOf(label);
      for (const key of ["Space", "Home", ...Array(index).fill("ArrowDown"), "Enter"]) await page.keyboard.press(key);
    },
  },
};

for (const [device, { press, pick }] of Object.entries(DEVICES)) {
  test(`a prisoner follows the plan, then slips, by ${device}`, async ({ page, host }) => {
    await open(page, host, 'mode="try" hats="RBB"');
    const play = async (...names) => {
      for (const name of names) await press(page, button(page, name));
    };
    await play("Blue", "Be No. 2", "Blue", "Be No. 3", "Blue", "Your score");
    await expect(part(page, "caption")).toContainText("You followed the plan every time.");
    const [first, ...others] = await answers(page);
    const common = { puzzle: "hats", mode: "try", answer: "blue", correct: true, hints: 0 };
    expect(first).toEqual({ ...common, position: 1, survived: false });
    expect(others).toEqual([2, 3].map((position) => ({ ...common, position, survived: true })));

    await pauseBetweenTaps(page);
    await play("Play again");
    await expect(part(page, "caption")).toContainText("You are No. 1 of 3.");
    if (device === "keyboard") await expect(button(page, "Hint")).toBeFocused();
    await page.locator("hats-puzzle").evaluate((figure) => figure.setAttribute("hats", "RRB"));
    await play("Red", "Be No. 2", "Blue");
    await expect(page.getByRole("status")).toContainText("“Blue” is a slip: the plan says “red”.");
    await play("Be No. 3", "Blue", "Your score");
    await expect(part(page, "caption")).toContainText("You made 1 slip.");
    expect((await answers(page)).slice(3).map(({ correct }) => correct)).toEqual([true, false, true]);
  });

  test(`a rule from the menus fails, then wins, by ${device}`, async ({ page, host }) => {
    await open(page, host, 'mode="invent"');
    const condition = (name) => menu(page, `Line 1, condition 1: ${name}`);
    await press(page, button(page, "Add a line"));
    await pick(page, condition("look at"), "blue hats I see");
    await pick(page, condition("test"), "is even");
    await expect(part(page, "caption")).toContainText("frees nobody at worst");
    expect((await answers(page)).at(-1)).toMatchObject({ mode: "invent", correct: false, guaranteed: 0 });

    await pick(page, condition("test"), "plus…");
    await pick(page, condition("term 2"), "“blue” calls I heard");
    await expect(field(page)).toHaveValue(CLASSIC);
    await expect(page.getByRole("status")).toContainText("frees 99 at worst and 99.5 on average");
    expect((await answers(page)).at(-1)).toMatchObject({ answer: CLASSIC, correct: true, goals: 3 });

    await press(page, button(page, "Watch its worst case"));
    await expect(page.locator(".puzzle")).toBeFocused();
    await page.keyboard.press("End");
    await expect(part(page, "caption")).toContainText("99 of 100 go free");
    await press(page, button(page, "Back"));
    await press(page, button(page, "Remove line 1"));
    await expect(field(page)).toHaveValue("say red");
    await expect(page.locator(".puzzle:focus-within")).toHaveCount(1);
  });
}

test("a double click on the way to the score leaves it standing", async ({ page, host }) => {
  await open(page, host, 'mode="try" hats="RR"');
  for (const name of ["Blue", "Be No. 2", "Red"]) await button(page, name).click();
  await button(page, "Your score").click();
  await secondClick(button(page, "Play again"));
  await frames(page);
  await expect(button(page, "Play again")).toBeVisible();
});

test("the page is the same whatever the learner wears, until he calls", async ({ page, host }) => {
  const seen = [];
  for (const hats of ["RBBRB", "BBBRB"]) {
    await open(page, host, `mode="try" view="all" hats="${hats}"`);
    const markup = [await page.locator(".puzzle").evaluate((root) => root.outerHTML)];
    for (let hint = 0; hint < 3; hint++) await button(page, "Hint").click();
    await expect(part(page, "caption")).toContainText("so I call red.");
    markup.push(await page.locator(".puzzle").evaluate((root) => root.outerHTML));
    seen.push([...markup, await page.locator("hats-puzzle").evaluate((figure) => figure.toSVG())]);
  }
  expect(seen[0]).toEqual(seen[1]);
  await expect(part(page, "stage")).toHaveAccessibleName(/Hats ahead: blue, blue, red, blue\./);
});

test("a faulty rule opens in the editor, and is kept as typed", async ({ page, host }) => {
  await open(page, host, 'mode="invent" rule="If me is od say next; say last"');
  await expect(page.locator("mark")).toHaveText("od");
  await expect(part(page, "error")).toContainText("Use “even” or “odd” there.");
  await expect(menu(page, "Line 1: what to say")).toBeDisabled();
  expect(await page.locator(".puzzle").innerHTML()).not.toContain("heard blue is even");

  await field(page).fill("say <b>");
  await page.locator("hats-puzzle").evaluate((figure) => figure.setAttribute("prisoners", "10"));
  await expect(page.locator(".puzzle")).toHaveAccessibleName(/10 prisoners/);
  await expect(field(page)).toHaveValue("say <b>");
  expect((await query(page)).get("rule")).toBe("say <b>");

  await field(page).clear();
  await field(page).pressSequentially("If me is odd say next; say last");
  await expect(menu(page, "Line 2: what to say")).toHaveValue("last");
  await expect(part(page, "caption")).toContainText("frees 5 at worst and 7.5 on average. Next goal: free 9 for sure.");
});

test("a long analysis shows progress and gives way to the next edit", async ({ page, host }) => {
  await open(page, host, 'mode="invent" prisoners="200"');
  // Both edits are made in one task, so the first cannot finish however fast the machine is.
  const showedProgress = await field(page).evaluate(async (text, classic) => {
    const type = (value) => Object.assign(text, { value }).dispatchEvent(new InputEvent("input", { bubbles: true }));
    type("if heard red > seen blue and first is red say opposite last; say next");
    for (let turns = 0; turns < 10; turns++) await null;
    const shown = !text.getRootNode().querySelector("progress").hidden;
    type(classic);
    return shown;
  }, CLASSIC);
  expect(showedProgress).toBe(true);
  await expect(part(page, "caption")).toContainText("frees 199 at worst");
  expect((await answers(page)).map(({ answer }) => answer)).toEqual([CLASSIC]);
});

for (const [theme, width] of [
  ["light", 320],
  ["dark", 1280],
]) {
  test(`both games are accessible, ${theme} at ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 800 });
    const figures = [
      'mode="try" colors="10" from="37"',
      'mode="invent" rule="if me = 1 and seen blue - 1 > seen red say blue; say first"',
      'mode="invent" rule="say blu"',
    ];
    await host(figures.map((figure) => `<hats-puzzle theme="${theme}" ${figure}></hats-puzzle>`).join(""));
    for (const figure of await page.locator("hats-puzzle").all()) {
      await ready(figure);
      await button(figure, "Hint").click();
    }
    await button(page, "Pink (6)").click();
    await expect(page.getByText("Sure to free")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("on a phone, the verdict or the fault is just above the typed rule", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, host, 'mode="invent"');
  await button(page, "Add a line").click();
  await button(page, "+ and: add a condition to line 1").click();
  expect((await query(page)).get("rule")).toBe("if me = 1 and seen blue > 0 say blue\nsay red");
  await menu(page, "Line 1, condition 1: keep or remove").selectOption({ label: "(remove this condition)" });
  await showKeys(page);
  await expect(field(page)).toHaveValue("if seen blue > 0 say blue\nsay red");
  await field(page).evaluate((text) => text.scrollIntoView({ block: "end" }));
  await expect(part(page, "caption")).toContainText("frees nobody at worst and 50 on average");
  await expect(part(page, "caption")).toBeInViewport({ ratio: 1 });
  const place = () => field(page).evaluate((text) => text.getBoundingClientRect().top + scrollY);
  const before = await place();
  await field(page).fill("I say blu");
  expect(Math.abs((await place()) - before), "how far the text moves").toBeLessThan(22);
  await expect(part(page, "error")).toContainText("In line 1, “blu” cannot follow “I say”.");
  await expect(part(page, "error")).toBeInViewport({ ratio: 1 });
});
