// The crate's own programs that the build runs.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs one of src/bin natively, and gives what it prints. */
export async function runNative(bin, ...given) {
  const command = ["run", "--quiet", "--features", "web", "--bin", bin, "--", ...given];
  return (await promisify(execFile)("cargo", command)).stdout;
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
