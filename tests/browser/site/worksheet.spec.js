// The worksheet and its answer key.

import { expectAccessible } from "../support/axe.js";
import { button } from "../support/figure.js";
import { appStarted, openApp, pageCount, reloadApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

/** Each version's answers, beside what `solve` says of the deal that its key links to. */
async function keyAndSolver(page, query) {
  await openApp(page, `worksheet.html?${query}&versions=4`);
  await expect(page.locator(".paper-sheet")).toHaveCount(4);
  await page.addScriptTag({ url: "hats-and-coins.js" });
  return page.locator(".paper-key section").evaluateAll((sections) =>
    Promise.all(
      sections.map(async (section) => ({
        answers: [...section.querySelectorAll("li")].map((item) => item.textContent.replaceAll("\u00a0", " ")),
        solved: await HatsAndCoins.solve(Object.fromEntries(new URL(section.querySelector("a").href).searchParams)),
      })),
    ),
  );
}

test("the hats' pictures and answers are the solver's", async ({ page }) => {
  for (const query of ["puzzle=hats", "puzzle=hats&prisoners=10&colors=3&slips=4", "puzzle=hats&plan=count"]) {
    const versions = await keyAndSolver(page, query);
    for (const [index, { answers, solved }] of versions.entries()) {
      const each = (colours, words) => colours.slice(0, 10).map((colour, at) => `No. ${at + 1}${words(colour)}`);
      const picture = page.locator(".paper-sheet").nth(index).getByRole("img").first();
      await expect(picture).toHaveAccessibleName(each(solved.hats, (hat) => `’s hat is ${hat}.`).join(" "));
      expect(answers[0]).toBe(`${each(solved.calls, (call) => ` calls “${call}”`).join(", ")}.`);
      expect(answers[1]).toContain(`so ${10 - solved.wrong.filter((at) => at <= 10).length} of 10`);
      expect(answers[3]).toContain(`sure to free ${solved.guaranteed}.`);
    }
    expect(new Set(versions.map(({ solved }) => solved.hats.join())).size).toBe(4);
  }
});

test("the coins' readings and answers are the solver's", async ({ page }) => {
  for (const query of ["puzzle=coins", "puzzle=coins&plan=halving&fake-weight=9.5", "puzzle=coins&stacks=12"]) {
    for (const [index, { answers, solved }] of (await keyAndSolver(page, query)).entries()) {
      const readings = page.locator(".paper-sheet").nth(index).locator("td:nth-child(3)");
      await expect(readings).toHaveText(solved.weighings.map(({ reading }) => `${reading} g`));
      expect(answers[1]).toContain(`Stack ${solved.fakeStacks[0]} is fake.`);
    }
  }
});

test("each version prints on one page, and the key on its own", async ({ page }) => {
  const hats = ["puzzle=hats", "prisoners=20&colors=5&slips=3", "prisoners=200&colors=10", "colors=10&kind=discover"];
  const coins = ["puzzle=coins", "stacks=10000&plan=halving", "stacks=14&plan=one-by-one", "stacks=11&kind=discover"];
  const balance = ["", "&coins=365", "&coins=27&kind=discover"].map((setup) => `puzzle=balance${setup}`);
  const silence = ["", "&people=4", "&kind=discover"].map((setup) => `puzzle=silence${setup}`);
  const longest = `puzzle=bits&bits=${"10".repeat(12)}1`;
  const bits = [longest, `${longest}&plan=grid`, `${longest}&plan=grid&kind=discover`];
  for (const query of [...hats, ...coins, ...balance, ...bits, ...silence]) {
    await openApp(page, `worksheet.html?${query}&versions=2`);
    await expect(page.locator(".paper-sheet")).toHaveCount(2);
    for (const format of ["A4", "Letter"]) expect(await pageCount(page, format), `${query} on ${format}`).toBe(3);
  }
  await button(page, "Sheets").click();
  await expect(page.locator(".paper-key")).toHaveCount(0);
  expect(await pageCount(page, "A4")).toBe(2);
});

test("no heading of the coins' table breaks inside a word on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const folder of ["", "pt/"]) {
    await openApp(page, `${folder}worksheet.html?puzzle=coins`);
    const linesOfWords = await page.locator(".paper-weighings th").evaluateAll((headings) =>
      headings.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length;
        }),
      ),
    );
    expect(new Set(linesOfWords)).toEqual(new Set([1]));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("the number of versions is in the link, and has a limit", async ({ page }) => {
  await openApp(page, "index.html?puzzle=coins&stacks=3&step=2");
  await page.getByRole("main").getByRole("link", { name: "Worksheet" }).click();
  await page.getByLabel("Versions").fill("5");
  await expect(page).toHaveURL(/worksheet\.html\?puzzle=coins&stacks=3&tone=gentle&versions=5&include=both$/);
  await expect(page.getByRole("status")).toContainText("only 3 different versions");
  await page.getByLabel("Versions").fill("41");
  await expect(page.getByLabel("Versions")).toHaveAccessibleDescription(/versions="41".*1 to 40/);
  await expect(page.locator(".paper")).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveTitle(/^Sandbox/);
});

