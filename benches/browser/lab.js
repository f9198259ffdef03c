// A browser and a server under the profile of a cheap phone.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { watchWork } from "../../tests/browser/support/figure.js";
import { serve } from "../../tests/browser/support/server.js";
import { hostPage } from "../../tests/browser/support/test.js";

export const PROFILE = "cold cache, gzip -9, 4× CPU slowdown, 720 × 900 px";

const network = (megabits, latency) => ({
  offline: false,
  latency,
  downloadThroughput: (megabits * 1e6) / 8,
  uploadThroughput: 750_000 / 8,
});
export const [SLOW, FAST] = [network(1.6, 150), network(10, 40)];
const SLOWDOWN = 4;

export const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(numbers.length * share))];

export async function openLab(runs, folder) {
  const site = await serve({ folder, gzip: true });
  const browser = await chromium.launch(launchOptions);

  /** Calls `measure(page, devtools)` on a blank page of a fresh context. */
  async function once(measure, connection = SLOW) {
    const page = await browser.newPage({ viewport: { width: 720, height: 900 } });
    page.on("pageerror", (error) => console.error(error));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", connection);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    return measure(page, devtools).finally(() => page.close());
  }

  return {
    version: browser.version(),
    folder,
    site,
    once,

    /** The median of each figure that `measure` gives. */
    async median(measure, connection) {
      const results = [];
      while (results.length < runs) results.push(await once(measure, connection));
      const middle = (key) =>
        quantile(
          results.map((result) => result[key]),
          0.5,
        );
      return Object.fromEntries(Object.keys(results[0]).map((key) => [key, middle(key)]));
    },

    /** Opens a page of figures, and waits for the wasm and all of them. */
    async show(page, body) {
      await watchWork(page);
      await page.goto(site.put("host.html", hostPage(body)));
      await page.evaluate(() => HatsAndCoins.solve({}).catch(() => {}));
      await page.evaluate(() => Promise.all([...document.body.children].map((figure) => figure.ready)));
    },

    async close() {
      await browser.close();
      site.close();
    },
  };
}
