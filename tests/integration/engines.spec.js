// A smoke test of every mode and every way in, in Chromium, Firefox and WebKit.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { LESSONS } from "../browser/support/lesson.js";
import { DIST } from "../browser/support/server.js";
import { download, openShare } from "../browser/support/share.js";
import { ENGINES } from "./engines/launch.js";
import { test } from "./engines/test.js";

/** Goes on from the hats' plan by the pointer, and then by the keyboard. */
async function stepsWithoutScripts(reader) {
  await reader.click(".ahead label", "Next");
  await reader.expect(".ahead p.caption").toContain("No. 2 counts");
  await reader.driver.executeScript(() => document.querySelector(".ahead > :checked").focus());
  await reader.keys(Key.ARROW_RIGHT);
  await reader.expect(".ahead p.caption").toContain("No. 3 counts");
}

/** Makes one weighing in the sandbox's game, which then outlasts a reload, and another page and Back. */
async function keepsGame(reader) {
  await reader.type("Coins from stack 1", "2");
  await reader.press("Weigh");
  await reader.caption.toContain("The scale reads 20 g");
  await reader.reload();
  await reader.expect(".game-log").toMatch(/^2 coins from stack 1\s*20 g$/);
  await reader.click(".figure-actions a", "Lesson");
  await reader.find(".lesson");
  await reader.back();
  await reader.expect(".game-log").toMatch(/^2 coins from stack 1\s*20 g$/);
  await reader.press("Start again");
  await reader.caption.toContain("Use as few weighings");
  await reader.reload();
  await reader.caption.toContain("Use as few weighings");
}

/** Each sheet ends on the page that it starts on, and the key has its own. */
async function prints(reader) {
  const [a4, letter] = [
    { width: 21, height: 29.7 },
    { width: 21.59, height: 27.94 },
  ];
  const practice = [
    "prisoners=10",
    "prisoners=20&colors=5",
    "prisoners=200",
    "puzzle=coins",
    "stacks=14&plan=one-by-one",
    "puzzle=balance",
    "puzzle=bits",
    "puzzle=silence",
  ];
  for (const query of [...practice, ...LESSONS.map((puzzle) => `puzzle=${puzzle}&kind=discover`)]) {
    await reader.open(`worksheet.html?${query}&versions=2`);
    await reader.find(".paper-key");
    for (const paper of [a4, letter]) {
      const input = Buffer.from(await reader.driver.printPage(paper), "base64");
      const pages = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
      const headings = pages.map((text) => text.match(/Answer key|Version \d/)?.[0]);
      expect(headings, query).toEqual(["Version 1", "Version 2", "Answer key"]);
    }
  }
}

