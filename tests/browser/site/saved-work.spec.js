// The app keeps a reader's work through visits, reloads, Back and its other pages.

import { pathToFileURL } from "node:url";
import { button, coinsFrom, loadPan, part, slider, typedRule } from "../support/figure.js";
import { fromMenu, link, showBeat } from "../support/lesson.js";
import { DIST } from "../support/server.js";
import { field, press } from "../support/share.js";
import { appStarted, expectQuery, goTo, openApp, reloadApp, unfold } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

const PAIRS = "if me is odd say next; say last";
const PARITY = "if seen blue + heard blue is even say blue; say red";
const ONE_TO_TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const open = (page, query) => openApp(page, `index.html?${query}`);
const caption = (scope) => part(scope, "caption");
const weighings = (scope) => scope.getByRole("list", { name: "Your weighings" }).getByRole("listitem");
const openLesson = (page) => page.getByRole("link", { name: "Lesson" }).click();
const expectPressed = (scope, name) => expect(button(scope, name)).toHaveAttribute("aria-pressed", "true");

/** Weighs two real coins in a fresh game. */
async function weigh(scope) {
  await coinsFrom(scope, 1).fill("2");
  await press(scope, "Weigh");
  await expectWeighed(scope);
}
const expectWeighed = (scope) => expect(weighings(scope)).toHaveText([/^2 coins from stack.1\s*20.g$/]);

async function expectFreshGame(scope) {
  await expect(caption(scope)).toContainText("Tap or drag coins onto the scale");
  await expect(weighings(scope)).toHaveCount(0);
}

test("stars, hints and the last sound rule outlast a visit and a reload, until Start again", async ({ page }) => {
  await open(page, "puzzle=hats&mode=invent&prisoners=10");
  const stars = page.getByText("Reached", { exact: true }).filter({ visible: true });
  await typedRule(page).fill(PAIRS);
  await expect(stars).toHaveCount(2);
  await press(page, "Hint", "Hint");
  await typedRule(page).fill("say last");
  await expect(caption(page)).toContainText("frees nobody at worst");

  for (const reloads of [false, true]) {
    for (const goBack of [() => press(page, "Back"), () => page.goBack()]) {
      await press(page, "Watch its worst case", "Next step", "Next step");
      if (reloads) await reloadApp(page);
      await expect(slider(page)).toHaveValue("2");
      await goBack();
      await expect(typedRule(page)).toHaveValue("say last");
      await expect(stars).toHaveCount(2);
      await expect(page.locator(".puzzle")).toContainText("Hint 2 of 4");
    }
  }

  await typedRule(page).fill(PARITY);
  await expect(stars).toHaveCount(3);
  await typedRule(page).fill("say last");
  await typedRule(page).fill("say lats");
  await reloadApp(page);
  await expect(typedRule(page)).toHaveValue("say lats");
  await press(page, "Go back to the last rule that worked");
  await expect(typedRule(page)).toHaveValue("say last");
  await expect(stars).toHaveCount(3);

  await press(page, "Start again");
  await reloadApp(page);
  await expect(typedRule(page)).toHaveValue("say red");
  await expect(caption(page)).toContainText("First goal");
  await expect(stars).toHaveCount(0);
});

test("a run and its table outlast a visit and a reload, and the next run has new deals", async ({ page }) => {
  await open(page, "puzzle=hats&mode=compare&prisoners=6");
  const dealt = page.getByRole("table").nth(1).getByRole("cell");
  const first = ["0", "3", "3", "3.95", "3", "4.5", "3", "4.5", "5", "5.49"];
  await press(page, "As a table", "Try 10,000 times");
  await expect(caption(page)).toContainText("Gold shows 10,000 random lines");
  await expect(dealt).toHaveText(first);
  await press(page, "Worst case: Pairs", "Back");
  await expect(dealt).toHaveText(first);
  await reloadApp(page);
  await expect(dealt).toHaveText(first);
  await press(page, "Try 10,000 times");
  await expect(dealt).toHaveText(["0", "2.99", "3", "3.94", "3", "4.5", "3", "4.5", "5", "5.5"]);
});

