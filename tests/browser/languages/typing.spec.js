// Typing in the site's fields, in other languages.

import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

test("a number that could be read two ways is refused in the page's notation, and links stay English", async ({
  page,
}) => {
  await openApp(page, "de/index.html?puzzle=coins");
  const field = page.locator("#option-genuine-weight");
  await field.fill("10.125");
  await field.blur();
  for (const refusal of [".field-error", ".notice .error"]) {
    await expect(page.locator(refusal)).toContainText("10125 oder 10,125");
  }
  await expect(field).toHaveValue("10.125");
  await field.fill("10,125");
  await expect(page).toHaveURL(/genuine-weight=10\.125/);
});

test("unfinished input from an input method is not yet a value", async ({ page, context }) => {
  await openApp(page, "zh/index.html?puzzle=coins&tone=gentle");
  const [field, keyboard] = [page.locator("#option-coins"), await context.newCDPSession(page)];
  await field.focus();
  await keyboard.send("Input.imeSetComposition", { text: "zu gou", selectionStart: 6, selectionEnd: 6 });
  // Longer than the pause after which the figure takes what was typed.
  await page.waitForTimeout(600);
  await expect(field).toHaveValue("zu gou");
  await expect(page.locator(".field-error, .notice")).toHaveCount(0);
  await keyboard.send("Input.insertText", { text: "足够" });
  await expect(page).toHaveURL(/coins=plenty/);
  await expect(field).toHaveValue("足够");
});
