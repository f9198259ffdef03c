// The scripts on one page. The first defines the elements, and each lends them its runtime.

import { trusted } from "../trusted.js";

/** @import { Runtime } from "./runtime.js" */

const KEY = Symbol.for("Hats & Coins scripts");
/** @typedef {Record<string, () => Promise<unknown>>} Imports the npm package's way to load a script, by its file */
const shared = /** @type {{ [KEY]?: { runtimes: Runtime[], arrivals: EventTarget, imports: Imports } }} */ (globalThis);
shared[KEY] ??= { runtimes: [], arrivals: new EventTarget(), imports: {} };

const { runtimes, imports } = shared[KEY];
/** Sends `arrival` when another script has run. */
export const { arrivals } = shared[KEY];

const ownTag = /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript);

/** @type {Map<string, Promise<unknown>>} */
const requests = new Map();

/** @param {Runtime} runtime */
export function register(runtime) {
  if (runtimes.some(({ file }) => file === runtime.file)) return;
  runtimes.push(runtime);
  arrivals.dispatchEvent(new Event("arrival"));
}

/** @param {EventTarget} target @param {string} name */
const next = (target, name) => new Promise((heard) => target.addEventListener(name, heard, { once: true }));

/** One that has started already saves starting another. @param {string[]} files */
function find(files) {
  const serving = runtimes.filter(({ file }) => files.includes(file));
  return serving.find(({ state }) => state !== "unloaded") ?? serving[0];
}

/** @param {string[]} files */
const hasTagFor = (files) =>
  [...document.scripts].some(({ src }) => files.some((file) => src.split(/[?#]/)[0].endsWith(`/${file}`)));

/** Loads a script from beside this one, once. @param {string} file */
function request(file) {
  if (!requests.has(file)) {
    const tag = Object.assign(document.createElement("script"), {
      src: trusted().createScriptURL(new URL(file, ownTag?.src || document.baseURI).href),
      nonce: ownTag?.nonce,
    });
    requests.set(file, Promise.race([next(tag, "load"), next(tag, "error")]));
    document.head.append(tag);
  }
  return requests.get(file);
}

/**
 * The runtime of one of `files`, which are the smallest first. That one is loaded if the page has none of them.
 * @param {string[]} files
 * @returns {Promise<Runtime>}
 */
export async function runtimeFor(files) {
  if (!find(files)) await imports[files[0]]?.();
  if (!find(files) && globalThis.document) {
    // The page's own tags come first, and may not all have been parsed or run yet.
    if (document.readyState === "loading") await next(document, "readystatechange");
    while (!find(files) && document.readyState !== "complete" && hasTagFor(files)) {
      await Promise.race([next(arrivals, "arrival"), next(window, "load")]);
    }
    if (!find(files)) await request(files[0]);
  }
  const runtime = find(files);
  if (!runtime) throw new Error(`This needs ${files[0]}. Upload that file beside ${runtimes[0].file}.`);
  await runtime.load();
  return runtime;
}
