// How to win each beat that has a game or a toy. `use` taps a control, or reaches it by keyboard.

import { expect } from "@playwright/test";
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

export const card = (page, second, third) =>
  page.getByRole("button", { name: new RegExp(`hat is ${second} and No\\..3’s hat is ${third}`) });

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
};
