// What is shown, shared, printed and announced is true, and one gesture is one action.

import {
  button,
  coinsFrom,
  frames,
  installSlowClock,
  loadPan,
  part,
  ready,
  slider,
  typedRule,
} from "./support/figure.js";
import { download, field, openShare, press } from "./support/share.js";
import { expectQuery, openApp, reloadApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const ONE_TO_TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const caption = (scope) => part(scope, "caption");
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The page is redrawn between the clicks, as it is between a person's. */
async function doubleClick(scope, name) {
  const control = button(scope, name);
  const page = control.page();
  await control.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await frames(page, 6);
  }
}

test("there is no verdict while a count is refused", async ({ page }) => {
  await openApp(page, "index.html?puzzle=coins&mode=invent");
  await press(page, "Goal 3: 10 stacks using 45 coins");
  await loadPan(page, ONE_TO_TEN);
  for (const next of [() => button(page, "Watch my plan").click({ force: true }), () => reloadApp(page)]) {
    await next();
    await expect(caption(page)).toContainText(/You cannot take that from stack.10/);
    await expect(coinsFrom(page, 10)).toHaveValue("10");
    await expect(button(page, "Watch my plan")).toBeDisabled();
    await expect(page.locator(".puzzle")).not.toContainText(/Goal reached|told apart/);
  }
  await coinsFrom(page, 10).fill("0");
  await expect(caption(page)).toContainText("Goal reached!");
});

test("a question stays a question in a link, a reload and a picture", async ({ page, site }) => {
  const question = /The signal meant odd\. What is No\..5’s hat\?$/;
  await openApp(page, "index.html?puzzle=hats&reasoning=ask&step=4");
  await press(page, "Next step", "Copy link");
  await expect
    .poll(() => copied(page))
    .toBe(`${site.url}index.html?puzzle=hats&reasoning=ask&tone=gentle&step=5-question`);
  await reloadApp(page);
  await expect(caption(page)).toHaveText(question);

  const panel = await openShare(page, await copied(page));
  await expect(caption(panel)).toHaveText(question);
  await press(panel, "Picture");
  const picture = String((await download(panel, "Download SVG")).content);
  expect(picture).toContain("What is No.");
  expect(picture).not.toContain("goes free");

  await openApp(page, "index.html?puzzle=hats&reasoning=ask&step=5");
  await expect(caption(page)).toContainText("goes free");
});

test("This moment is the step in the preview, and a GIF cannot run past the end", async ({ page, site }) => {
  const panel = await openShare(page, "puzzle=hats&prisoners=10&step=4", "This moment");
  await press(panel, "Next step", "Next step", "Copy link");
  await expect(slider(panel)).toHaveValue("6");
  await expect.poll(() => copied(page)).toBe(`${site.url}index.html?puzzle=hats&prisoners=10&tone=gentle&step=6`);

  await press(panel, "GIF");
  await field(panel, "To step").fill("60");
  await field(panel, "From step").fill("50");
  await expect(panel.getByText("There is no step 50. Use a step from 0 to 11.")).toBeVisible();
  await expect(button(panel, "Make GIF")).toBeHidden();
});

test("a copy that is of no use to others says so, and so does a worksheet that cannot be printed", async ({ page }) => {
  for (const [query, warning] of Object.entries({
    "puzzle=coins&stacks=0": /^Copied, but take care\..*readers would see only a message/,
    "puzzle=coins": /^Copied, but take care\. This points at localhost/,
  })) {
    await openApp(page, `index.html?${query}`);
    await press(page, "Copy link");
    await expect(page.getByText(warning)).toBeVisible();
  }

  await openApp(page, "worksheet.html");
  await page.getByLabel("Versions").fill("41");
  await expect(button(page, "Print")).toBeDisabled();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText('versions="41" won’t work')).toBeVisible();
});

test("Compare offers no deal or plan to choose, even after a visit", async ({ page }) => {
  await openApp(page, "index.html?puzzle=hats&prisoners=6");
  const idle = page.getByRole("slider", { name: "Blue hats" }).or(button(page, "Pairs"));
  await expect(idle).toHaveCount(2);
  for (const name of ["Compare", "Worst case: Pairs", "Back"]) {
    await press(page, name);
    await expect(idle).toHaveCount(0);
  }
  await expectQuery(page, "puzzle=hats&mode=compare&prisoners=6");
});

test("the tally names the real cause", async ({ page, host }) => {
  await host(`<hats-puzzle hats="011001" slips="1" step="end"></hats-puzzle>
    <hats-puzzle mode="invent" prisoners="4" rule="say red"></hats-puzzle>`);
  const [slip, worst] = await page.locator("hats-puzzle").all();
  await expect(caption(slip)).toContainText(/No\..1 slipped up\. That misled 2 others\..*Without the slip/);
  await press(worst, "Watch its worst case", "More", "Go to end");
  await expect(caption(worst)).toContainText("The plan left 3 more to chance");
  await expect(caption(worst)).not.toContainText("unlucky");
});

test("the plan can be stepped through from a game that has no controls", async ({ page, host }) => {
  await host('<coins-puzzle mode="try" controls="none"></coins-puzzle>');
  await press(page, "Show me", "Watch the plan", "Next step");
  await expect(slider(page)).toHaveValue("1");
  await expect(caption(page)).toContainText("Take");
});

