// `HatsAndCoins.solve`.

import { scriptsFor } from "../scripts.js";
import { itemsOf } from "./option-values.js";
import { runtimeFor } from "./page.js";

/** Options as a query. A list gives its key once for each item, and Rust joins them to suit the option.
 * @param {Record<string, unknown>} options */
function toQuery(options) {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(options)) {
    for (const item of itemsOf(value)) query.append(key, item);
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
