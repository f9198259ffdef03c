// The bits, in each place where they can be shown.

import { expectAccessible } from "./support/axe.js";
import { button, expectToStep, part, ready, recordEvents } from "./support/figure.js";
import { fromMenu, showBeat } from "./support/lesson.js";
import { embedCode, press } from "./support/share.js";
import { appStarted, expectQuery, openApp, reloadApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

const head = '<script defer src="bits.js"></script>';
const caption = (page) => part(page, "caption");

function scriptsFetched(page) {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+\.js$/) ?? [])));
  return fetched;
}

test.describe("without motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("bits.js runs alone, and solves every single and double flip", async ({ page, host }) => {
    const fetched = scriptsFetched(page);
    await host("<bits-puzzle></bits-puzzle>", { head });
    await expectToStep(page);
    const recovered = await page.evaluate(async () => {
      const found = [];
      for (let one = 1; one <= 31; one++) {
        for (let other = one; other <= 31; other++) {
          const flips = new Set([one, other]);
          const report = await HatsAndCoins.solve({ puzzle: "bits", bits: "10".repeat(13), flips });
          if (report.recovered) found.push([...flips]);
        }
      }
      return found;
    });
    expect(recovered).toEqual(Array.from({ length: 31 }, (_, index) => [index + 1]));
    expect(fetched).toEqual(["bits.js"]);
  });

  test("another script loads bits.js only for a figure of the bits", async ({ page, host }) => {
    const fetched = scriptsFetched(page);
    await host('<hats-puzzle bits="64" flips="2"></hats-puzzle>', { head: head.replace("bits", "hats-watch") });
    await expectToStep(page);
    expect(fetched).toEqual(["hats-watch.js"]);
    await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", '<bits-puzzle bits="11"></bits-puzzle>'));
    await expect(caption(page.locator("bits-puzzle"))).toContainText("A message of 2 bits");
    expect(fetched).toEqual(["hats-watch.js", "bits.js"]);
  });

  test("the iframe and the snippet take bits.js", async ({ page }) => {
    const fetched = scriptsFetched(page);
    await page.goto("embed.html?plan=parity&erased=3&step=3&puzzle=bits");
    await expect(caption(page)).toContainText("So it is 1.");
    expect(fetched).toEqual(["embed.js", "bits.js"]);
    expect(await embedCode(page, "puzzle=bits&flips=5")).toMatch(/bits\.js"><\/script>\n<bits-puzzle flips="5">/);
  });

  test("in the sandbox, a touch changes the message and the noise", async ({ page }) => {
    await openApp(page, "index.html?puzzle=bits&tone=gentle");
    await page.locator(".touchable").nth(1).click();
    await expectQuery(page, "puzzle=bits&bits=1111&tone=gentle");
    await page.getByRole("slider", { name: "Step" }).fill("4");
    await page.locator(".touchable").nth(2).click();
    await expectQuery(page, "puzzle=bits&bits=1111&flips=3,6&tone=gentle&step=4");
    await press(page, "Hats", "Bits");
    await expect(caption(page)).toContainText("Noise flips 2 of them.");
  });

  test("a link to a screen that has moved leads on to it, with its answer, and Back skips it", async ({ page }) => {
    await openApp(page, "hats.html#end");
    const work = "format=2&time=1&work=&work.repair=&work.repair.pressed=2&work.repair.done=1";
    await page.evaluate((it) => localStorage.setItem("hats-and-coins/coins.html?", it), work);
    await page.goto("coins.html#repair");
    await expect(page).toHaveURL(/bits\.html#repair$/);
    await appStarted(page);
    await expect(button(page, "Bit 6")).toHaveAttribute("aria-pressed", "true");
    await fromMenu(page, "Start again");
    await showBeat(page, "repair");
    await expect(button(page, "Bit 6")).toHaveAttribute("aria-pressed", "false");
    await page.goto("hats.html?alone#parity-bit");
    await expect(page).toHaveURL(/bits\.html\?alone#lost-bit$/);
    await page.goBack();
    await expect(page).toHaveURL(/bits\.html#repair$/);
  });

  test("the buttons of the lesson's toys lie over what they flip", async ({ page }) => {
    for (const id of ["trick", "three-checks"]) {
      await openApp(page, `bits.html#${id}`);
      const faults = await page.locator(".bit-picture").evaluate((picture) => {
        const middles = (selector) =>
          [...picture.querySelectorAll(selector)]
            .map((one) => one.getBoundingClientRect())
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
        const digits = middles("text[font-size='26']");
        return middles("button").filter(([x, y], index) => Math.hypot(x - digits[index][0], y - digits[index][1]) > 6);
      });
      expect(faults, id).toEqual([]);
    }
  });

  test("a game in the app outlasts a reload", async ({ page }) => {
    await openApp(page, "index.html?puzzle=bits&mode=try");
    await page.locator(".touchable").nth(2).click();
    await press(page, "Bit 5");
    await reloadApp(page);
    await press(page, "Send");
    await expect(caption(page)).toContainText("You fooled the receiver! Bits 3 and 5 flipped.");
  });

  test("the keyboard plays a whole game without losing the focus, and every round passes axe", async ({
    page,
    host,
  }) => {
    await recordEvents(page);
    await host('<main><h1>Post</h1><bits-puzzle mode="try" flips="none"></bits-puzzle></main>', { head });
    await ready(page.locator("bits-puzzle"));
    await button(page, "Send").focus();
    for (const name of ["Be the receiver", "Weigh check 1", "Weigh check 2", "Weigh check 4", "Mend nothing"]) {
      await page.keyboard.press("Enter");
      await expect(button(page, name)).toBeFocused();
      await expectAccessible(page);
    }
    await page.keyboard.press("Enter");
    await expect(button(page, "Play again")).toBeFocused();
    const detail = { puzzle: "bits", mode: "try", answer: "none", correct: true, hints: 0 };
    expect(await page.evaluate(() => window.events)).toEqual([{ type: "puzzle-answer", detail }]);
  });
});

test("the verdict waits for the picture", async ({ page, host }) => {
  await page.clock.install();
  await host('<bits-puzzle mode="try"></bits-puzzle>', { head });
  await press(page, "Bit 3");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Send");
  await page.clock.runFor(300);
  const verdict = caption(page).getByText("The receiver beat you!");
  await expect(verdict).toBeHidden();
  await page.clock.runFor(2000);
  await expect(verdict).toBeVisible();
});
