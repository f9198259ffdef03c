import * as bindings from "build:bindings";
import { file } from "build:script";
import { startWasm } from "./wasm.js";

/**
 * Starts this script's wasm, and leaves a promise of its exports where src/site/share/exporter.rs looks for it.
 * @param {(cause: unknown) => void} [onTrap]
 */
export function startProgram(onTrap) {
  const started = startWasm(onTrap).then(() => bindings);
  Reflect.set(globalThis, `HatsAndCoins program ${file}`, started);
  return started;
}
