// Makes the README's animation as an author would, in the Share panel of the built site.

import { copyFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";
import { openShare, press } from "../../tests/browser/support/share.js";

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage();
  const panel = await openShare(page, `${site.url}index.html?hats=BRBBRB&tone=gentle&theme=light`, "GIF");
  await press(panel, "Make GIF");
  const [saved] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    press(panel, "Download GIF"),
  ]);
  await copyFile(await saved.path(), process.argv[2]);
} finally {
  await browser.close();
  site.close();
}
