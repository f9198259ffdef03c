// Nobody is shot by default. A reader's choice of tone lasts, and a link's tone wins for one visit.

import { button, part, ready } from "../support/figure.js";
import { fromMenu, showBeat } from "../support/lesson.js";
import { appStarted, goTo, openApp, unfold } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

const WORDS = { gentle: "stays behind", classic: "is shot" };
const SANDBOX = "index.html?puzzle=hats";

const expectStory = (scope, tone) => expect(part(scope, "caption").first()).toContainText(WORDS[tone]);
/** A lesson's menu offers the tone that it is not in. */
const expectLesson = (page, tone) =>
  expect(page.locator(".site:not(.site-poster) [data-tone]")).toHaveAttribute(
    "data-tone",
    tone === "classic" ? "gentle" : "classic",
  );

test("an element, the iframe and the sandbox are gentle by default", async ({ page, host }) => {
  await host('<hats-puzzle></hats-puzzle><iframe src="embed.html?puzzle=hats" width="700" height="600"></iframe>');
  await expectStory(page, "gentle");
  await expectStory(page.frameLocator("iframe"), "gentle");
  await openApp(page, SANDBOX);
  await expectStory(page, "gentle");
});

test("a tone that is chosen in a lesson outlasts Back, and holds on every page of a new visit", async ({
  page,
  context,
}) => {
  await openApp(page, "index.html");
  await goTo(page, "Hats");
  await appStarted(page);
  await showBeat(page, "pairs");
  await fromMenu(page, /^Classic story/);
  await page.goBack();
  await expectLesson(page, "classic");

  const visit = await context.newPage();
  await openApp(visit, SANDBOX);
  await expectStory(visit, "classic");
  await openApp(visit, "worksheet.html");
  await expect(visit.locator(".paper-sheet").first()).toContainText(WORDS.classic);
  await visit.goto("hats-solution.html#answer");
  await ready(visit.locator("hats-puzzle").first());
  await expect(visit.locator("hats-puzzle").first()).toHaveAttribute("tone", "classic");
  await openApp(visit, "index.html");
  await expect(visit.locator(".home")).toBeVisible();
});

test("Gentle, chosen after a classic link, outlasts Back; and the link wins again when it is followed", async ({
  page,
}) => {
  await openApp(page, "hats.html?tone=classic");
  await showBeat(page, "pairs");
  await fromMenu(page, /^Gentle story/);
  for (const _ of [1, 2]) {
    await page.goBack();
    await expectLesson(page, "gentle");
  }
  await openApp(page, `${SANDBOX}&tone=classic`);
  await expectStory(page, "classic");
  await openApp(page, SANDBOX);
  await expectStory(page, "gentle");
});

test("a gentle link wins over a stored choice for its visit, and a shared link names the tone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await button(page, "Copy link").click();
    await expect(page.getByText(/^Copied/).first()).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await openApp(page, SANDBOX);
  const gentleLink = await copied();
  await unfold(page);
  await button(page, "Classic").click();
  await page.goBack();
  await expectStory(page, "classic");

  await openApp(page, gentleLink);
  await expectStory(page, "gentle");
  await page.getByRole("link", { name: "Lesson" }).click();
  await expectLesson(page, "gentle");
  await goTo(page, "Sandbox");
  await expectStory(page, "gentle");

  await openApp(page, SANDBOX);
  await expectStory(page, "classic");
  expect(await copied()).toMatch(/&tone=classic$/);
});
