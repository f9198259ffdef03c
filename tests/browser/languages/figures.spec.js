// Every word comes from a message, and no layout assumes an English width.

import { translations } from "../../../scripts/lib/words/files.js";
import { part, ready } from "../support/figure.js";
import { englishIn, illegible } from "../support/legibility.js";
import { pseudoLanguage } from "../support/pseudo.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce" });

const STORIES = [
  ...["hats", "hats prisoners=5 slips=2 telling=gnomes", "hats colors=10", "hats plan=count reasoning=ask"],
  ...["hats plan=majority", "hats plan=pairs", "hats plan=guess prisoners=1"],
  ...["coins", "coins telling=pills stacks=30", "coins stacks=4 fake-count=any", "coins reasoning=ask"],
  ...["bits", "bits plan=parity erased=3", "silence", "balance", "balance coins=100 reasoning=ask"],
];
const OTHERS = [
  ...["try", "invent", "compare"].flatMap((mode) => [`hats mode=${mode}`, `coins mode=${mode}`]),
  ...[
    "hats mode=try colors=10",
    "coins mode=try stacks=100",
    "bits mode=try",
    "silence mode=try",
    "balance mode=try",
    "balance mode=invent",
  ],
];
const tag = (figure, language, width) => {
  const [puzzle, ...attributes] = figure.split(" ");
  return `<${puzzle}-puzzle lang="${language}" ${attributes.join(" ")} style="width: ${width}px"></${puzzle}-puzzle>`;
};

/** Shows one figure, steps through it, presses its buttons, and gives what was illegible. It runs in the page. */
async function explore({ markup, isStory, english }) {
  document.body.innerHTML = markup;
  const [figure, found] = [document.body.firstElementChild, []];
  const check = async () => {
    await figure.ready;
    await new Promise((drawn) => setTimeout(drawn));
    found.push(...globalThis.illegible(figure.shadowRoot.querySelector(".puzzle"), english));
  };
  await check();
  for (const step of isStory ? [1, 2, 3, 4, "end"] : []) {
    figure.step = step;
    await check();
  }
  // Whatever its controls lead to, a press or two on.
  for (let index = 0; index < 5; index++) {
    const buttons = figure.shadowRoot.querySelectorAll("[part=controls] button:not([aria-disabled=true])");
    const shown = [...buttons].filter((button) => button.checkVisibility());
    shown.at(-1 - (index % shown.length))?.click();
    await check();
  }
  return found;
}

// The made-up language is 40% longer than English.
for (const [language, width] of [["xx", 320], ["xx", 720], ...translations().map((language) => [language, 360])]) {
  test(`${language} shows no English and breaks no figure at ${width} px`, async ({ page, host }) => {
    await page.addInitScript(`globalThis.illegible = ${illegible}`);
    await host("");
    await page.addScriptTag(language === "xx" ? { content: pseudoLanguage() } : { url: `lang/${language}.js` });
    const found = new Set();
    for (const name of [...STORIES, ...OTHERS]) {
      const figure = {
        markup: tag(name, language, width),
        isStory: STORIES.includes(name),
        english: englishIn(language),
      };
      for (const fault of await page.evaluate(explore, figure)) found.add(`${name}: ${fault}`);
    }
    expect([...found]).toEqual([]);
  });
}

test("two languages share a page, and a missing message is in English", async ({ page, host }) => {
  await page.addInitScript(pseudoLanguage((file) => file === "hats"));
  await host(
    '<hats-puzzle lang="xx-YY"></hats-puzzle><hats-puzzle></hats-puzzle><hats-puzzle lang="de"></hats-puzzle>',
  );
  for (const figure of await page.locator("hats-puzzle").all()) {
    await ready(figure);
    await figure.getByRole("button", { name: "Next step" }).click();
  }
  await expect(part(page, "caption")).toContainText([/^Théøø plànøø:/, /^The plan:/, /^The plan:/]);
  expect(await page.locator(".puzzle").evaluateAll((all) => all.map(({ lang }) => lang))).toEqual(["xx", "en", "en"]);
});
