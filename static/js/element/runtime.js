// The one wasm instance that every figure and `solve` share.

import * as bindings from "build:bindings";
import { startWasm } from "../wasm.js";

/** @type {Promise<void> | undefined} */
let loading;

/** "stopped" is for good: the wasm could not start, or it panicked or trapped. */
export let state = /** @type {"waiting" | "running" | "stopped"} */ ("waiting");

/** Those to tell when it stops. @type {Set<() => void>} */
export const dependants = new Set();

export const STOPPED_MESSAGE = "This interactive figure could not run here.";

/** @param {unknown} cause */
function stop(cause) {
  if (state === "stopped") return;
  state = "stopped";
  console.error("Hats & Coins stopped:", cause);
  // A panic is reported from deep inside the wasm, which must unwind first.
  queueMicrotask(() => {
    for (const tell of dependants) tell();
  });
}

/** Resolves once `state` is no longer "waiting". */
export function load() {
  loading ??= startWasm(stop).then(() => {
    bindings.onPanic(stop);
    state = "running";
  }, stop);
  return loading;
}

/** @param {unknown} value @returns {unknown[] | undefined} */
const listed = (value) =>
  typeof value === "object" && value && Symbol.iterator in value
    ? [.../** @type {Iterable<unknown>} */ (value)]
    : undefined;

/** A bare comma between items would make one number of `[9, 11]`. @param {unknown} value @returns {string} */
const text = (value) => listed(value)?.map(text).join(", ") ?? String(value ?? "");

/** Options as a query. A list gives its key once for each item, and Rust joins them to suit the option.
 * @param {Record<string, unknown>} options */
function toQuery(options) {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(options)) {
    const items = listed(value) ?? [value];
    for (const item of items.length > 0 ? items : ["none"]) query.append(key, text(item));
  }
  return String(query);
}

/**
 * The solver without a picture.
 * @param {Record<string, unknown>} options
 * @returns {Promise<object>}
 */
export async function solve(options = {}) {
  const query = toQuery(options);
  await load();
  let abandon = () => {};
  return new Promise((resolve, reject) => {
    abandon = () => reject(new Error("The solver’s WebAssembly could not run here."));
    if (state === "stopped") return abandon();
    dependants.add(abandon);
    try {
      bindings.solve(query, resolve);
    } catch (refusal) {
      if (state === "running") reject(refusal instanceof Error ? refusal : Object.assign(new Error(), refusal));
    }
  }).finally(() => dependants.delete(abandon));
}
