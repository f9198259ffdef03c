// Every word comes from a message, and no layout assumes an English width.

import { part, ready } from "./support/figure.js";
import { pseudoLanguage } from "./support/pseudo.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const STORIES = [
  ...["hats", "hats prisoners=5 slips=2 telling=gnomes", "hats colors=10", "hats plan=count reasoning=ask"],
  ...["hats plan=majority", "hats plan=pairs", "hats plan=guess prisoners=1"],
  ...["coins", "coins telling=pills stacks=30", "coins stacks=4 fake-count=any", "coins reasoning=ask"],
  ...["bits", "bits plan=parity erased=3", "balance", "balance coins=100 reasoning=ask"],
];
const OTHERS = [
  ...["try", "invent", "compare"].flatMap((mode) => [`hats mode=${mode}`, `coins mode=${mode}`]),
  ...[
    "hats mode=try colors=10",
    "coins mode=try stacks=100",
    "bits mode=try",
    "balance mode=try",
    "balance mode=invent",
  ],
];
const tag = (figure, width) => {
  const [puzzle, ...attributes] = figure.split(" ");
  return `<${puzzle}-puzzle lang="xx" ${attributes.join(" ")} style="width: ${width}px"></${puzzle}-puzzle>`;
};

/** Text that is still English, is cut off, or runs out of its control or bubble. It runs in the page. */
function faults(root) {
  const found = [];
  // Only the rule language keeps its plain vowels.
  const isEnglish = (text) => /[aeiou]/i.test(text.replace(/say red|if, and, say.*/, ""));
  const spills = (inner, outer) => inner.left < outer.left - 1.5 || inner.right > outer.right + 1.5;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, element] = [node.data, node.parentElement];
    if (isEnglish(text)) found.push(`English: ${text}`);
    if (element.closest(".unseen, option") || !element.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    // A camera cuts through the line of prisoners on purpose.
    const isInLine = element.closest(".stage") && text.length < 10;
    const scrolls = getComputedStyle(element.closest("button")?.parentElement ?? element).overflowX === "auto";
    if (!isInLine && !scrolls && spills(box, root.getBoundingClientRect())) found.push(`Cut off: ${text}`);
    const holder = element.closest("button, .chip, .coin-count");
    if (holder && spills(box, holder.getBoundingClientRect())) found.push(`Too long: ${text}`);
  }
  for (const { ariaLabel } of root.querySelectorAll("[aria-label]")) {
    if (isEnglish(ariaLabel)) found.push(`English: ${ariaLabel}`);
  }
  return found;
}

for (const width of [320, 720]) {
  test(`a language 40% longer breaks no figure at ${width} px`, async ({ page, host }) => {
    await page.addInitScript(pseudoLanguage());
    const [figure, found] = [page.locator("body > *"), new Set()];
    const check = async (name) => {
      for (const fault of await page.locator(".puzzle").evaluate(faults)) found.add(`${name}: ${fault}`);
    };
    for (const name of [...STORIES, ...OTHERS]) {
      await host(tag(name, width));
      await ready(figure);
      for (const step of STORIES.includes(name) ? [0, 1, 2, 3, 4, "end"] : []) {
        await figure.evaluate((element, to) => Reflect.set(element, "step", to), step);
        await check(name);
      }
      await check(name);
      // Whatever its controls lead to, a press or two on.
      for (let index = 0; index < 5; index++) {
        const buttons = await part(page, "controls").locator("button:visible:not([aria-disabled=true])").all();
        await buttons.at(-1 - (index % buttons.length)).dispatchEvent("click");
        await ready(figure);
        await check(name);
      }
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