const CHECKS = {
  async "hats: watch"(reader) {
    await reader.host('<hats-puzzle hats="RBB" speed="16"></hats-puzzle>');
    await reader.press("Play");
    await reader.caption.toContain("of 3 go free");
  },

  async "a parent that shrinks to fit, in a right-to-left page"(reader) {
    await reader.host('<table dir="rtl"><tr><td><hats-puzzle prisoners="3"></hats-puzzle></td></tr></table>');
    await reader.press("Next step");
    const figure = await reader.find(".puzzle");
    expect([await figure.getCssValue("width"), await figure.getCssValue("direction")]).toEqual(["640px", "ltr"]);
    expect(await figure.getDomAttribute("data-theme")).toBe("light");
  },

  // The browser tests run Dark Reader itself, but only in Chromium.
  async "a shape keeps its colour under Dark Reader's rule"(reader) {
    await reader.host('<hats-puzzle hats="RBB" view="all"></hats-puzzle>');
    const recolour = (shape) => {
      const [sheet, before] = [new CSSStyleSheet(), getComputedStyle(shape).fill];
      sheet.replaceSync("[data-darkreader-inline-fill] { fill: white !important }");
      shape.getRootNode().adoptedStyleSheets.push(sheet);
      shape.toggleAttribute("data-darkreader-inline-fill");
      return [before, getComputedStyle(shape).fill];
    };
    const fills = await reader.driver.executeScript(recolour, await reader.find('[fill="var(--red)"]'));
    expect(fills).toEqual(["rgb(220, 63, 46)", "rgb(220, 63, 46)"]);
  },

  async "hats: try"(reader) {
    await reader.host('<hats-puzzle mode="try" hats="RBB"></hats-puzzle>');
    await reader.press("Blue", "Be No. 2");
    await reader.expect('[role="status"]').toContain("Hats ahead: blue.");
  },

  async "hats: invent"(reader) {
    await reader.host('<hats-puzzle mode="invent" prisoners="10" rule="if me is odd say next; say"></hats-puzzle>');
    await reader.type("Or type it", Key.END, " last");
    await reader.caption.toContain("frees 5 at worst and 7.5 on average");
  },

  async "hats: compare"(reader) {
    await reader.host('<hats-puzzle mode="compare"></hats-puzzle>');
    await reader.press("Worst case: Count");
    await reader.find(".puzzle:focus");
    await reader.keys(Key.END);
    await reader.caption.toContain("93 of 100 go free");
  },

  async "coins: watch"(reader) {
    await reader.host('<coins-puzzle fake-stacks="7"></coins-puzzle>');
    await reader.press("Next step");
    await reader.keys(Key.ARROW_RIGHT);
    await reader.caption.toContain("557 g");
  },

  async "coins: try"(reader) {
    await reader.host('<coins-puzzle mode="try" fake-stacks="1"></coins-puzzle>');
    await reader.click(".touchable");
    await reader.press("Weigh");
    await reader.caption.toContain("The scale reads 11 g");
  },

  async "coins: invent"(reader) {
    await reader.host('<coins-puzzle mode="invent" take="1,2,3,4,5,6,7,8,9,9"></coins-puzzle>');
    await reader.type("Coins from stack 10", Key.END, Key.BACK_SPACE, "10");
    await reader.caption.toContain("Goal reached!");
  },

  async "coins: compare"(reader) {
    await reader.host('<coins-puzzle mode="compare"></coins-puzzle>');
    await reader.press("As a table");
    await reader.expect("table").toMatch(/Halving\D*43\.4/);
  },

  async solve(reader) {
    await reader.host("");
    const solve = (options) => reader.driver.executeScript((given) => HatsAndCoins.solve(given), options);
    expect(await solve({ puzzle: "hats" })).toMatchObject({ guaranteed: 99, mean: 99.5 });
    expect(await solve({ puzzle: "coins", "fake-stacks": 7 })).toMatchObject({ accused: [7], worstCase: 1 });
  },

  async "bits: watch and try"(reader) {
    await reader.host('<bits-puzzle plan="parity" erased="3" step="2"></bits-puzzle>');
    await reader.press("Next step");
    await reader.caption.toContain("So it is 1.");
    await reader.open("index.html?puzzle=bits&mode=try");
    await reader.press("Bit 3", "Bit 5");
    await reader.reload();
    await reader.press("Send");
    await reader.caption.toContain("Bits 3 and 5 flipped.");
  },

  async "balance: watch, try and invent"(reader) {
    await reader.host('<balance-puzzle fake-coin="1 heavier" step="1"></balance-puzzle>');
    await reader.press("Next step");
    await reader.caption.toContain("The left pan sinks.");
    await reader.host('<balance-puzzle mode="invent" coins="3" weigh="1 v 2; 1 v 3"></balance-puzzle>');
    await reader.caption.toContain("No plan can do better!");
    await reader.open("index.html?puzzle=balance&mode=try&coins=4&fake=lighter");
    await reader.type("left pan", "1");
    await reader.type("right pan", "2");
    await reader.reload();
    await reader.press("Weigh");
    await reader.caption.toContain("The beam stays level.");
  },

  async "bits: the grid"(reader) {
    await reader.host('<bits-puzzle plan="grid" bits="1011" flips="2"></bits-puzzle>');
    await reader.press("Next step");
    await reader.keys(Key.END);
    await reader.caption.toContain("Bit 2 flipped. It was found and mended.");
  },

  async "silence: watch, and a touch that is put back"(reader) {
    await reader.host("<silence-puzzle editable></silence-puzzle>");
    await reader.press("Next step");
    await reader.caption.toContain("I don’t know");
    await reader.click(".touchable");
    await reader.expect('[part="touch"]').toContain("Changed");
    await reader.press("Put back");
    await reader.expect('[part="touch"]').not.toContain("Changed");
  },

  async "a clicker takes each lesson to its end"(reader) {
    for (const lesson of LESSONS) {
      await reader.open(`${lesson}.html`);
      await reader.find(".site:not(.site-poster, .site-unready) .lesson");
      const press = () => reader.keys(Key.PAGE_DOWN).then(() => reader.driver.getCurrentUrl());
      await expect.poll(press, { intervals: [50], timeout: 120_000 }).toMatch(/#end$/);
      expect(await reader.driver.executeScript(() => top.problems)).toEqual([]);
    }
  },

  async "the iframe"(reader) {
    await reader.host('<iframe src="embed.html?puzzle=coins&fake-stacks=7&step=1" width="720" height="800"></iframe>');
    await reader.driver.switchTo().frame(0);
    await reader.press("Next step");
    await reader.caption.toContain("557 g");
  },

  async "the home page leads to a lesson"(reader) {
    await reader.open("index.html");
    await reader.find(".puzzle .stage");
    await reader.click("nav a", "Hats");
    await reader.find(".site:not(.site-poster, .site-unready) .lesson");
    await reader.click(".beat-next");
    await reader.find("#try .hat-choices");
    await reader.click(".lesson .hat-choices button");
    await reader.expect('.lesson .puzzle [role="status"]').not.toBe("");
  },

  async "a link to the answer opens it"(reader) {
    await reader.open("hats-solution.html#answer");
    await reader.find("details[open] #answer");
    await reader.press("Next step");
    await reader.expect('[aria-label="Step"]').toBe("2");
  },

  async "a link to the answer shows it without scripts"(reader) {
    await reader.host('<iframe sandbox="allow-same-origin" src="teachers.html" width="390" height="664"></iframe>');
    const isInSight = () => {
      const answer = frames[0].document.querySelector(".solution-answer");
      const { left, top, bottom } = answer?.getBoundingClientRect() ?? {};
      return bottom < 664 && answer.contains(frames[0].document.elementFromPoint(left + 50, top + 30));
    };
    await reader.driver.executeScript(() => frames[0].location.assign("coins-solution.html#answer"));
    await expect.poll(() => reader.driver.executeScript(isInSight), { timeout: 30_000 }).toBe(true);
  },

  async "a solution's story steps with scripts off"(reader) {
    await reader.withoutScripts(readFileSync(join(DIST, "hats-solution.html"), "utf8"));
    await reader.click(".solution > summary");
    await stepsWithoutScripts(reader);
  },

  async "the sandbox, Back and Share"(reader) {
    await reader.open("index.html?puzzle=hats");
    await reader.type("Prisoners", "2");
    await reader.press("Pairs");
    await expect.poll(() => reader.driver.getCurrentUrl()).toContain("plan=pairs&prisoners=2");
    await reader.driver.executeScript(() => history.back());
    await reader.find('[aria-pressed="true"]', "Parity");
    await reader.press("Share", "Embed");
    await reader.expect("textarea").toContain('<hats-puzzle prisoners="2"');
    await reader.press("GIF", "Make GIF");
    await reader.find("button", "Download GIF");
  },

  async "a game outlasts reload and Back"(reader) {
    await reader.open("index.html?puzzle=coins&mode=try");
    await keepsGame(reader);
  },

  async "from a file, a game outlasts reload and Back"(reader) {
    // The files in dist/ have no script to note problems.
    await reader.driver.get(`${pathToFileURL(DIST)}/index.html?puzzle=coins&mode=try`);
    await keepsGame(reader);
    await reader.open("index.html");
  },

  async "a visit outlasts a reload, and either Back ends it"(reader) {
    await reader.open("index.html?puzzle=hats&mode=invent&prisoners=10&rule=if+me+is+odd+say+next;say+last");
    await reader.press("Hint");
    for (const goBack of [() => reader.back(), () => reader.press("Back")]) {
      await reader.press("Watch its worst case", "Next step", "Next step");
      await reader.expect('[aria-label="Step"]').toBe("2");
      await reader.reload();
      await reader.expect('[aria-label="Step"]').toBe("2");
      await goBack();
      await reader.expect(".puzzle").toContain("Sure to free 5 of 10");
      await reader.caption.toContain("Hint 1 of 4");
    }
  },

  async "Back closes a dialog and nothing else"(reader) {
    await reader.open("index.html?puzzle=hats");
    await reader.press("Pairs");
    for (const name of ["Share", "Present"]) {
      await reader.press(name);
      await reader.find("dialog[open] .puzzle");
      await reader.back();
      await reader.expect("dialog[open]").toBe("");
      await reader.find('[aria-pressed="true"]', "Pairs");
    }
    await reader.back();
    await reader.find('[aria-pressed="true"]', "Parity");
  },
};

for (const engine of Object.keys(ENGINES)) {
  const inEngine = test.extend({ engine: [engine, { scope: "worker" }] });
  for (const [name, check] of Object.entries(CHECKS)) inEngine(`${engine}: ${name}`, ({ reader }) => check(reader));
  inEngine(`${engine}: Share's file steps with scripts off`, async ({ page, reader }) => {
    const panel = await openShare(page, `${pathToFileURL(DIST)}/index.html?puzzle=hats&step=1`, "Files");
    await reader.withoutScripts((await download(panel, "Download web page")).content);
    await stepsWithoutScripts(reader);
  });
  // WebKit's driver has no command to print.
  if (engine !== "WebKit") inEngine(`${engine}: worksheets print one version a page`, ({ reader }) => prints(reader));
}
