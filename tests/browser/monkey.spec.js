// Random use of every mode and of the sandbox. MONKEY_SEED and MONKEY_ACTIONS (for each test) vary the run.
// A build from `scripts/build --dev` also checks for overflow.

import { writeFile } from "node:fs/promises";
import { describeCrate } from "../../scripts/lib/native.js";
import { button, expectIdle, expectToStep, part, ready, watchWork } from "./support/figure.js";
import { keepToApp, Monkey } from "./support/monkey.js";
import { goTo, openApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

const SEED = process.env.MONKEY_SEED ?? "1";
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 250);

const READER = { click: 14, press: 6, type: 4, choose: 2, drag: 2, resize: 1, changePreferences: 1 };

test.describe.configure({ timeout: 120_000 + 1000 * ACTIONS });

/** Lets a monkey loose, and keeps its log with the test's results. */
async function storm(page, scope, count, weights) {
  const monkey = new Monkey(page, scope, `${SEED} ${test.info().title}`);
  try {
    await monkey.storm(count, weights);
  } finally {
    await writeFile(test.info().outputPath("actions.txt"), monkey.log.join("\n"));
  }
}

for (const { word: puzzle, modes } of (await describeCrate()).puzzles) {
  for (const mode of modes) {
    test(`${puzzle} in ${mode} mode survives a monkey`, async ({ page, host }) => {
      const tag = `${puzzle}-puzzle`;
      const figure = page.locator(tag);
      await watchWork(page);
      await host(`<${tag} mode="${mode}"></${tag}>`);
      await ready(figure);
      await storm(page, tag, ACTIONS, { ...READER, configure: 4, script: 2 });

      await figure.scrollIntoViewIfNeeded();
      await ready(figure);
      await figure.evaluate((element) => element.pause());
      await button(page, "Stop trying").evaluateAll(([stop]) => stop?.click());
      await expectIdle(page);
      // An author's captions are a second part of that name.
      await expect(part(page, "caption").filter({ visible: true }).first()).toBeVisible();

      await figure.evaluate((element) => {
        for (const name of element.getAttributeNames()) element.removeAttribute(name);
        return element.ready;
      });
      await expectToStep(page);
    });
  }

  test(`the sandbox of ${puzzle} survives a monkey`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-write"]);
    await keepToApp(page);
    await openApp(page, `index.html?puzzle=${puzzle}`);
    await storm(page, ".site", ACTIONS / 2, { ...READER, travel: 1, reload: 1 });

    await expect(async () => {
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0, { timeout: 1000 });
    }).toPass();
    await expect(page.locator(".site-failure")).toBeHidden();
    await goTo(page, "Sandbox");
    await expectToStep(page);
  });
}
