// How to win each beat that has a game or a toy. `use` taps a control, or reaches it by keyboard.

import { expect } from "@playwright/test";
import { BITS_MOVES } from "./bits-moves.js";
import { button, coinsFrom, typedRule } from "./figure.js";

async function type(use, field, text) {
  await use(field);
  await field.page().keyboard.press("ControlOrMeta+A");
  await field.page().keyboard.insertText(text);
}

/** Only a small figure keeps its fields out of sight. */
async function askForKeys(page, use) {
  if (await button(page, "Keyboard").count()) await use(button(page, "Keyboard"));
}

async function loadRisingCounts(page, use, stacks = 10) {
  await askForKeys(page, use);
  for (let stack = 1; stack <= stacks; stack++) await type(use, coinsFrom(page, stack), String(stack));
}

async function loadPans(page, use, weighing) {
  const [left, right] = weighing.split(" v ");
  await type(use, page.getByRole("textbox", { name: "left pan" }), left);
  await type(use, page.getByRole("textbox", { name: "right pan" }), right);
}

/** Wins a level of the balance with a plan that suits any result, and accuses the one coin that keeps a mark. */
const weighAndAccuse = (plan) => async (page, use) => {
  await askForKeys(page, use);
  for (const weighing of plan.split("; ")) {
    await loadPans(page, use, weighing);
    await use(button(page, "Weigh"));
  }
  const [, way, coin] = (await page.locator(".game .stage").ariaSnapshot()).match(/May be (heavy|light): (\d+)\./);
  await use(button(page, "Accuse…"));
  await type(use, page.getByRole("textbox", { name: "fake coin" }), `${coin} ${way}`);
  await use(button(page, "Accuse"));
};

const planAhead = (plan) => async (page, use) => {
  await askForKeys(page, use);
  for (const [index, weighing] of plan.split("; ").entries()) {
    await use(page.locator(".balance-weighings button").nth(index));
    await loadPans(page, use, weighing);
  }
};

const [NINE, TWELVE] = ["1-3 v 4-6; 1 4 7 v 2 5 8", "1-4 v 5-8; 1-3 5 v 4 9-11; 1 6 9 12 v 2 5 7 10"];

export const card = (page, second, third) =>
  page.getByRole("button", { name: new RegExp(`hat is ${second} and No\\..3’s hat is ${third}`) });

const WAIT = ["I don’t know", "Next round"];

function answering(...names) {
  return async (page, use) => {
    for (const name of names) {
      await expect(button(page, name)).toBeEnabled();
      await use(button(page, name));
    }
  };
}

/** By lesson and beat. The walks fail on a game that is missing here. */
export const MOVES = {
  "hats try": (page, use) => use(button(page, "Red")),
  async "hats three"(page, use) {
    await expect(page.locator(".code-verdict")).toContainText(/No\..2 is stuck/);
    await use(card(page, "red", "red"));
    await expect(page.locator(".code-verdict")).toContainText(/now calls “blue”.*stuck/);
    await use(card(page, "blue", "blue"));
  },
  async "hats invent"(page, use) {
    await askForKeys(page, use);
    await type(use, typedRule(page), "if me is odd say next; say last");
  },
  async "coins try"(page, use) {
    await loadRisingCounts(page, use);
    await use(button(page, "Weigh"));
    const stack = (await page.locator(".game-result").textContent()).match(/\d+/)[0] - 550;
    await use(button(page, "Accuse…"));
    await use(page.locator(".coin-stacks button").nth(stack - 1));
    await use(page.getByRole("button", { name: /^Accuse/ }));
  },
  "coins one-weighing": (page, use) => loadRisingCounts(page, use, 5),
  "coins invent": loadRisingCounts,
  "balance three": weighAndAccuse("1 v 2"),
  "balance nine": weighAndAccuse(NINE),
  "balance eight": weighAndAccuse(NINE),
  "balance twenty-seven": weighAndAccuse(
    "1-9 v 10-18; 1-3 10-12 19-21 v 4-6 13-15 22-24; 1 4 7 10 13 16 19 22 25 v 2 5 8 11 14 17 20 23 26",
  ),
  "balance three-either": weighAndAccuse("1 v 2; 1 v 3"),
  "balance four": weighAndAccuse("1 2 v 0 3; 1 4 v 0 2"),
  "balance twelve": weighAndAccuse(TWELVE),
  "balance spare": weighAndAccuse("1-4 13 v 0 5-8; 0-3 5 v 4 9-11 13; 0 1 6 9 12 v 2 5 7 10 13"),
  "balance plan-nine": planAhead(NINE),
  "balance plan-twelve": planAhead(TWELVE),
  ...BITS_MOVES,
  "silence seeing": answering("Red"),
  "silence two": answering("Red"),
  "silence first-answer": answering("red, blue, blue"),
  "silence second-answer": answering("red, red, blue", "blue, red, blue"),
  "silence wise-men": answering("Red"),
  "silence wall": answering("Blue"),
  "silence together": answering(...WAIT, ...WAIT, "Red"),
  "silence muddy": answering(...WAIT, "Brown"),
};