test("a reader's own plan outlasts another plan's worst case, and a tab leaves no answer behind", async ({ page }) => {
  await open(page, "puzzle=hats&mode=invent&prisoners=10");
  await typedRule(page).fill(PAIRS);
  await press(page, "Compare", "Worst case: Parity", "Compare");
  await expect(button(page, "Worst case: Your rule")).toBeVisible();
  await press(page, "Invent");
  await expect(typedRule(page)).toHaveValue(PAIRS);

  await open(page, "puzzle=coins&mode=invent&stacks=3");
  await loadPan(page, [1, 2, 3]);
  await press(page, "Compare", "Worst case: Halving", "Compare");
  await expectQuery(page, "puzzle=coins&mode=compare&stacks=3&take=1,2,3");

  await open(page, "puzzle=coins&mode=try");
  await press(page, "Show me", "Watch the plan", "Try");
  await expectFreshGame(page);
  await expectQuery(page, "puzzle=coins&mode=try");
});

test("a reached goal keeps its mark and its counts, and the fifth has an ending", async ({ page }) => {
  await open(page, "puzzle=coins&mode=invent");
  await loadPan(page, ONE_TO_TEN);
  await press(page, "Goal 5: Any of 4 stacks fake");
  await reloadApp(page);
  await press(page, "Goal 1: 10 stacks, reached");
  await expect(coinsFrom(page, 10)).toHaveValue("10");
  // On the way to those counts, 1 to 9 won the third goal too.
  for (const plan of [[0, ...ONE_TO_TEN], ONE_TO_TEN, [1, 2, 4, 8]]) {
    await press(page, "Next goal");
    await loadPan(page, plan);
  }
  await expect(caption(page)).toContainText("That is all five goals.");
  await expect(page.getByRole("button", { name: /^Goal \d.*, reached$/ })).toHaveCount(5);
});

test("a burst of 55 taps outlasts a reload at once, and is no obstacle to Back", async ({ page }) => {
  await openApp(page, "worksheet.html");
  await open(page, "puzzle=coins&mode=invent");
  for (const stack of ONE_TO_TEN) {
    const pile = page.locator(".touchable").nth(2 * (stack - 1));
    await pile.click({ clickCount: stack });
  }
  await reloadApp(page);
  await expect(caption(page)).toContainText("Goal reached!");
  await page.goBack();
  await expect(page).toHaveTitle(/^Worksheet/);
});

test("after a burst of taps and a reload at once, the address and its entry catch up", async ({ page }) => {
  await open(page, "puzzle=coins&mode=invent&stacks=3");
  await page.locator(".touchable").first().click({ clickCount: 5 });
  await reloadApp(page);
  await expect(coinsFrom(page, 1)).toHaveValue("5");
  await expectQuery(page, "puzzle=coins&mode=invent&stacks=3&take=5,0,0");
  await openLesson(page);
  await page.goBack();
  await expect(coinsFrom(page, 1)).toHaveValue("5");
});

test("a value that is typed just before a reload is kept", async ({ page }) => {
  await page.clock.install();
  await open(page, "puzzle=hats");
  await page.clock.pauseAt(Date.now() + 60_000);
  await field(page, "Prisoners").fill("17");
  await page.reload();
  await page.clock.resume();
  await appStarted(page);
  await expect(field(page, "Prisoners")).toHaveValue("17");
  await expectQuery(page, "puzzle=hats&prisoners=17");
});

for (const [place, folder] of Object.entries({ "a server": "", "a file": `${pathToFileURL(DIST)}/` })) {
  test(`from ${place}, a game outlasts reload, a change of tone and other pages, until Start again`, async ({
    page,
  }) => {
    await openApp(page, `${folder}index.html?puzzle=coins&mode=try`);
    await weigh(page);
    await reloadApp(page);
    await expectWeighed(page);
    await unfold(page);
    await press(page, "Classic");
    await expectWeighed(page);
    await openLesson(page);
    await appStarted(page);
    await expect(page).toHaveURL(/coins\.html\?tone=classic$/);
    await link(page, "Work it out").click();
    await expectFreshGame(page);
    await page.goBack();
    await page.goBack();
    await expectWeighed(page);
    await press(page, "Start again");
    await expectFreshGame(page);
    await reloadApp(page);
    await expectFreshGame(page);
  });
}

test("a lesson keeps its answers and games, until it is started again", async ({ page }) => {
  await openApp(page, "hats.html#try");
  await press(page, "Red");
  await showBeat(page, "pairs");
  await press(page, "A guess");
  await openApp(page, "coins.html#try");
  await weigh(page);

  await openApp(page, "hats.html");
  await link(page, "Carry on").click();
  await expectPressed(page, "A guess");
  await showBeat(page, "try");
  await expect(caption(page)).toContainText("Your hat is");

  for (const restart of [() => fromMenu(page, "Start again"), () => openApp(page, "hats.html")]) {
    await restart();
    await link(page, "Work it out").click();
    await expect(caption(page)).toContainText(/You are No\..2 of 3/);
    await showBeat(page, "pairs");
    await expect(button(page, "A guess")).toHaveAttribute("aria-pressed", "false");
  }
  await openApp(page, "coins.html#try");
  await expectWeighed(page);
});

