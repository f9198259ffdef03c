// On a small phone, held either way, a game's picture, latest words and main button are in sight together.

import { readdirSync } from "node:fs";
import { button, coinsFrom, part, showKeys } from "./support/figure.js";
import { openApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const translations = readdirSync(new URL("../../words", import.meta.url)).filter((name) => /^(?!en)\w\w$/.test(name));
const HINTS = ["Hint", "Hint", "Hint"];
const LINES = ["Add a line", "Add a line", "Add a line"];
/** Each game's moves. A number touches that place in the picture. */
const GAMES = {
  "hats mode=try": [...HINTS, "Red", "Be No. 2", ...HINTS, "Blue", "Be No. 39", "Red", "Be No. 100", "Red"],
  "hats mode=try colors=3 prisoners=2": [...HINTS, "Red (0)", "Be No. 2", ...HINTS, "Blue (1)", "Your score"],
  "hats mode=try colors=10": ["Hint", "Red (0)", "Be No. 2", "Hint", "Red (0)"],
  "hats mode=invent": [...HINTS, ...LINES, "Hint", "Keyboard"],
  "coins mode=try": [0, ...HINTS, 2, "Weigh", 4, "Weigh", "Keyboard", "Accuse…", "Stack 9", "Accuse stack 9"],
  "coins mode=try stacks=20": ["Keyboard", "Keyboard", 0, "Weigh", "Hint", 2, "Keyboard", "More", "Show me"],
  "coins mode=try stacks=11 fake-weight=9+or+11 fake-stacks=3": [0, "Weigh", "Accuse…", 2, "9 g", "Accuse stack 2"],
  "coins mode=invent": [...HINTS, 0, "Check my plan", "Goal 5: Any of 4 stacks fake", 0, 2, "Hint", 4, "Keyboard"],
  "bits mode=try flips=1,2": [0, 1, "Send", "Be the receiver", "Hint", "Weigh check 1", 2, "Mend bit 3"],
  [`bits mode=try bits=${"10".repeat(13)}`]: ["Bit 1", "Send", "Be the receiver", "Hint", "Bit 2", "Mend bit 2"],
  "bits mode=try plan=grid flips=5": [0, "Send", "Be the receiver", "Check the rows", ...HINTS, 3, "Mend bit 4"],
  "bits mode=try plan=parity": [0, "Send", "Be the receiver", ...HINTS, "No", "Try again", "Yes"],
  "balance mode=try": [...HINTS, "Hint", 0, 1, "Weigh", "Accuse…", 2, "Light", "Accuse", "Keyboard", "More", "Show me"],
  "balance mode=try coins=120 fake-coin=7": [...HINTS, "Weigh", "Accuse…"],
  "balance mode=invent": [...HINTS, 0, 1, "Check my plan", "Add a weighing", "Keyboard"],
  "silence mode=try turns=together": [0, 4, ...HINTS, "I don’t know", "Next round", "Hint", "Red", "Try again"],
};
const LESSONS = {
  "hats.html#try": ["Hint", "Hint", "Red"],
  "hats.html#invent": GAMES["hats mode=invent"],
  "coins.html#try": GAMES["coins mode=try"],
  "coins.html#one-weighing": [...HINTS, 0, "Check my plan", "Keyboard"],
  "coins.html#invent": [...HINTS, 0, "Check my plan", "Keyboard"],
};

/** Runs in the page: makes each move without scrolling to it, and lists what is then amiss. */
async function playAndLook(root, moves) {
  const all = (selector) => [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const nameOf = (one) => (one.ariaLabel ?? one.textContent).replace(/\s/g, " ");
  const faults = [];
  function look(after) {
    const note = (fault) => faults.push(`after ${after}: ${fault}`);
    const [frame, stage] = [root, root.querySelector(".stage")].map((one) => one.getBoundingClientRect());
    const picture = root.querySelector(".stage > svg");
    for (const one of [picture, ...all("[part=caption], .game-words li:last-child, .controls .row button")]) {
      const { top, bottom, left, right } = one.getBoundingClientRect();
      const isInside = top >= Math.max(0, frame.top) - 1 && bottom <= Math.min(innerHeight, frame.bottom) + 1;
      if (!isInside || left < frame.left - 1 || right > frame.right + 1) note(`“${nameOf(one)}” is out of sight`);
    }
    const sheet = root.querySelector(".sheet");
    if (sheet.scrollHeight > sheet.clientHeight + 1)
      note(`it scrolls by ${sheet.scrollHeight - sheet.clientHeight} px`);
    const scenery = picture.firstElementChild.getBoundingClientRect();
    const isFilled = getComputedStyle(picture).overflow === "visible" && scenery.left <= stage.left;
    if (!isFilled || scenery.right < stage.right) note("the picture has bands at its sides");
    for (const control of all("button, input, select, textarea")) {
      const { width, height } = control.getBoundingClientRect();
      if (Math.min(width, height) < 43.9) note(`“${nameOf(control)}” is smaller than a fingertip`);
      const isSmall = Number.parseFloat(getComputedStyle(control).fontSize) < 16;
      if (isSmall && control.tagName !== "BUTTON") note(`an iPhone would zoom in on “${nameOf(control)}”`);
    }
  }
  look("opening");
  for (const move of moves) {
    const target = all(".touchable")[move] ?? all("button").find((one) => nameOf(one) === move);
    if (!target) return [...faults, `there is no “${move}”`];
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true }));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    look(move);
  }
  return faults;
}

