// Starts a finished script's wasm, so that a build cannot give a script that is dead.

import { runInNewContext } from "node:vm";

/** What a script may use before it has a page. */
const GLOBALS = [
  ...["atob", "Blob", "console", "DecompressionStream", "Event", "EventTarget", "MutationObserver"],
  ...["queueMicrotask", "Response", "TextDecoder", "TextEncoder", "Uint8Array", "WebAssembly"],
];

export async function checkThatItStarts(file, script) {
  const scope = Object.fromEntries(GLOBALS.map((name) => [name, globalThis[name] ?? class {}]));
  try {
    const page = runInNewContext(`${script}\n;globalThis`, scope);
    const [runtime] = page[Symbol.for("Hats & Coins scripts")]?.runtimes ?? [];
    await runtime?.load();
    const hasStarted = runtime ? runtime.state === "running" : await page[`HatsAndCoins program ${file}`];
    if (!hasStarted) throw new Error("its wasm did not start");
  } catch (cause) {
    throw new Error(`${file} does not start: ${cause.message}`);
  }
}
