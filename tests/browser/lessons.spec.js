// The home page and every lesson, as learners and teachers with different needs meet them.

import { expectAccessible } from "./support/axe.js";
import { button, coinsFrom, part, showKeys } from "./support/figure.js";
import { answers, beat, beatIds, doneParts, fromMenu, LESSONS, link, moral, next, showBeat } from "./support/lesson.js";
import { card, MOVES } from "./support/lesson-moves.js";
import { appStarted, openApp, reloadApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

const [PHONE, PROJECTOR] = [
  { width: 390, height: 664 },
  { width: 1024, height: 768 },
];
test.use({ reducedMotion: "reduce", viewport: PHONE, hasTouch: true });

const hasGame = async (page) => (await page.locator(".beat :is(.game, .beat-drawing button)").count()) > 0;

/** Presses Tab until the focus is on the target, then Enter, unless it is a field, where that would make a move. */
async function reach(target) {
  const [element, { keyboard }] = [await target.elementHandle(), target.page()];
  for (let presses = 0; !(await element.evaluate((one) => one.matches(":focus"))); presses++) {
    expect(presses, "Tab presses").toBeLessThan(80);
    await keyboard.press("Tab");
  }
  if (!(await element.evaluate((one) => one.matches("input, textarea")))) await keyboard.press("Enter");
}

/** Tries the answers in order, hearing each reply, until one is right. */
async function answer(page, use) {
  for (const choice of await answers(page).all()) {
    await use(choice);
    await expect(choice).toHaveAttribute("aria-pressed", "true");
    const reply = page.locator(".beat-reply").getByRole("status");
    const isMarked = /beat-(right|wrong)/.test(await choice.getAttribute("class"));
    await expect(reply).toHaveText(isMarked ? /^(Yes!|Not quite\.).+/ : /.+/);
    if (!(await reply.textContent()).startsWith("Not quite.")) return;
  }
  throw new Error("No answer was right");
}

async function expectOneScreen(page, id) {
  const faults = await page.evaluate(() => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    const own = [...document.querySelectorAll(".lesson :is(a, button, summary):not(.puzzle *)")];
    const small = own.filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44);
    const words = document.querySelector(":is(.beat-steps, .beat-picture) .beside");
    return {
      over: [scrollHeight - innerHeight, scrollWidth - innerWidth, words ? words.scrollHeight - words.clientHeight : 0],
      small: small.map((one) => one.outerHTML),
      hasPicture: document.querySelector(".beat-stage").offsetHeight >= 230,
    };
  });
  expect(faults, id).toEqual({ over: [0, 0, 0], small: [], hasPicture: true });
}

/** Does what `press` does until the lesson has gone on, and returns how often that was. */
async function goOn(page, id, press) {
  let presses = 0;
  while ((await beat(page).getAttribute("id")) === id) {
    expect(++presses, id).toBeLessThan(12);
    const seen = () => beat(page).evaluate((one) => one.innerHTML + one.querySelector(".pictures")?.scrollTop);
    const before = await seen();
    // Any sooner, and the two would be one double tap.
    if (presses > 1 && page.viewportSize().width === PHONE.width) await page.waitForTimeout(360);
    await press();
    await expect.poll(seen).not.toBe(before);
  }
  return presses;
}

