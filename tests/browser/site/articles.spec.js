// The solution pages and the page for teachers.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../support/axe.js";
import { button, ready, slider } from "../support/figure.js";
import { DIST, ROOT } from "../support/server.js";
import { appStarted, openApp, pageCount, pagesOf } from "../support/site.js";
import { expect, test } from "../support/test.js";

const SCRIPTS = { hats: "hats-watch.js", coins: "coins-watch.js", balance: "balance.js", silence: "silence.js" };
const PHONE = { width: 390, height: 664 };

test.use({ viewport: PHONE });

const tops = (page) =>
  page.locator("h2, h3, footer").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top + scrollY));
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const [puzzle, script] of Object.entries(SCRIPTS)) {
  const file = `${puzzle}-solution.html`;

  test(`${file} runs on ${script} alone, and nothing moves when it starts`, async ({ page }) => {
    const loaded = new Set();
    page.on("request", (request) => request.resourceType() === "script" && loaded.add(request.url().split("/").pop()));
    for (const viewport of [PHONE, { width: 1280, height: 800 }]) {
      await page.setViewportSize(viewport);
      let release;
      const measured = new Promise((resolve) => {
        release = resolve;
      });
      await page.route(`**/${script}`, (route) => measured.then(() => route.continue()), { times: 1 });
      await page.goto(`${file}?${viewport.width}#answer`, { waitUntil: "commit" });
      await page.waitForFunction(() => document.readyState !== "loading" && document.styleSheets.length > 0);
      await expect(page.locator("#answer")).toBeInViewport();
      await page.locator(".follow-up").evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
      const before = await tops(page);
      release();
      await page.waitForLoadState();
      const figures = await page.locator(`${puzzle}-puzzle`).all();
      for (const figure of figures) await ready(figure);
      for (const [index, top] of (await tops(page)).entries()) expect(top).toBeCloseTo(before[index], 0);
      await button(figures[0], "Next step").click();
      await expect(slider(figures[0])).toHaveValue("2");
      expect(await overflow(page)).toBe(0);
    }
    expect([...loaded].sort()).toEqual(["article.js", "early.js", script].sort());
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
  });

  test.describe("without scripts", () => {
    test.use({ javaScriptEnabled: false });

    test(`${file} keeps its answer until it is asked, and then reads whole`, async ({ page }) => {
      await page.goto(file);
      await expect(page).toHaveTitle(/solution/);
      await page.getByText("Give me a hint").click();
      await expect(page.locator(".solution-pause a")).toBeVisible();
      await expect(page.locator("#answer")).toBeHidden();
      await page.getByText("Show the solution").click();
      await expect(page.locator(".solution-answer > p")).toHaveCount(3);
      const code = readFileSync(join(ROOT, `src/puzzles/${puzzle}/pages/solution.py`), "utf8");
      expect(await page.locator("pre").textContent()).toBe(code);
      for (const followUp of await page.locator(".follow-up").all()) {
        await expect(followUp.locator("> p").first()).toBeHidden();
        await followUp.getByRole("heading").click();
        await expect(followUp.locator("> p").first()).toBeVisible();
        await expect(followUp.getByRole("link").first()).toBeVisible();
      }
      for (const figure of await page.locator(".article-figure").all()) {
        await expect(figure.getByRole("img")).toBeVisible();
        await expect(figure.getByRole("button")).toHaveCount(0);
      }
      await expect(page.getByText("Copy the code")).toBeHidden();
      await page.goto("teachers.html");
      await page.goto(`${file}#answer`);
      await expect(page.locator(".solution-answer")).toBeInViewport({ ratio: 1 });
    });
  });

  test(`${file} has the way to its answer on a phone's first screen`, async ({ page }) => {
    await page.goto(file);
    await expect(page.getByText("Show the solution")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  test(`${file} shows what is opened, and keeps it open through a reload and Back`, async ({ page }) => {
    const answer = page.locator(".solution-answer");
    await page.goto(file);
    await page.getByText("Give me a hint").click();
    await expect(page.locator(".solution-pause a")).toBeInViewport({ ratio: 1 });
    await page.getByText("Show the solution").click();
    await expect(answer).toBeInViewport({ ratio: 1 });
    expect(new URL(page.url()).hash).toBe("");
    for (const leave of [() => page.reload(), () => page.goto("icon.svg").then(() => page.goBack())]) {
      await leave();
      await expect(answer).toBeInViewport({ ratio: 1 });
    }
    await page.getByText("Hide the solution").click();
    await expect.poll(() => page.evaluate(() => history.state.open.slice(0, 2))).toEqual([true, false]);
    await page.reload();
    await expect(answer).toBeHidden();
  });
}

test("the hats' solution proves its plan, and says how the puzzle is usually told", async ({ page }) => {
  await page.goto("hats-solution.html#why");
  await expect(page.getByRole("heading", { name: "Why it always works" })).toBeInViewport();
  await expect(page.getByText("everyone after No. 1 is right")).toBeVisible();
  await expect(page.getByText("In the usual story")).toContainText("is shot");
});

test("a link to the answer shows it while the rest of the page is on its way", async ({ page, site }) => {
  // The parser stops at a script that has not come, as it would at the end of what a slow line has brought.
  const whole = readFileSync(join(DIST, "hats-solution.html"), "utf8");
  site.put("slow.html", whole.replace('<h2 id="what-if">', '<script src="held.js"></script>$&'));
  const held = new Promise((resolve) => page.route("**/held.js", resolve, { times: 1 }));
  await page.route("**/hats-watch.js", () => {});
  await page.goto("slow.html#answer", { waitUntil: "commit" });
  await expect(page.locator(".solution-answer")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.readyState)).toBe("loading");
  const top = () => page.locator("#answer").evaluate((heading) => heading.getBoundingClientRect().top);
  const before = await top();
  await (await held).fulfill({ contentType: "text/javascript", body: "" });
  await expect.poll(() => page.evaluate(() => history.state?.open.slice(0, 2))).toEqual([false, true]);
  expect(await top()).toBeCloseTo(before, 0);
});

test("a solution that was opened before its script came stays open through a reload", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/article.js", resolve, { times: 1 }));
  await page.goto("hats-solution.html", { waitUntil: "commit" });
  await page.getByText("Show the solution").click();
  await expect(page.locator(".solution-answer")).toBeVisible();
  await (await held).continue();
  await page.waitForLoadState();
  await page.reload();
  await expect(page.locator(".solution-answer")).toBeVisible();
});

test("a link to a follow-up shows its question, whose answer stays open through a reload", async ({ page }) => {
  const [question, answer] = [page.getByText("is poisoned"), page.getByText("10 tests are enough")];
  await page.goto("coins-solution.html#poison");
  await expect(question).toBeInViewport();
  await expect(answer).toBeHidden();
  await question.click();
  await expect(answer).toBeInViewport();
  await expect.poll(() => page.evaluate(() => history.state.open.at(-1))).toBe(true);
  await page.reload();
  await expect(answer).toBeVisible();
});

test("the code is copied, or else selected with no claim that it was", async ({ page, context }) => {
  const code = readFileSync(join(ROOT, "src/puzzles/coins/pages/solution.py"), "utf8");
  const status = page.locator(".solution-copy").getByRole("status");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("coins-solution.html#code");
  await button(page, "Copy the code").click();
  await expect(status).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  for (const refuse of [
    () => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("Denied")) }),
    () => Object.defineProperty(navigator, "clipboard", { value: undefined }),
  ]) {
    await page.evaluate(() => getSelection().removeAllRanges());
    await page.evaluate(refuse);
    await button(page, "Copy the code").click();
    await expect(status).toContainText("won’t let the page copy");
    expect(await page.evaluate(() => String(getSelection()).trim())).toBe(code.trim());
  }
});

