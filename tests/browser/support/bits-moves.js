// How to win the toys of the bits' lesson, from nothing but the names of their buttons.

import { expect } from "@playwright/test";
import { button } from "./figure.js";

const places = (page) => page.locator(".bit-picture button");
const ones = (page) => places(page).evaluateAll((all) => all.map((one) => one.ariaLabel.endsWith("1")));

/** Each check, as the places that it watches, from 0. Its check bit comes last. */
const FIVE = [0, 1, 2, 3, 4];
const ROWS = FIVE.map((row) => FIVE.map((column) => 5 * row + column));
const COLUMNS = FIVE.map((column) => FIVE.map((row) => 5 * row + column));
const CIRCLES = [1, 2, 4].map((check) => [7, 6, 5, 4, 3, 2, 1].filter((it) => it & check).map((it) => it - 1));

const isOdd = (word, check) => check.filter((place) => word[place]).length % 2 === 1;

const tap = (place) => (page, use) => use(places(page).nth(place));

const lay = (checks) => async (page, use) => {
  for (const check of checks) {
    const [last, wantsOne] = [places(page).nth(check.at(-1)), isOdd(await ones(page), check)];
    for (const bit of wantsOne ? [0, 1] : [0]) {
      await use(last);
      await expect(last).toHaveAccessibleName(new RegExp(`${bit}$`));
    }
  }
};

const find = (checks) => async (page, use) => {
  const word = await ones(page);
  const flipped = word.findIndex((_, place) => checks.every((check) => check.includes(place) === isOdd(word, check)));
  await tap(flipped)(page, use);
};

async function flipUnseen(page, use) {
  await tap(7)(page, use);
  await use(button(page, "Ready"));
}

export const BITS_MOVES = {
  "bits trick": flipUnseen,
  "bits cross": tap(2),
  "bits lay": lay([...ROWS.slice(0, 4), ...COLUMNS]),
  "bits find": find([...ROWS, ...COLUMNS]),
  async "bits perform"(page, use) {
    await flipUnseen(page, use);
    await expect(page.locator(".bit-foot")).toContainText("Magician:");
    await find([...ROWS, ...COLUMNS])(page, use);
  },
  "bits one-check": tap(0),
  "bits two-checks": tap(2),
  "bits three-checks": tap(4),
  "bits encode": lay(CIRCLES),
  "bits mend": find(CIRCLES),
  async "bits longer"(page, use) {
    let position = 0;
    for (const check of [1, 2, 4, 8]) {
      await use(button(page, `Weigh check ${check}`));
      const caption = page.locator(".caption", { hasText: `Check ${check} reads` });
      position += /reads odd/.test(await caption.textContent()) ? check : 0;
    }
    while (!(await button(page, `Bit ${position}`).count())) await use(button(page, "Later bits"));
    await use(button(page, `Bit ${position}`));
    await use(button(page, `Mend bit ${position}`));
  },
};
