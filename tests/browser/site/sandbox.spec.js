// The sandbox: its controls, its link and the Back button.

import { button, part, slider } from "../support/figure.js";
import { expectQuery, openApp, unfold } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 1280, height: 720 } });

const open = (page, query) => openApp(page, `index.html?${query}`);
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const entries = (page) => page.evaluate(() => history.length);

test("a link opens paused on its step, in sight, and keys work at once", async ({ page }) => {
  for (const puzzle of ["hats", "coins"]) {
    await open(page, `puzzle=${puzzle}&step=2`);
    await expect(button(page, "Play")).toBeVisible();
    await expect(button(page, "Next step")).toBeInViewport({ ratio: 1 });
    const before = await entries(page);
    await page.keyboard.press("ArrowRight");
    await expectQuery(page, `puzzle=${puzzle}&step=3`);
    expect(await entries(page)).toBe(before);
  }
});

test("every option has a control", async ({ page }) => {
  await open(page, "puzzle=hats");
  const offered = async () => {
    await unfold(page);
    return page.locator("[data-option]").evaluateAll((all) => all.map((one) => one.dataset.option));
  };
  const found = await offered();
  await button(page, "Coins").click();
  await expect(field(page, "Stacks")).toBeVisible();
  const known = (await page.locator("html").getAttribute("data-options")).split(" ");
  // The page's own menu sets `lang`.
  await expect(page.locator(".language-menu")).toBeVisible();
  expect(new Set([...found, ...(await offered()), "colours", "lang"])).toEqual(new Set(known));
});

test("each change is one step Back, however it was typed", async ({ page }) => {
  await open(page, "puzzle=hats&step=3");
  await field(page, "Prisoners").press("1");
  await expectQuery(page, "puzzle=hats&prisoners=1");
  await field(page, "Prisoners").press("2");
  await expectQuery(page, "puzzle=hats&prisoners=12");
  await button(page, "Pairs").click();
  await button(page, "Green").click();
  await expectQuery(page, "puzzle=hats&plan=pairs&prisoners=12&colors=red,blue,green");
  await page.goBack();
  await page.goBack();
  await expect(button(page, "Parity")).toHaveAttribute("aria-pressed", "true");
  await expect(field(page, "Prisoners")).toHaveValue("12");
  await page.goBack();
  await expect(field(page, "Prisoners")).toHaveValue("");
  await expect(slider(page)).toHaveValue("3");
  await page.goForward();
  await expect(part(page, "caption")).toContainText("12 prisoners");
});

test("a stepper goes on from a count however it was typed", async ({ page }) => {
  await open(page, "puzzle=hats");
  for (const [typed, next] of Object.entries({ "12 prisoners": "13", "1,000": "1001" })) {
    await field(page, "Prisoners").fill(typed);
    await page.locator("[data-option=prisoners] .field-stepper button").last().click();
    await expect(field(page, "Prisoners")).toHaveValue(next);
  }
});

test("bad input is named in the figure and marked, and the rest stays", async ({ page }) => {
  await open(page, "puzzle=coins&stacks=11&fake-weight=9");
  await field(page, "Coins in each").fill("<b>lots");
  await expect(part(page, "error")).toContainText('coins="<b>lots"');
  await expect(field(page, "Coins in each")).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, "Coins in each")).toHaveAccessibleDescription(/1 to 1,000,000/);
  await expect(field(page, "Coins in each")).toHaveValue("<b>lots");
  await field(page, "Coins in each").fill("1,000");
  await expect(part(page, "caption")).toContainText("11 stacks hold 1,000 coins");
  await expectQuery(page, "puzzle=coins&stacks=11&coins=1,000&fake-weight=9");
});

test("a refused option in a link is brought into view, even the other puzzle's", async ({ page }) => {
  await open(page, "puzzle=hats&fake-stacks=3");
  await field(page, "Which are fake").fill("");
  await expect(part(page, "stage")).toBeVisible();
  await expect(field(page, "Which are fake")).toBeFocused();
});

test("what a choice contradicts is set aside and can be put back", async ({ page }) => {
  await open(page, "puzzle=hats&rule=say+next");
  await unfold(page);
  await button(page, "Pairs").click();
  await expectQuery(page, "puzzle=hats&plan=pairs");
  await expect(page.getByText("“Your own rule” did not fit")).toBeVisible();
  await button(page, "Put back “say next”").click();
  await expectQuery(page, "puzzle=hats&rule=say+next");
  await expect(field(page, "Your own rule")).toBeFocused();
  await button(page, "Coins").click();
  await expectQuery(page, "puzzle=coins");
  await button(page, "Hats").click();
  await expectQuery(page, "puzzle=hats&rule=say+next");
});

