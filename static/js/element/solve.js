// `HatsAndCoins.solve`.

import { scriptsFor } from "../scripts.js";
import { runtimeFor } from "./page.js";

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
  const runtime = await runtimeFor(scriptsFor(query).slice(-1));
  let abandon = () => {};
  return new Promise((resolve, reject) => {
    abandon = () => reject(new Error("The solver’s WebAssembly could not run here."));
    if (runtime.state === "stopped") return abandon();
    runtime.dependants.add(abandon);
    try {
      runtime.solve(query, resolve);
    } catch (refusal) {
      if (runtime.state === "running") reject(refusal instanceof Error ? refusal : Object.assign(new Error(), refusal));
    }
  }).finally(() => runtime.dependants.delete(abandon));
}