test.describe("a setup that is still being solved", () => {
  const STORY = "10,000 stacks hold";

  test.beforeEach(({ page }) => installSlowClock(page));

  test("is printed as its figure by a script's print()", async ({ page, host }) => {
    await host('<coins-puzzle plan="one-by-one"></coins-puzzle>');
    const figure = page.locator("coins-puzzle");
    await ready(figure);
    await page.emulateMedia({ media: "print" });
    const [before, printed] = await figure.evaluate(async (element) => {
      const leaves = () => [...element.shadowRoot.querySelectorAll(":not(:has(*))")];
      const words = () => leaves().flatMap((one) => (one.checkVisibility() ? one.textContent : []));
      window.slow = true;
      element.setAttribute("stacks", "10000");
      await new Promise((read) => setTimeout(read));
      window.slow = false;
      const seen = [words().join(" ")];
      addEventListener("beforeprint", () => seen.push(words().join(" ")));
      print();
      return seen;
    });
    expect(before).toContain("Working it out…");
    expect(printed).toContain(STORY);
    expect(printed).not.toContain("Working it out…");
    await expect(caption(figure)).toContainText(STORY);
    await expect(figure.locator(".shell-stand-in")).toBeHidden();
  });

  test("is printed as its figure in the app, and announced as its figure", async ({ page }) => {
    await openApp(page, "index.html?puzzle=coins&stacks=10000&plan=one-by-one");
    const figure = page.locator(".puzzle");
    /** Deals anew, and gives the figure's text, and then that of the picture to print after the events. */
    const deal = (...events) =>
      button(page, "Shuffle").evaluate(async (control, names) => {
        const sheet = control.closest(".puzzle");
        // No task runs meanwhile, just as none runs between the browser's `beforeprint` and its printing.
        const text = async () => {
          for (let turns = 0; turns < 20; turns++) await null;
          return sheet.textContent;
        };
        window.slow = true;
        control.click();
        const before = await text();
        window.slow = false;
        for (const name of names) dispatchEvent(new Event(name));
        return [before, document.querySelector(".figure-print")?.textContent];
      }, events);

    await expect(caption(figure)).toContainText(STORY);
    await figure.getByRole("status").evaluate((region) => {
      window.spoken = [];
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => window.spoken.push(region.textContent)).observe(region, changes);
    });
    await press(page, "More");
    expect((await deal())[0]).toContain("Working it out…");
    await expect.poll(() => page.evaluate(() => window.spoken)).toEqual([expect.stringContaining(STORY)]);

    await press(page, "More");
    const [before, printed] = await deal("beforeprint");
    expect(before).toContain("Working it out…");
    expect(printed).toContain(STORY);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".figure-print > svg")).toBeVisible();
    await expect(figure).toBeHidden();
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(caption(figure)).toBeVisible();
  });
});

test("a double click is one action", async ({ page }) => {
  await page.goto("embed.html?puzzle=coins&mode=try");
  await doubleClick(page, "Accuse…");
  await expect(caption(page)).toContainText("Pick the fake stack.");
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
  await press(page, "Stack 3", "Weigh more");
  await doubleClick(page, "Accuse…");
  await expect(button(page, "Weigh more")).toBeVisible();
  await expect(caption(page)).not.toContainText("Not proven");

  await page.goto("embed.html?puzzle=hats&mode=compare&prisoners=6");
  await doubleClick(page, "Try 10,000 times");
  await expect(caption(page)).toContainText("Gold shows 10,000 random lines");

  await page.goto(`embed.html?puzzle=coins&mode=invent&take=${ONE_TO_TEN}`);
  await doubleClick(page, "Next goal");
  await expect(button(page, "Goal 2: 11 stacks")).toHaveAttribute("aria-pressed", "true");
  await expect(caption(page)).toContainText("11 stacks");

  const panel = await openShare(page, "puzzle=hats&prisoners=2", "GIF");
  await doubleClick(panel, "Make GIF");
  await expect(button(panel, "Download GIF")).toBeVisible({ timeout: 60_000 });
});

test("a double click on Copy link does not land on Start again when its warning appears", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openApp(page, "index.html?puzzle=coins&mode=invent&stacks=3&take=1,2,3");
  await doubleClick(page, "Copy link");
  await button(page, "Keyboard").click();
  await expect(coinsFrom(page, 3)).toHaveValue("3");
  await expect(page.getByText("Copied, but take care.")).toBeVisible();
});

test("arrowing through a closed rule menu and back deletes nothing", async ({ page, host }) => {
  const rule = "if seen blue + heard blue is even and me > 1 say blue\nsay red";
  await host(`<hats-puzzle mode="invent" prisoners="4" rule="${rule}"></hats-puzzle>`);
  await expect(typedRule(page)).toHaveValue(rule);
  const menus = page.getByRole("combobox");
  for (const name of await menus.evaluateAll((all) => all.map((one) => one.ariaLabel))) {
    const menu = page.getByRole("combobox", { name, exact: true });
    const [at, count] = await menu.evaluate(({ selectedIndex, length }) => [selectedIndex, length]);
    await menu.focus();
    const keys = [...Array(count).fill("ArrowDown"), ...Array(count).fill("ArrowUp"), ...Array(at).fill("ArrowDown")];
    for (const key of keys) await page.keyboard.press(key);
    await expect(typedRule(page), name).toHaveValue(rule);
  }
});
