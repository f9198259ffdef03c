import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** Launches $CHROMIUM, else the chromium on PATH, else Playwright's own. */
export const launchOptions = { executablePath: process.env.CHROMIUM || onPath("chromium") };

/** Prefers Chromium's headless shell: the same engine, which starts sooner as it has no tabs or toolbar to draw. */
export const shellLaunchOptions = {
  executablePath: process.env.CHROMIUM || onPath("chromium-headless-shell") || onPath("chromium"),
  // Without a GPU, imitating one takes longer than drawing in software.
  args: ["--disable-gpu"],
};