test("the slider and the picture both change the deal", async ({ page }) => {
  await open(page, "puzzle=hats&prisoners=4");
  await page.getByRole("slider", { name: "Blue hats" }).press("End");
  await expectQuery(page, "puzzle=hats&prisoners=4&hats=1111");
  await page.locator(".touchable").first().click();
  await expect.poll(() => page.url()).toMatch(/hats=(?!1111)\d{4}|slips=\d/);
  await page.goBack();
  await expect(page.getByRole("slider", { name: "Blue hats" })).toHaveValue("4");
  await open(page, "puzzle=coins");
  await page.locator(".touchable").nth(2).click();
  await expectQuery(page, "puzzle=coins&fake-stacks=3");
});

test("every preset draws, and the menu follows the options", async ({ page }) => {
  const menu = page.getByLabel("Well-known versions");
  for (const puzzle of ["hats", "coins"]) {
    await open(page, `puzzle=${puzzle}`);
    for (const label of (await menu.locator("option").allTextContents()).reverse()) {
      await menu.selectOption({ label });
      await expect(part(page, "stage")).toBeVisible();
      await expect(menu.locator(":checked")).toHaveText(label);
    }
  }
  await button(page, "One stack more").click();
  await expect(menu.locator(":checked")).toHaveText("Eleven stacks");
});

test("the form keeps a game's answer back until asked", async ({ page }) => {
  const cases = {
    "puzzle=hats&mode=try&hats=0110": "hats",
    "puzzle=coins&mode=try&fake-stacks=7": "fake-stacks",
    "puzzle=coins&mode=invent": "fake-stacks",
  };
  for (const [query, option] of Object.entries(cases)) {
    await open(page, query);
    await unfold(page);
    await expect(page.locator(`[data-option=${option}], .field-range`)).toHaveCount(0);
    await button(page, "Show settings that give the answer away").click();
    await expect(page.locator(`[data-option=${option}]`)).toHaveCount(1);
  }
});

test("a setting that would do nothing is absent", async ({ page }) => {
  const idle = ["plan", "hats", "slips", "counted", "step"].map((name) => `[data-option=${name}]`).join();
  for (const query of ["hats&mode=compare", "hats&mode=invent", "coins&mode=compare", "coins&mode=invent"]) {
    await open(page, `puzzle=${query}`);
    await unfold(page);
    await button(page, "Show settings that give the answer away").evaluateAll(([show]) => show?.click());
    await expect(page.locator("[data-option=seed]")).toHaveCount(1);
    await expect(page.locator(`${idle}, .field-range`)).toHaveCount(0);
  }
});

test("a held key survives a history that throws, and the copied link is right", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    history.replaceState = history.pushState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await open(page, "puzzle=hats");
  await button(page, "Pairs").click();
  for (let step = 0; step < 100; step++) await page.keyboard.down("ArrowRight");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Copy link").click();
  await expect.poll(copied).toBe(`${site.url}index.html?puzzle=hats&plan=pairs&tone=gentle&step=100`);
  for (const name of ["Share", "Embed", "Copy embed code"]) await button(page, name).click();
  await expect.poll(copied).toMatch(/<hats-puzzle plan="pairs" step="100"/);
});

test("the header holds every puzzle once, in one row on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "puzzle=hats&mode=invent");
  await expect(page.getByText("Coins", { exact: true })).toHaveCount(1);
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
  await button(page.getByRole("banner"), "Bits").click();
  await expectQuery(page, "puzzle=bits");
});

test("a step just before leaving is written to the entry that is left", async ({ page }) => {
  await open(page, "puzzle=hats");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("main").getByRole("link", { name: "Worksheet" }).dispatchEvent("click");
  await expect(page).toHaveURL(/worksheet\.html/);
  await page.goBack();
  await expect(slider(page)).toHaveValue("2");
});

test("a step that is not yet drawn is written to the entry before a link is followed", async ({ page }) => {
  await open(page, "puzzle=hats");
  await page.keyboard.press("ArrowRight");
  const link = page.getByRole("main").getByRole("link", { name: "Worksheet" });
  const left = await link.evaluate((link) => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    link.click();
    return location.search;
  });
  expect(left).toBe("?puzzle=hats&step=2");
});

test("a clicker keeps stepping whichever setting has the focus", async ({ page }) => {
  await open(page, "puzzle=hats");
  const settings = [
    button(page, "Parity"),
    page.getByLabel("Well-known versions"),
    field(page, "Prisoners"),
    page.getByRole("slider", { name: "Blue hats" }),
  ];
  for (const [index, setting] of settings.entries()) {
    await setting.press("PageDown");
    await expectQuery(page, `puzzle=hats&step=${index + 1}`);
  }
});

test("while a refusal speaks of options, the fields show their names", async ({ page }) => {
  await open(page, "puzzle=coins");
  const name = page.locator("[data-option=genuine-weight]").getByText("genuine-weight", { exact: true });
  await expect(name).toBeHidden();
  await field(page, "Fake weighs").fill("10");
  await expect(field(page, "Fake weighs")).toHaveAccessibleDescription(/genuine-weight/);
  await expect(name).toBeVisible();
});
