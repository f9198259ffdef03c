// Each page has a stylesheet of its own, which must hold every rule that is meant for it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../support/server.js";
import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

const filesOf = (type) => readdirSync(DIST).filter((file) => file.endsWith(type) && !file.startsWith("embed."));

/** Runs in the page: the rules of `css` that it lacks, though they match something in it. */
function missingRules(css) {
  const all = new CSSStyleSheet();
  all.replaceSync(css);
  const rulesOf = ({ cssRules = [] }) => [...cssRules].flatMap((rule) => (rule.selectorText ? rule : rulesOf(rule)));
  const own = new Set(rulesOf(document.styleSheets[0]).map((rule) => rule.cssText));
  const matches = (rule) => document.querySelector(rule.selectorText.replace(/::(before|after)/g, ""));
  return rulesOf(all)
    .filter((rule) => !own.has(rule.cssText) && matches(rule))
    .map((rule) => rule.cssText);
}

test("no page lacks a rule that another page's stylesheet has for it", async ({ page }) => {
  const css = filesOf(".css").map((file) => readFileSync(join(DIST, file), "utf8"));
  for (const address of [...filesOf(".html"), "index.html?puzzle=hats"]) {
    await openApp(page, address);
    expect.soft(await page.evaluate(missingRules, css.join("\n")), address).toEqual([]);
  }
});
