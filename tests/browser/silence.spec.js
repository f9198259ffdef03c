// What only a browser can show of the silence: touches on its picture, and the keys that stand in for them.

import { button } from "./support/figure.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 } });

test("a card is crossed out by a tap, and brought back by a key that shows only while it has the focus", async ({
  page,
}) => {
  await page.goto("embed.html?puzzle=silence&mode=try");
  const key = button(page, "red, blue, blue");
  // The three people come first, and this is the fourth card.
  await page.locator(".touchable").nth(6).click();
  await expect(key).toHaveAttribute("aria-pressed", "true");
  await expect(key).toHaveCSS("clip-path", "inset(50%)");
  await key.focus();
  await expect(key).toHaveCSS("clip-path", "none");
  await page.keyboard.press("Enter");
  await expect(key).toHaveAttribute("aria-pressed", "false");
});