test("a closed solution prints with its answer without ::details-content, and closes again", async ({ page }) => {
  await page.route("**/article.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("::details-content", "::unknown") });
  });
  await page.goto("coins-solution.html");
  await page.getByText("Give me a hint").click();
  await page.locator(".solution-answer").evaluate((answer) => {
    addEventListener("beforeprint", () => Object.assign(window, { printsAnswer: answer.checkVisibility() }));
  });
  // The puzzle and its hint alone fill half a page.
  expect(await pageCount(page, "A4")).toBeGreaterThan(2);
  expect(await page.evaluate(() => window.printsAnswer)).toBe(true);
  await expect(page.locator("#answer")).toBeHidden();
  await expect(page.locator(".solution-pause a")).toBeVisible();
});

test("the figures are gentle unless the address says otherwise, and links keep the tone", async ({ page }) => {
  const slip = page.locator("hats-puzzle[slips]");
  for (const [query, tone, words] of [
    ["", "gentle", "stays behind"],
    ["?tone=classic", "classic", "is shot"],
  ]) {
    await page.goto(`hats-solution.html${query}#answer`);
    await page.getByText("What if someone makes a mistake?").click();
    await ready(slip);
    await expect(slip.locator(".shell-figure p.caption")).toContainText(words);
    await expect(page.locator(".article-figure > a").first()).toHaveAttribute("href", new RegExp(`tone=${tone}`));
  }
  await expect(page.locator(".solution-pause a")).toHaveAttribute("href", /hats\.html\?tone=classic$/);
});