async function faultsOf(page, name, moves) {
  await expect(page.locator(".puzzle[data-fit] [data-cramped]"), name).toBeVisible();
  return (await page.locator(".puzzle").evaluate(playAndLook, moves)).map((fault) => `${name}, ${fault}`);
}

const queryOf = (game) => `puzzle=${game.replaceAll(" ", "&")}`;

for (const viewport of [
  { width: 360, height: 560 },
  { width: 667, height: 320 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const [place, path] of [
      ["the sandbox", "index.html"],
      ["an iframe", "embed.html"],
    ]) {
      test(`every game fits ${place}`, async ({ page }) => {
        const faults = [];
        for (const [game, moves] of Object.entries(GAMES)) {
          await openApp(page, `${path}?${queryOf(game)}`);
          faults.push(...(await faultsOf(page, game, moves)));
        }
        expect(faults).toEqual([]);
      });
    }

    test("every game of a lesson fits it, with the way on", async ({ page }) => {
      const faults = [];
      for (const [path, moves] of Object.entries(LESSONS)) {
        await page.goto("about:blank");
        await openApp(page, path);
        faults.push(...(await faultsOf(page, path, moves)));
        await expect(page.locator(".beat-next:visible"), path).toBeInViewport({ ratio: 1 });
      }
      expect(faults).toEqual([]);
    });

    test("the sandbox's tabs leave a game its room in every language", async ({ page }) => {
      const faults = [];
      for (const language of translations) {
        await openApp(page, `${language}/index.html?puzzle=coins&mode=invent`);
        faults.push(...(await faultsOf(page, language, [0])));
        const [tabs, figure] = await Promise.all(
          [".sandbox > .sandbox-switch", ".puzzle"].map((it) => page.locator(it).boundingBox()),
        );
        expect(tabs.y + tabs.height, language).toBeLessThanOrEqual(figure.y);
      }
      expect(faults).toEqual([]);
    });

    test("the stacks stay where they are while they are tapped", async ({ page }) => {
      for (const mode of ["try", "invent"]) {
        await openApp(page, `index.html?puzzle=coins&mode=${mode}`);
        const stack = (number) => page.locator(".touchable").nth(2 * (number - 1));
        const before = await stack(10).boundingBox();
        for (const number of [10, 10, 1, 2, 2, 9]) {
          await stack(number).click();
          expect(Math.abs((await stack(10).boundingBox()).x - before.x), mode).toBeLessThan(before.width / 4);
        }
      }
    });

    test("the rule's first line is in sight with its chart, and its last can be reached", async ({ page }) => {
      for (const path of ["index.html?puzzle=hats&mode=invent", "hats.html#invent"]) {
        await openApp(page, path);
        await expect(page.getByRole("combobox", { name: "Line 1: what to say" })).toBeInViewport({ ratio: 1 });
        for (const name of LINES) await button(page, name).click();
        await page.getByRole("combobox", { name: "Line 4: what to say" }).scrollIntoViewIfNeeded();
        for (const name of ["stage", "caption"]) await expect(part(page, name)).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}

test("a long log shows its newest row, and Enter in a field weighs without sending the page's form", async ({
  page,
  host,
}) => {
  await host('<form action="sent.html"><coins-puzzle mode="try" style="height: 700px"></coins-puzzle></form>');
  for (let coins = 1; coins <= 8; coins++) {
    await coinsFrom(page, 1).fill(String(coins));
    await page.keyboard.press("Enter");
  }
  const rows = page.getByRole("listitem");
  await expect(rows).toHaveCount(8);
  await expect(rows.last()).toBeInViewport({ ratio: 0.99 });
  await expect(rows.first()).not.toBeInViewport();
  expect(page.url()).toContain("host.html");
});

test("a keyboard that takes a tablet's height leaves the field that called for it", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 900 });
  await openApp(page, "index.html?puzzle=coins&mode=try");
  await coinsFrom(page, 2).click();
  await page.setViewportSize({ width: 768, height: 420 });
  await expect(page.locator(".puzzle")).toHaveAttribute("data-fit", "beside");
  await page.keyboard.type("3\n");
  await expect(part(page, "caption")).toContainText("The scale reads 30 g.");
});

test("every menu has text that an iPhone does not zoom in on", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  for (const query of ["puzzle=hats", "puzzle=coins&mode=invent"]) {
    await openApp(page, `index.html?${query}`);
    if (query.includes("invent")) await showKeys(page);
    await button(page, "More").click();
    await expect(page.locator(".puzzle select").last()).toBeVisible();
    const sizes = await page.locator("select").evaluateAll((menus) => menus.map((it) => getComputedStyle(it).fontSize));
    expect(Math.min(...sizes.map(Number.parseFloat)), query).toBeGreaterThanOrEqual(16);
  }
});
