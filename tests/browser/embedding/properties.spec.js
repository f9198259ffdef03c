// Options as properties, which is how frameworks set them.

import { part, ready, slider } from "../support/figure.js";
import { expect, test } from "../support/test.js";

/** Assigns some properties, and gives the figure's query without its puzzle. */
const assign = (figure, properties) =>
  figure.evaluate(async (element, given) => {
    await Object.assign(element, given).ready;
    return decodeURIComponent(element.query.replace(/^puzzle=\w+&?/, "").replaceAll("+", " "));
  }, properties);

test("every option is a property in camel case, and nothing means its default", async ({ page, host }) => {
  await host("");
  const faults = await page.evaluate(() => {
    const keys = customElements.get("hats-puzzle").observedAttributes.filter((key) => key !== "step");
    const works = (key, nothing) => {
      const [element, name] = [document.createElement("coins-puzzle"), key.replace(/-./g, (it) => it[1].toUpperCase())];
      element[name] = 1;
      const isSet = element.getAttribute(key) === "1" && ["1", true].includes(element[name]);
      element[name] = nothing;
      return isSet && !element.hasAttributes() && !element[name];
    };
    return [keys.length > 20, keys.filter((key) => ![undefined, null, false].every((nothing) => works(key, nothing)))];
  });
  expect(faults).toEqual([true, []]);
});

test("a flag reads as true or false, however it is written", async ({ page, host }) => {
  const written = ["loop", 'loop="loop"', 'loop="yes"', "", 'loop="false"', 'loop="Off"'];
  await host(written.map((flag) => `<hats-puzzle ${flag}></hats-puzzle>`).join(""));
  const read = await page.locator("hats-puzzle").evaluateAll((all) => all.map(({ loop }) => loop));
  expect(read).toEqual([true, true, true, false, false, false]);
  expect(await assign(page.locator("hats-puzzle").last(), { loop: true })).toBe("loop=true");
});

test("an array means what it means to solve", async ({ page, host }) => {
  for (const [puzzle, options] of [
    ["hats", { prisoners: 4, colors: ["black", "white"], slips: [] }],
    ["hats", { prisoners: 4, rule: ["if me is odd say next", "say last"] }],
    ["coins", { stacks: 4, fakeWeight: [9, 11] }],
    ["coins", { stacks: 3, take: [1, 2, 3], fakeStacks: [1, 3] }],
    ["coins", { stacks: 3, take: [[1, 0, 0], "0,1,0"] }],
  ]) {
    await host(`<${puzzle}-puzzle></${puzzle}-puzzle>`);
    const query = await assign(page.locator("body > *"), options);
    const solve = (given) => page.evaluate((all) => HatsAndCoins.solve(all), { puzzle, ...given });
    expect(await solve(Object.fromEntries(new URLSearchParams(query))), query).toEqual(await solve(options));
  }
});

test("a bad value is refused in the figure, and throws nothing", async ({ page, host }) => {
  await host("<hats-puzzle></hats-puzzle>");
  await assign(page.locator("hats-puzzle"), { prisoners: "lots" });
  await expect(part(page, "error")).toContainText('prisoners="lots"');
});

test("step takes a question, and nothing means the first step", async ({ page, host }) => {
  await host('<hats-puzzle prisoners="5" from="1" reasoning="ask"></hats-puzzle>');
  const figure = page.locator("hats-puzzle");
  for (const nothing of [undefined, null]) {
    expect(await assign(figure, { step: "3-question" })).toContain("step=3-question");
    await assign(figure, { step: nothing });
    await expect(slider(page)).toHaveValue("1");
  }
});

test("what was set before the script came can be changed afterwards", async ({ page, host }) => {
  await host('<coins-puzzle fakeWeight="9"></coins-puzzle>', { head: "" });
  const figure = page.locator("coins-puzzle");
  await figure.evaluate((element) => Object.assign(element, { step: 1, stacks: 4, genuineWeight: 8 }));
  await page.addScriptTag({ url: "hats-and-coins.js" });
  await ready(figure);
  expect(await assign(figure, {})).toBe("stacks=4&genuine-weight=8&fake-weight=9&step=1");
  expect(await assign(figure, { stacks: null, genuineWeight: null, fakeWeight: null, step: null })).toBe("");
});