for (const lesson of LESSONS) {
  for (const [way, use, viewport] of [
    ["touch", (target) => target.tap(), PHONE],
    ["keyboard", reach, PROJECTOR],
  ]) {
    test(`the ${lesson} lesson is finished by ${way}, a screen at a time, with a reload at each`, async ({ page }) => {
      test.slow();
      await page.setViewportSize(viewport);
      await openApp(page, `${lesson}.html`);
      for (const id of beatIds(lesson)) {
        await expect(beat(page)).toHaveAttribute("id", id);
        await expectOneScreen(page, id);
        const game = MOVES[`${lesson} ${id}`];
        expect(Boolean(game), `${id} has moves if it has a game`).toBe(await hasGame(page));
        await game?.(page, use);
        if (game) await expect(moral(page), id).toBeVisible();
        if (await answers(page).count()) await answer(page, use);
        const said = await page.locator(".beat-prompt, .beat-task").allInnerTexts();
        await reloadApp(page);
        await expect.poll(() => page.locator(".beat-prompt, .beat-task").allInnerTexts(), id).toEqual(said);
        await expectOneScreen(page, id);
        await goOn(page, id, () => use(next(page)));
        await expect(beat(page)).toBeFocused();
      }
      await expect(beat(page)).toHaveAttribute("id", "end");
      await expect(doneParts(page)).toHaveCount(await page.locator(".lesson-badge").count());
    });
  }

  test(`the ${lesson} lesson is presented by clicker alone, with a reload at each beat`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(PROJECTOR);
    await openApp(page, `${lesson}.html`);
    const press = () => page.keyboard.press("PageDown");
    await page.keyboard.press("F5");
    for (const id of beatIds(lesson)) {
      await expect(button(page, "Stop presenting")).toBeVisible();
      await expect(beat(page)).toHaveAttribute("id", id);
      await expectOneScreen(page, id);
      const hasSomethingToShow = (await hasGame(page)) || (await page.locator(".beat-answers, .compare").count()) > 0;
      expect(await goOn(page, id, press), id).toBeGreaterThan(hasSomethingToShow ? 1 : 0);
      await reloadApp(page);
    }
    await expect(beat(page)).toHaveAttribute("id", "end");
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test(`the ${lesson} lesson is read from its HTML alone`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, viewport: PHONE, javaScriptEnabled: false });
    await page.goto(`${lesson}.html`);
    await expect(link(page, "Show the solution")).toHaveAttribute("href", `${lesson}-solution.html#answer`);
    for (const id of beatIds(lesson)) {
      await expect(beat(page)).toHaveAttribute("id", id);
      await expect(beat(page).locator(".beat-stage svg:visible").first()).toBeVisible();
      await expect(next(page)).toBeInViewport({ ratio: 1 });
      if (id !== "end" && !(await beat(page).locator(".compare").count())) {
        await beat(page).locator("summary").last().click();
        await expect(beat(page).locator(".beat-moral")).toBeInViewport({ ratio: 1 });
      }
      await next(page).click();
    }
    await page.close();
  });

  test(`each beat of the ${lesson} fits a phone when it is handed out, and when it is held sideways`, async ({
    page,
  }) => {
    await openApp(page, `${lesson}.html?alone`);
    for (const id of beatIds(lesson)) {
      await showBeat(page, id);
      await expectOneScreen(page, id);
      await expect(page.locator(".beat-next:visible").or(page.getByText("Show me")), id).toHaveCount(0);
    }
    await page.setViewportSize({ width: 667, height: 320 });
    await openApp(page, `${lesson}.html`);
    for (const id of beatIds(lesson)) {
      await showBeat(page, id);
      const [words, task] = await Promise.all(
        [".beat-words", ".beat-task"].map((it) => page.locator(it).boundingBox()),
      );
      if (task) expect(task.y, id).toBeGreaterThanOrEqual(words.y + words.height - 1);
      await expect(next(page), id).toBeInViewport({ ratio: 1 });
    }
  });

  for (const [viewport, colorScheme] of [
    [{ width: 320, height: 640 }, "light"],
    [PROJECTOR, "dark"],
  ]) {
    test(`axe finds nothing in any beat of the ${lesson} at ${viewport.width} px, ${colorScheme}`, async ({ page }) => {
      test.slow();
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await openApp(page, "index.html");
      await expectAccessible(page);
      await openApp(page, `${lesson}.html`);
      for (const id of beatIds(lesson)) {
        await showBeat(page, id);
        if (await answers(page).count()) await answers(page).first().click();
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), id).toBe(0);
      }
      for (const menu of await page.locator(".lesson-menu").all()) {
        await menu.evaluate((one) => one.toggleAttribute("open", true));
        await expectAccessible(page);
      }
    });
  }
}

test("a phone's first screen has both puzzles moving, a tap away, and gives nothing away", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openApp(page, "index.html");
  const cards = page.locator(".home-card");
  await expect(cards).toHaveCount(2);
  for (const card of await cards.all()) {
    await expect(card).toBeInViewport({ ratio: 1 });
    const before = await card.innerHTML();
    await expect.poll(() => card.innerHTML()).not.toBe(before);
  }
  await button(page, "Pause").tap();
  await expect(button(page, "Play")).toBeVisible();
  expect(await page.getByRole("main").innerText()).not.toMatch(/parity|\bodd\b|one weighing|550|\b99\b/i);
  await cards.first().tap();
  await expect(link(page, "Work it out")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("main")).toContainText("They may agree on a plan first.");
  expect(await page.getByRole("main").innerText()).not.toMatch(/\bodd\b|\bparity\b/i);
});