test("a lesson that is open in two tabs keeps what was done in each", async ({ page, context }) => {
  const other = await context.newPage();
  await openApp(other, "hats.html#pairs");
  await openApp(page, "hats.html#guessing");
  await press(page, "Nobody");
  await press(other, "A guess");
  await reloadApp(page);
  await expectPressed(page, "Nobody");
  await showBeat(page, "pairs");
  await expectPressed(page, "A guess");
});

for (const [refusal, refuse] of Object.entries({
  "cannot be reached": () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
  "is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
})) {
  test(`where storage ${refusal}, work lasts through Back and a reload`, async ({ page }) => {
    await page.addInitScript(refuse);
    await open(page, "puzzle=coins&mode=try");
    await weigh(page);
    await goTo(page, "Hats");
    await appStarted(page);
    await showBeat(page, "guessing");
    await press(page, "Nobody");
    const go = (entries) => page.evaluate((by) => void setTimeout(() => history.go(by)), entries);
    await go(-3);
    await expectWeighed(page);
    await go(3);
    await expectPressed(page, "Nobody");
    await go(-3);
    await expectWeighed(page);
    await reloadApp(page);
    await expectWeighed(page);
  });
}

/** As readers' browsers hold it. Every later release must open it, so add to this and change nothing. */
const FORMAT_1 = {
  "hats-and-coins/sandbox?puzzle=coins&mode=try":
    "format=1&work=&work.hints=1&work.weighing=&work.weighing.stacks=1&work.weighing.counts=2&work.pan=&work.pan.stacks=1&work.pan.counts=2&work.read=1&work.topic=weighed&work.aside=hint",
  "hats-and-coins/sandbox-form?":
    "format=1&work=&work.shelved=&work.shelved.hats=slips%3D2%26seed%3D9&work.replaced=&work.replaced.hats=puzzle%3Dhats%26prisoners%3D7%26slips%3D2%26seed%3D9",
  "hats-and-coins/index.html?puzzle=hats&mode=try&plan=guess":
    "format=1&work=&work.options=puzzle%3Dhats%26mode%3Dtry%26plan%3Dguess&work.own=&work.own.notes=&work.own.notes.calls=0&work.own.notes.positions=1+2+39+100",
  "hats-and-coins/hats.html?": "format=1&work=&work.slips=&work.slips.pressed=0&work.gentle=1",
  "hats-and-coins/worksheet.html?": "format=1&work=&work.versions=3&work.include=sheets",
};

async function store(page, entries) {
  await page.goto("icon.svg");
  await page.evaluate((all) => all.map(([key, value]) => localStorage.setItem(key, value)), entries);
}

test("work that was stored in format 1 opens", async ({ page }) => {
  await store(page, Object.entries(FORMAT_1));
  await open(page, "puzzle=coins&mode=try");
  await expectWeighed(page);
  await expect(page.locator(".puzzle")).toContainText("Hint 1 of 4");
  await open(page, "puzzle=hats&prisoners=5");
  await press(page, "Put back your own version");
  await expectQuery(page, "puzzle=hats&prisoners=7&slips=2&seed=9");
  await openApp(page, "hats.html#slips");
  await expectPressed(page, "All are wrong");
  await openApp(page, "worksheet.html");
  await expect(page.getByLabel("Versions")).toHaveValue("3");
  await expectPressed(page, "Sheets");
});

test("stored work that cannot be read gives a fresh start, and is replaced", async ({ page }) => {
  for (const spoil of [() => '{"%zz":\u0000', (value) => value.replace("format=1", "format=999")]) {
    await store(
      page,
      Object.entries(FORMAT_1).map(([key, value]) => [key, spoil(value)]),
    );
    await openApp(page, "hats.html#slips");
    await expect(button(page, "All are wrong")).toHaveAttribute("aria-pressed", "false");
    await openApp(page, "worksheet.html");
    await expect(page.getByLabel("Versions")).toHaveValue("1");
    await open(page, "puzzle=coins&mode=try");
    await expectFreshGame(page);
  }
  await weigh(page);
  await reloadApp(page);
  await expectWeighed(page);
});