test("the footer leads to the page for teachers, which fits a phone and has no dead link", async ({ page }) => {
  await page.goto("worksheet.html");
  await page.getByRole("contentinfo").getByRole("link", { name: "For teachers" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("For teachers");
  await expect(page.locator(".session-plan tr").last()).toContainText("–45");
  expect(await overflow(page)).toBe(0);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  for (const href of await page.locator("a").evaluateAll((links) => links.map((link) => link.href))) {
    expect((await page.request.get(href)).status(), href).toBe(200);
  }
  await page.getByRole("link", { name: "Crack it with three" }).click();
  await appStarted(page);
  await expect(page.getByText("Can one call save two friends?")).toBeInViewport();
  await page.goBack();
  await page.getByRole("link", { name: "Coins: Discover the plan" }).click();
  await expect(page.locator(".paper-design")).toBeVisible({ timeout: 20_000 });
});

test("each session prints on one page in every language, and its button prints no other", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  for (const language of readdirSync(join(ROOT, "words"))) {
    await page.goto(language === "en" ? "teachers.html" : `${language}/teachers.html`);
    const buttons = await page.locator(".session-materials > button").all();
    expect(buttons.length).toBeGreaterThan(1);
    for (const [index, print] of buttons.entries()) {
      await print.click();
      // As narrow as A4, and as short as Letter.
      const pdf = await page.pdf({ width: "210mm", height: "11in" });
      expect(pagesOf(pdf), `${language}, session ${index + 1}`).toBe(1);
    }
  }
  await page.keyboard.press("Control");
  expect(await pageCount(page, "A4")).toBeGreaterThan(await page.locator(".session").count());
});

test("the app carries none of these pages' words or code", async ({ page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const text = await response.clone().text();
      window.unpacked = (window.unpacked ?? "") + text;
      return instantiate(response, imports);
    };
  });
  await openApp(page, "worksheet.html");
  const carried = (texts) => page.evaluate((all) => all.filter((text) => window.unpacked.includes(text)), texts);
  const messages = (file) => readFileSync(join(ROOT, "words/en", file), "utf8").match(/^\w+ = .{30,}/gm);
  const files = readdirSync(join(ROOT, "words/en")).filter((file) => /(solution|teachers)\.ftl$/.test(file));
  expect(await carried(messages("worksheet.ftl"))).not.toEqual([]);
  expect(await carried([...files.flatMap((file) => messages(file) ?? []), "def weigh(", "def call("])).toEqual([]);
});

test("a lesson's way to its solution lands on the answer", async ({ page }) => {
  await openApp(page, "coins.html");
  await page.getByRole("link", { name: "Show the solution" }).click();
  await expect(page.locator(".solution-answer")).toBeInViewport({ ratio: 1 });
});
