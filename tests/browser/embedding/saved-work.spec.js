// An element keeps its reader's work apart from its author's attributes, and only in memory.

import { button, coinsFrom, part, ready, typedRule } from "../support/figure.js";
import { press } from "../support/share.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce" });

const set = (figure, name, value) =>
  figure.evaluate(
    (element, attribute) => {
      element.setAttribute(...attribute);
      return element.ready;
    },
    [name, value],
  );

const putBack = (figure) =>
  figure.evaluate(async (element) => {
    element.remove();
    await new Promise((gone) => setTimeout(gone));
    document.body.append(element);
    await element.ready;
  });

/** For each game: a way to play it, and what then shows. */
const GAMES = {
  'hats-puzzle mode="try" hats="RBB"': {
    play: (figure) => press(figure, "Blue", "Be No. 2"),
    shows: (figure) => expect(part(figure, "stage")).toHaveAccessibleName(/^You are No\..2 of 3.*Hats ahead: blue\./),
  },
  'hats-puzzle mode="invent" prisoners="10"': {
    play: (figure) => typedRule(figure).fill("if me is odd say next; say last"),
    shows: (figure) => expect(typedRule(figure)).toHaveValue("if me is odd say next; say last"),
  },
  'coins-puzzle mode="try"': {
    play: (figure) =>
      coinsFrom(figure, 1)
        .fill("2")
        .then(() => press(figure, "Weigh")),
    shows: (figure) => expect(figure.getByRole("listitem")).toHaveText([/^2 coins from stack.1\s*20.g$/]),
  },
  'coins-puzzle mode="invent"': {
    play: (figure) => coinsFrom(figure, 3).fill("7"),
    shows: (figure) => expect(coinsFrom(figure, 3)).toHaveValue("7"),
  },
};

test("every game outlasts a change of tone, a refused attribute and being put back", async ({ page, host }) => {
  for (const [opening, { play, shows }] of Object.entries(GAMES)) {
    const [tag] = opening.split(" ");
    const figure = page.locator(tag);
    await host(`<${opening}></${tag}>`);
    await play(figure);
    await set(figure, "tone", "classic");
    await shows(figure);
    await putBack(figure);
    await shows(figure);
    await set(figure, "seed", "x");
    await expect(part(figure, "error")).toContainText('seed="x"');
    await putBack(figure);
    await set(figure, "seed", "");
    await shows(figure);
  }
});

test("nothing that the reader did spoils the author's next puzzle", async ({ page, host }) => {
  await host('<coins-puzzle mode="invent"></coins-puzzle><hats-puzzle hats="01101"></hats-puzzle>');
  const [coins, hats] = [page.locator("coins-puzzle"), page.locator("hats-puzzle")];
  await coinsFrom(coins, 1).fill("1");
  await expect(coins).toHaveJSProperty("query", "puzzle=coins&mode=invent&take=1,0,0,0,0,0,0,0,0,0");
  await set(coins, "stacks", "11");
  await expect(coinsFrom(coins, 11)).toBeVisible();
  await expect(coins).toHaveJSProperty("query", "puzzle=coins&mode=invent&stacks=11");

  await press(hats, "More", "Shuffle");
  await set(hats, "hats", "0110");
  await expect(part(hats, "caption")).toContainText("4 prisoners");
  await expect(hats).toHaveJSProperty("query", "puzzle=hats&hats=0110");
});

test("neither an element nor an iframe stores anything, or adds to the history", async ({ page, host }) => {
  await host(`<coins-puzzle mode="try"></coins-puzzle>
    <iframe src="embed.html?puzzle=coins&mode=try" width="720" height="800"></iframe>`);
  const figures = [page.locator("coins-puzzle"), page.frameLocator("iframe")];
  const traces = () => page.evaluate(() => [localStorage.length, sessionStorage.length, history.length, history.state]);
  const [, , entries] = await traces();
  await ready(figures[0]);
  for (const figure of figures) await press(figure, "Hint", "Show me", "Watch the plan", "Next step");
  expect(await traces()).toEqual([0, 0, entries, null]);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  await page.reload();
  for (const figure of figures) {
    await button(figure, "Weigh").scrollIntoViewIfNeeded();
    await expect(part(figure, "caption")).toContainText("Use as few weighings");
  }
});