test("a link's own values win over stored work", async ({ page }) => {
  await open(page, "puzzle=hats&mode=invent&prisoners=10");
  await typedRule(page).fill(PAIRS);
  await expect(caption(page)).toContainText("Goal reached!");
  await open(page, "puzzle=hats&mode=invent&prisoners=10&rule=say+blue");
  await expect(typedRule(page)).toHaveValue("say blue");
  await expect(page.getByText("Reached", { exact: true }).filter({ visible: true })).toHaveCount(2);

  await open(page, "puzzle=coins&mode=invent&stacks=3");
  await loadPan(page, [1, 2, 3]);
  await open(page, "puzzle=coins&mode=invent&stacks=3&take=3,2,1");
  await expect(coinsFrom(page, 1)).toHaveValue("3");

  await open(page, "puzzle=hats");
  await press(page, "Next step", "Next step");
  await open(page, "puzzle=hats&step=7");
  await expect(slider(page)).toHaveValue("7");
});

test("the worksheet keeps Versions and Include, unless its link has its own", async ({ page }) => {
  await openApp(page, "worksheet.html");
  await page.getByLabel("Versions").fill("3");
  await press(page, "Sheets");
  const viaSandbox = async () => {
    await page.getByRole("link", { name: "Change the setup" }).click();
    await page.getByRole("main").getByRole("link", { name: "Worksheet" }).click();
  };
  for (const leave of [() => reloadApp(page), viaSandbox]) {
    await leave();
    await expect(page.locator(".paper-sheet")).toHaveCount(3);
    await expectPressed(page, "Sheets");
  }
  await openApp(page, "worksheet.html?puzzle=coins&versions=2&include=key");
  await expect(page.getByLabel("Versions")).toHaveValue("2");
  await expectPressed(page, "Key");
});

test("Back closes Share or Present and nothing else, and a closed dialog leaves no entry", async ({ page }) => {
  await open(page, "puzzle=hats");
  await press(page, "Pairs");
  const dialog = page.getByRole("dialog");
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    for (const name of ["Share", "Present"]) {
      await press(page, name);
      await expect(caption(dialog)).toBeVisible();
      await close();
      await expect(dialog).toHaveCount(0);
      await expectQuery(page, "puzzle=hats&plan=pairs");
    }
  }
  await press(page, "Present");
  await press(dialog, "Next step", "Next step");
  await page.goBack();
  await expect(dialog).toHaveCount(0);
  await expectQuery(page, "puzzle=hats&plan=pairs&step=2");
  await page.goBack();
  await expectPressed(page, "Parity");
});

test("a reload with Share open leaves Back one step from the setting before", async ({ page }) => {
  await open(page, "puzzle=hats");
  await press(page, "Pairs", "Share");
  await reloadApp(page);
  await expectPressed(page, "Pairs");
  await page.goBack();
  await expectPressed(page, "Parity");
});

test("the form keeps a hat's colour, the reader's own version and a slowly typed step", async ({ page }) => {
  await open(page, "puzzle=hats&prisoners=10");
  const blueHats = page.getByRole("slider", { name: "Blue hats" });
  await blueHats.fill("2");
  await press(page, "Black", "Red");
  await expect(page).toHaveURL(/colors=blue,black/);
  const hats = new URL(page.url()).searchParams.get("hats");
  expect([...hats].sort().join("")).toBe("0011111111");

  const own = "puzzle=hats&prisoners=7&slips=2&seed=9";
  await open(page, own);
  await page.getByLabel("Well-known versions").selectOption({ label: "A short line of 5" });
  await expectQuery(page, "puzzle=hats&prisoners=5");
  await press(page, "Put back your own version");
  await expectQuery(page, own);

  await open(page, "puzzle=hats&from=10&to=30");
  await unfold(page);
  await field(page, "Open at step").press("2");
  // Slower than the pause after which the figure is given what has been typed.
  await page.waitForTimeout(600);
  await page.keyboard.press("5");
  await expect(slider(page)).toHaveValue("25");
  await expect(field(page, "Open at step")).toHaveValue("25");
});

test("on a phone, a mistyped count keeps its field on screen, and the step", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "puzzle=hats&prisoners=50&step=25");
  const prisoners = field(page, "Prisoners");
  await prisoners.evaluate((input) => input.scrollIntoView({ block: "center", behavior: "instant" }));
  await prisoners.press("End");
  await page.keyboard.press("o");
  await expect(part(page, "error")).toContainText('prisoners="50o"');
  await expect(prisoners).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Backspace");
  await expect(slider(page)).toHaveValue("25");
  await expect(prisoners).toBeInViewport({ ratio: 1 });
  await expect(prisoners).toBeFocused();
});
