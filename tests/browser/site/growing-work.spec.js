// The sandbox and the lessons with a real history, storage and second tab. tests/native/workspace has the rules in full.

import { button, coinsFrom, loadPan, part, typedRule } from "../support/figure.js";
import { doneParts, fromMenu } from "../support/lesson.js";
import { press } from "../support/share.js";
import { expectQuery, goTo, openApp, reloadApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

const PARITY = "if seen blue + heard blue is even say blue; say red";

const stars = (page) => page.getByText("Reached", { exact: true }).filter({ visible: true });
const weighings = (page) => page.locator(".puzzle ol").getByRole("listitem");
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

async function win(page) {
  await typedRule(page).fill(PARITY);
  await expect(stars(page)).toHaveCount(3);
}

test("Back past a bad rule writes nothing, and Invent then has the winning one", async ({ page }) => {
  await openApp(page, "index.html?puzzle=hats&prisoners=6");
  await press(page, "Invent");
  await typedRule(page).fill("say last");
  await press(page, "Watch its worst case", "Back");
  await win(page);
  await expect(page).toHaveURL(/rule=if/);
  const before = await stored(page);
  await page.goBack();
  await page.goBack();
  await expect(typedRule(page)).toHaveValue("say last");
  await reloadApp(page);
  await page.goBack();
  await expectQuery(page, "puzzle=hats&prisoners=6");
  expect(await stored(page)).toBe(before);
  await press(page, "Invent");
  await expect(typedRule(page)).toHaveValue(PARITY);
});

test("a plan for the balance stays out of Watch, and is there after the home page", async ({ page }) => {
  await openApp(page, "index.html?puzzle=balance&mode=invent");
  for (const coin of [0, 1]) await page.locator(".touchable").nth(coin).click();
  await expect(page).toHaveURL(/weigh=/);
  const plan = new URL(page.url()).search.slice(1);
  await press(page, "Watch");
  await expectQuery(page, "puzzle=balance");
  await goTo(page, "Sandbox");
  await press(page.getByRole("banner"), "Balance");
  await press(page, "Invent");
  await expect.poll(() => page.url().replace("&tone=gentle", "")).toContain(plan);
});

for (const address of ["index.html?puzzle=coins&mode=try", "coins.html#try"]) {
  test(`two browser tabs play one game at ${address}`, async ({ page, context }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) await openApp(tab, address);
    expect(await stored(page)).toBe("{}");
    await coinsFrom(page, 1).fill("2");
    await press(page, "Weigh");
    await expect(weighings(other)).toHaveCount(1);
    await press(other, "Hint");
    await reloadApp(page);
    await expect(weighings(page)).toHaveCount(1);
    await expect(page.locator(".puzzle")).toContainText("Hint 1 of");
  });
}

test("a browser tab that has missed the news catches up as it is pressed", async ({ page, context }) => {
  const other = await context.newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  for (const tab of [page, other]) await openApp(tab, "index.html?puzzle=coins&mode=try");
  await coinsFrom(page, 1).fill("2");
  await press(page, "Weigh");
  await expect.poll(() => stored(other)).toContain("weighing");
  await expect(weighings(other)).toHaveCount(0);
  await press(other, "Hint");
  await expect(weighings(other)).toHaveCount(1);
});

test("Start again clears the stars in both browser tabs, and can be undone after a reload", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await openApp(tab, "index.html?puzzle=hats&mode=invent&prisoners=6");
  await win(page);
  await expect(stars(other)).toHaveCount(3);
  await press(page, "Start again");
  for (const tab of [page, other]) await expect(stars(tab)).toHaveCount(0);
  await reloadApp(page);
  await press(page, "Bring my work back");
  for (const tab of [page, other]) await expect(stars(tab)).toHaveCount(3);
  await expect(button(page, "Start again")).toBeFocused();
});

test("a lesson's Start again reaches its other browser tab, and can be undone", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await openApp(tab, "coins.html#reading");
  await press(page, "Stack 2");
  await openApp(page, "coins.html#one-weighing");
  await loadPan(page, [3]);
  await expect(doneParts(other)).toHaveCount(1);
  await fromMenu(page, "Start again");
  await expect(doneParts(other)).toHaveCount(0);
  await reloadApp(page);
  await press(page, "Bring my work back");
  for (const tab of [page, other]) await expect(doneParts(tab)).toHaveCount(1);
  await openApp(page, "coins.html#one-weighing");
  await expect(coinsFrom(page, 1)).toHaveValue("3");
  await expect(part(page, "caption")).toBeVisible();
});
