import { defineConfig } from "@playwright/test";
import { shellLaunchOptions } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../test-results/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: shellLaunchOptions, actionTimeout: 30_000, viewport: { width: 800, height: 800 } },
});