test("the home page is a map of every lesson, with the reader's progress, and each ending leads on", async ({
  page,
}) => {
  await openApp(page, "index.html");
  const stops = page.locator(".home-first a");
  const order = await stops.evaluateAll((all) => all.map((stop) => stop.getAttribute("href")));
  const lessons = order.filter((href) => !href.startsWith("index.html"));
  expect(order.slice(0, 2)).toEqual(["hats.html", "coins.html"]);
  expect(lessons.toSorted()).toEqual(LESSONS.map((lesson) => `${lesson}.html`).sort());
  for (const stop of await stops.all()) await expect(stop).toBeInViewport({ ratio: 1 });
  await expect(stops.first()).toHaveAttribute("aria-current", "step");

  const other = await page.context().newPage();
  await openApp(other, "hats.html#pairs");
  await button(other, "The colour of No. 2’s hat").tap();
  await expect(stops.first().getByRole("img", { name: "1 of 6 parts done" })).toBeVisible();
  for (const [index, lesson] of lessons.entries()) {
    await other.goto(`${lesson}#end`);
    await expect(other.locator(".beat-onward > .primary:visible")).toHaveAttribute(
      "href",
      lessons[index + 1] ?? "index.html",
    );
  }
});

test("held sideways, a lesson's opening keeps its title on one line and its picture large", async ({ page }) => {
  await page.setViewportSize({ width: 664, height: 390 });
  await openApp(page, "coins.html");
  expect((await page.locator(".beat-stage").boundingBox()).width).toBeGreaterThan(664 * 0.38);
  expect((await page.getByRole("heading", { level: 1 }).boundingBox()).height).toBeLessThan(24);
});

test("an answer plays out before its reply is given, and Next cuts it short", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await openApp(page, "coins.html#reading");
  await page.clock.pauseAt(Date.now() + 60_000);
  const [reply, scale] = [page.locator(".beat-reply").getByRole("status"), page.locator(".beat .stage")];
  await button(page, "Stack 1").tap();
  await expect(button(page, "Pause")).toBeVisible();
  await expect(reply).toBeEmpty();
  await page.clock.runFor(5000);
  await expect(scale).toContainText("102 g");
  await expect(reply).toContainText("Not quite.");
  await button(page, "Stack 2").tap();
  await expect(reply).toBeEmpty();
  await next(page).tap();
  await expect(reply).toContainText("Yes!");
  await expect(beat(page)).toHaveAttribute("id", "reading");
});

test("Back goes back a step, and then a beat; a game waits while a move is shown", async ({ page }) => {
  await openApp(page, "hats.html#plan");
  await next(page).tap();
  await expect(part(page, "caption")).toContainText(/No\..2 /);
  await page.keyboard.press("PageUp");
  await expect(part(page, "caption")).toContainText("The plan");
  await page.keyboard.press("PageUp");
  await expect(beat(page)).toHaveAttribute("id", "even");
  await page.goBack();
  await expect(beat(page)).toHaveAttribute("id", "plan");

  await openApp(page, "coins.html#try");
  await showKeys(page);
  await coinsFrom(page, 1).fill("3");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".beat .stage")).toContainText("51 g");
  await button(page, "Let me try").tap();
  await expect(coinsFrom(page, 1)).toHaveValue("3");
});

