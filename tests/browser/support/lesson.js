// Ways to work a lesson.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PROGRAMS } from "../../../scripts/lib/wasm.js";
import { DIST } from "./server.js";

/** The name of every puzzle that has a lesson. */
export const LESSONS = PROGRAMS.filter((program) => program.endsWith("-lesson")).map((it) => it.replace("-lesson", ""));

export const beat = (page) => page.locator(".beat:visible");
export const next = (page) => page.locator(".beat-next:visible");
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const answers = (page) => page.getByRole("group", { name: "Answers" }).getByRole("button");
export const moral = (page) => page.locator(".beat-prompt .beat-moral");
export const doneParts = (page) => page.locator(".lesson-done");

/** In the order that Next takes them. */
export function beatIds(lesson) {
  const sections = readFileSync(join(DIST, `${lesson}.html`), "utf8").matchAll(
    /<section id="([^"]+)"[^>]* class="beat[ "]/g,
  );
  const ids = [...sections].map((match) => match[1]);
  expect(ids).toContain("end");
  return ids;
}

export async function showBeat(page, id) {
  await page.evaluate((fragment) => location.assign(fragment), `#${id}`);
  await expect(beat(page)).toHaveAttribute("id", id);
}

export async function fromMenu(page, name) {
  await page.getByLabel("Menu", { exact: true }).click();
  await page.locator(".lesson-menu[open]").getByText(name).click();
}
