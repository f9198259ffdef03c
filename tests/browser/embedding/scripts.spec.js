// The slim scripts and the full one, alone and together.

import { readFileSync } from "node:fs";
import { button, coinsFrom, expectToStep, part, ready, recordEvents, slider } from "../support/figure.js";
import { ROOT } from "../support/server.js";
import { embedCode } from "../support/share.js";
import { expect, test } from "../support/test.js";

const [HATS, COINS, FULL] = ["hats-watch.js", "coins-watch.js", "hats-and-coins.js"];
const tags = (...files) => files.map((file) => `<script defer src="${file}"></script>`).join("");

/** The scripts that a page asks for from now on. */
function scriptsFetched(page) {
  const fetched = [];
  page.on("request", (request) => fetched.push(...[HATS, COINS, FULL].filter((file) => request.url().endsWith(file))));
  return fetched;
}

test.use({ reducedMotion: "reduce" });

for (const first of [HATS, COINS, FULL]) {
  for (const second of [HATS, COINS, FULL].filter((file) => file !== first)) {
    test(`${first} and then ${second} run both puzzles, and load nothing more`, async ({ page, host }) => {
      const fetched = scriptsFetched(page);
      await host("<hats-puzzle></hats-puzzle><coins-puzzle></coins-puzzle>", { head: tags(first, second) });
      for (const tag of ["hats-puzzle", "coins-puzzle"]) await expectToStep(page.locator(tag));
      expect(fetched.toSorted()).toEqual([first, second].toSorted());
    });
  }
}

test("a slim script draws what the full one draws", async ({ page, host }) => {
  for (const [file, figure] of [
    [HATS, '<hats-puzzle step="38"></hats-puzzle>'],
    [HATS, '<hats-puzzle prisoners="7" plan="count" slips="2" step="end"></hats-puzzle>'],
    [COINS, '<coins-puzzle stacks="30" coins="4" fake-weight="9.5" step="6"></coins-puzzle>'],
    [COINS, '<coins-puzzle plan="halving" fake-stacks="7" step="end"></coins-puzzle>'],
    [COINS, '<coins-puzzle stacks="0"></coins-puzzle>'],
  ]) {
    const pictures = [];
    for (const script of [file, FULL]) {
      const fetched = scriptsFetched(page);
      await host(figure, { head: tags(script) });
      await ready(page.locator("body > *"));
      pictures.push(await page.locator(".puzzle").screenshot());
      expect(fetched).toEqual([script]);
    }
    expect(pictures[0].equals(pictures[1]), figure).toBe(true);
  }
});

test("a figure that outgrows its slim script gets the full one, and keeps the reader's choices", async ({
  page,
  host,
}) => {
  const fetched = scriptsFetched(page);
  await host('<coins-puzzle stacks="4"></coins-puzzle>', { head: tags(COINS) });
  const figure = page.locator("coins-puzzle");
  await button(page, "More").click();
  await button(page, "Ask me").click();
  await figure.evaluate((element) => element.setAttribute("fake_count", "2"));
  await expect(part(page, "caption")).toContainText(/2 stacks|two stacks/i);
  expect(await figure.evaluate((element) => element.query)).toContain("reasoning=ask");
  await figure.evaluate((element) => element.setAttribute("mode", "try"));
  await coinsFrom(page, 1).fill("2");
  await expect(button(page, "Weigh")).toBeVisible();
  expect(fetched).toEqual([COINS, FULL]);
});

test("a slim script has solve and the version", async ({ page, host }) => {
  await host("", { head: tags(HATS) });
  const report = await page.evaluate(() => HatsAndCoins.solve({ puzzle: "coins", stacks: 12 }));
  expect(report.worstCase).toBe(2);
  const [, version] = readFileSync(`${ROOT}/Cargo.toml`, "utf8").match(/^version = "(.+)"/m);
  expect(await page.evaluate(() => HatsAndCoins.version)).toBe(version);
});

test("a figure whose script is missing says which file to upload", async ({ page, host, problems }) => {
  problems.allow(/hats-and-coins\.js|Failed to load resource/);
  await page.route(`**/${FULL}`, (route) => route.fulfill({ status: 404 }));
  await recordEvents(page);
  await host('<hats-puzzle id="story"></hats-puzzle><hats-puzzle id="game" mode="try"></hats-puzzle>', {
    head: tags(HATS),
  });
  const [game, message] = [page.locator("#game"), `This needs ${FULL}. Upload that file beside ${HATS}.`];
  await ready(game);
  await expect(game).toContainText(message);
  expect(await page.evaluate(() => window.events)).toEqual([
    { type: "puzzle-error", detail: { message, option: null, value: null } },
  ]);
  await expectToStep(page.locator("#story"));
  await game.evaluate((element) => element.removeAttribute("mode"));
  await expect(slider(game)).toHaveValue("0");
});

test("the iframe and the Share panel pick the same script, the smallest that serves", async ({ page }) => {
  for (const [query, file] of Object.entries({
    "puzzle=hats&plan=pairs&colors=3": HATS,
    "prisoners=5&mode=Watch": HATS,
    "puzzle=hats&rule=say+last": FULL,
    "puzzle=hats&mode=compare&prisoners=6": FULL,
    "stacks=40&coins=3&fake-weight=9.5&fake-stacks=7": COINS,
    "puzzle=coins&fake-weight=9+or+11": FULL,
    "puzzle=coins&fake-stacks=2,3": FULL,
    "puzzle=coins&stacks=3&take=1,2,3": FULL,
  })) {
    const fetched = scriptsFetched(page);
    await page.goto(`embed.html?${query}`);
    await expect(part(page, "caption")).toBeVisible();
    expect(fetched, query).toEqual([file]);
    expect(await embedCode(page, `index.html?${query}`), query).toContain(`/${file}"`);
  }
});