test("while presenting, . and b blank the screen, and the next key only brings it back", async ({ page }) => {
  await openApp(page, "hats.html#pairs");
  await fromMenu(page, "Present");
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  for (const [blank, back] of [
    [".", "."],
    ["b", "PageDown"],
  ]) {
    await page.keyboard.press(blank);
    await expect(page.locator(".blank-screen")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press(back);
    await expect(page.locator(".blank-screen")).toBeHidden();
  }
  await expect(page.locator("[aria-pressed=true]")).toHaveCount(0);
  const reloads = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
  expect(await page.evaluate(reloads, { key: "F5" })).toBe(false);
  expect(await page.evaluate(reloads, { key: "F5", ctrlKey: true })).toBe(true);
  await page.keyboard.press("Escape");
  await expect(page.locator(":fullscreen, .lesson-presenting")).toHaveCount(0);
});

test("the dialog for pupils opens on its link, and a projector shows the code beside it", async ({ page }) => {
  const code = page.getByRole("img", { name: "QR code of the link" });
  for (const viewport of [PHONE, PROJECTOR]) {
    await page.setViewportSize(viewport);
    await openApp(page, `hats.html#${viewport === PHONE ? "three" : "plan"}`);
    await fromMenu(page, "Link for pupils");
    await expect(code).toBeVisible();
    for (const name of ["Close", "Copy link"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    if (viewport === PROJECTOR) await expect(code).toBeInViewport({ ratio: 1 });
    await button(page, "Close").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("a link for pupils opens one beat alone, and so does its iframe", async ({ page, host }) => {
  for (const [id, control] of [
    ["three", card(page, "red", "red")],
    ["plan", button(page, "Next step")],
    ["limit", button(page, "Blue")],
  ]) {
    await openApp(page, `hats.html?tone=classic#${id}`);
    await fromMenu(page, "Link for pupils");
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    const [address, iframe] = await page.getByRole("textbox").evaluateAll((all) => all.map((one) => one.value));
    expect(address).toMatch(new RegExp(`/hats\\.html\\?tone=classic&alone#${id}$`));
    await openApp(page, address);
    await expect(control).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".beat-prompt")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("a:visible, :not(.language-menu) > summary:visible")).toHaveCount(0);
    await control.tap();
    await button(page, "Start again").tap();
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
    await expect(page).toHaveURL(address);
    await host(iframe);
    await expect(page.frameLocator("iframe").locator(`.site:not(.site-unready) #${id}`)).toBeVisible();
  }
});

test("a beat that is handed out has its own work and its moral, and leads nowhere", async ({ page }) => {
  await openApp(page, "coins.html#one-weighing");
  await next(page).tap();
  await openApp(page, "coins.html?alone#one-weighing");
  await showKeys(page);
  await coinsFrom(page, 1).fill("3");
  await button(page, "Start again").tap();
  await showKeys(page);
  await expect(coinsFrom(page, 1)).toHaveValue("");
  await openApp(page, "coins.html#one-weighing");
  await expect(button(page, "Let me try")).toBeVisible();

  await openApp(page, "hats.html?alone#plan");
  await button(page, "Next step").tap();
  await expect(moral(page)).toContainText("or the reverse, your hat is blue");
  await showBeat(page, "end");
  await expect(page.locator("a:visible")).toHaveCount(0);
});

test("a beat's figure goes to Share and the sandbox whole, and Back returns to the beat", async ({ page }) => {
  await openApp(page, "hats.html#slips");
  await button(page, "All are wrong").tap();
  await fromMenu(page, "Open in sandbox");
  await expect(page).toHaveURL(/index\.html\?puzzle=hats&hats=RRBBRB&slips=3&tone=gentle&step=7$/);
  await page.goBack();
  await expect(button(page, "All are wrong")).toHaveAttribute("aria-pressed", "true");
  await fromMenu(page, "Share this figure");
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(/slips=3&tone=gentle/);
});

test("the challenge for a friend poses the puzzle and leads to its opening", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openApp(page, "coins.html#end");
  await button(page, "Copy the challenge").tap();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/find it\?\n\S+\/coins\.html$/);
});

test("nobody is shot unless the address says so, and the tone travels with every link", async ({ page }) => {
  const hrefs = () =>
    page
      .locator("a:not([href^='#'], [hreflang], .lesson-menu > div > a)")
      .evaluateAll((all) => all.map((one) => one.href));
  const wrongCall = async () => {
    await showBeat(page, "try");
    await next(page).tap();
    return part(page, "caption");
  };
  for (const file of ["index.html", "hats.html#end"]) {
    await openApp(page, file);
    for (const href of await hrefs()) expect(href).toMatch(href.includes("puzzle=") ? /tone=gentle/ : /^[^?]*$/);
  }
  await expect(await wrongCall()).not.toContainText("shot");
  await fromMenu(page, /^Classic story/);
  await reloadApp(page);
  await expect(page).toHaveURL(/hats\.html\?tone=classic#try$/);
  await expect(part(page, "caption")).toContainText("shot");
  await showBeat(page, "end");
  for (const href of await hrefs()) expect(href).toContain("tone=classic");
  await page.getByRole("link", { name: "Hats & Coins" }).tap();
  await appStarted(page);
  await expect(page.locator(".home")).toBeVisible();
  for (const href of await hrefs()) expect(href).toContain("tone=classic");
});

test.describe("at 200% zoom, in forced colours", () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2, forcedColors: "active" });

  test("answers are marked by more than colour, and nothing overflows or moves", async ({ page }) => {
    await openApp(page, "hats.html#guessing");
    const mark = (name) => button(page, name).evaluate((one) => getComputedStyle(one, "::after").content);
    await button(page, "Two").click();
    await expect.poll(() => mark("Two")).toContain("✕");
    await button(page, "Nobody").click();
    await expect.poll(() => mark("Nobody")).toContain("✓");
    expect(await page.evaluate(() => document.getAnimations().filter((one) => one.animationName).length)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(640);
  });
});
