// The crate's own programs that the build runs.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);

let building;

/** Runs one of src/bin natively, and gives what it prints. */
export async function runNative(bin, ...given) {
  // With the whole workspace's features, as the tests have, so that the dependencies are compiled once.
  building ??= run("cargo", ["build", "--quiet", "--workspace", "--bin=describe", "--bin=prerender"]);
  await building;
  return (await run(join(process.env.CARGO_TARGET_DIR ?? "target", "debug", bin), given)).stdout;
}

let description;

/** Every puzzle's options and scripts. See src/bin/describe. */
export function describeCrate() {
  description ??= runNative("describe").then(JSON.parse);
  return description;
}

export const spellings = (options) => options.flatMap((option) => option.spellings);

/** The files that show figures in other people's pages. */
export const embedScripts = async () => [
  ...new Set((await describeCrate()).puzzles.flatMap(({ scripts }) => scripts.map(({ file }) => file))),
];