test("a link gives the practice sheet unless it asks for the other", async ({ page }) => {
  await openApp(page, "worksheet.html?puzzle=hats");
  await expect(page.locator(".paper-plan")).toContainText("even number");
  await button(page, "Discover the plan").click();
  await expect(page).toHaveURL(/kind=discover/);
  await reloadApp(page);
  await expect(page.locator(".paper-sheet")).toContainText("Write a plan");
  await expect(page.locator(".paper-sheet")).not.toContainText(/\b(even|odd)\b/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Switch to Coins" }).click();
  await expect(page.locator(".paper-design")).toBeVisible();
  await expectAccessible(page);
  await openApp(page, "worksheet.html?puzzle=hats");
  await expect(page.locator(".paper-plan")).toBeVisible();
});

test("a sheet keeps its kind through a change of setup", async ({ page }) => {
  async function changeSetup() {
    await page.getByRole("link", { name: "Change the setup" }).click();
    await appStarted(page);
    await button(page, "One prisoner more").click();
    await page.getByRole("main").getByRole("link", { name: "Worksheet" }).click();
    await appStarted(page);
  }
  await openApp(page, "worksheet.html?puzzle=hats&prisoners=10&kind=discover");
  await changeSetup();
  await expect(page.locator(".paper-sheet")).toContainText("Write a plan for 11 prisoners");
  await expect(page.locator(".paper-plan")).toHaveCount(0);
  await button(page, "Practise the plan").click();
  await changeSetup();
  await expect(page.locator(".paper-sheet")).toContainText("12 prisoners");
  await expect(page.locator(".paper-plan")).toBeVisible();
});

test("a later link gives sheets, after a choice that gave none", async ({ page }) => {
  for (const choose of [() => button(page, "Key").click(), () => page.getByLabel("Versions").fill("60")]) {
    await openApp(page, "worksheet.html");
    await choose();
    await expect(page.locator(".paper-sheet")).toHaveCount(0);
    await reloadApp(page);
    await expect(page.locator(".paper-sheet")).toHaveCount(0);
    await page.goto("teachers.html");
    await page.getByRole("link", { name: "Coins: Discover the plan" }).click();
    await appStarted(page);
    await expect(page.locator(".paper-design")).toBeVisible();
    await expect(page.locator(".paper-key")).toBeVisible();
  }
});

test("a sheet with other fakes than the sandbox's says so, beside any other notice", async ({ page }) => {
  await openApp(page, "worksheet.html?puzzle=coins&stacks=12");
  await expect(page.getByRole("status")).toContainText("not use the same fakes as the sandbox");
  await page.getByLabel("Versions").fill("13");
  await expect(page.getByRole("status")).toContainText(/same fakes as the sandbox.*only 12 different versions/);
});

test("a sheet is gentle until its tone is switched, and its links keep the tone", async ({ page }) => {
  const sheet = page.locator(".paper-sheet").first();
  async function expectTone(tone, words) {
    await expect(sheet).toContainText(words);
    for (const name of ["Change the setup", "Switch to Coins", "Watch it solved", "Sandbox"]) {
      await expect(page.getByRole("link", { name }).first()).toHaveAttribute("href", new RegExp(`tone=${tone}`));
    }
  }
  await openApp(page, "worksheet.html");
  await expectTone("gentle", "stays behind");
  await page.getByLabel("Versions").fill("2");
  await page.getByRole("link", { name: "Classic" }).click();
  await reloadApp(page);
  await expectTone("classic", "is shot");
  await expect(page.locator(".paper-sheet")).toHaveCount(2);
  await openApp(page, "worksheet.html?tone=classic");
  await expect(sheet).toContainText(/10 prisoners.*is shot/);
});
