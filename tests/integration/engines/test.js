// Playwright's `test`, with a `reader` in the browser that its `engine` names.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { LESSONS } from "../../browser/support/lesson.js";
import { DIST, STRICT_POLICY, serve } from "../../browser/support/server.js";
import { hostPage } from "../../browser/support/test.js";
import { ENGINES, withDriver } from "./launch.js";
import { Reader } from "./reader.js";

/** WebKit's driver reports no errors, so each page notes its own, and those of its frames. */
function noteProblems() {
  top.problems ??= [];
  const note = (...problem) => top.problems.push(problem.join(" "));
  console.error = note;
  addEventListener("error", ({ message, target }) => note(message ?? `Could not load ${target.outerHTML}`), true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note("Violated", violatedDirective));
}

export const test = base.extend({
  engine: ["", { scope: "worker" }],
  driver: [({ engine }, use) => withDriver(ENGINES[engine], use), { scope: "worker" }],

  /** Adds `open(path)` for a page of dist/ and `host(body)` for someone else's, both under the strict policy. */
  reader: async ({ driver }, use) => {
    const site = await serve({ headers: { "content-security-policy": STRICT_POLICY } });
    site.put("problems.js", `(${noteProblems})()`);
    const put = (path, html) => site.put(path, html.replace("<script", '<script src="problems.js"></script>$&'));
    for (const path of ["index", "embed", "worksheet", "hats-solution", ...LESSONS].map((name) => `${name}.html`))
      put(path, await readFile(join(DIST, path), "utf8"));
    await use(
      Object.assign(new Reader(driver), {
        open: (path) => driver.get(site.url + path),
        /** Opens a page under a policy that forbids every script. */
        withoutScripts: (html) =>
          driver.get(site.put("still.html", html, { "content-security-policy": "script-src 'none'" })),
        host: (body) => driver.get(put("host.html", hostPage(body))),
      }),
    );
    const problems = await driver.executeScript(() => top.problems ?? (location.pathname === "/still.html" && []));
    await driver.get("about:blank");
    site.close();
    expect(problems).toEqual([]);
  },
});
