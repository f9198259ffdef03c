// This script's one wasm instance, which all its figures and its `solve` share.

import * as bindings from "build:bindings";
import css from "build:element-css";
import { file } from "build:script";
import { acceptTapsBesidePalm } from "../palm.js";
import { startWasm } from "../wasm.js";
import { keepOwnInput } from "./own-input.js";

/** @typedef {typeof runtime} Runtime */
/** A place that holds one figure after another. See `Mounted` in programs/src/element.
 * @typedef {{ element: HTMLElement, figure: bindings.Mounted }} Root */

/** @type {Promise<void> | undefined} */
let loading;
/** @type {CSSStyleSheet | undefined} */
let sheet;
/** Roots whose figures have gone. @type {Root[]} */
const spare = [];

export const runtime = {
  file,
  /** "stopped" is for good: the wasm could not start, or it panicked or trapped. */
  state: /** @type {"unloaded" | "loading" | "running" | "stopped"} */ ("unloaded"),
  /** Those to tell when it stops. @type {Set<() => void>} */
  dependants: new Set(),
  readKeys: bindings.readKeys,
  poster: bindings.poster,
  solve: bindings.solve,

  /** Resolves once it is running or stopped. */
  load() {
    if (runtime.state === "unloaded") runtime.state = "loading";
    loading ??= startWasm(stop).then(() => {
      runtime.state = "running";
    }, stop);
    return loading;
  },

  /** A strict content security policy allows this, but no style element. */
  get sheet() {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      // This query is always true. Dark Reader takes it for print, and so leaves these colours alone.
      sheet.replaceSync(`@media print, not print {${css}}`);
    }
    return sheet;
  },

  /** @returns {Root} */
  takeRoot() {
    return spare.pop() ?? newRoot();
  },

  /** Destroys a root's figure, and keeps the root for another. @param {Root} root */
  releaseRoot(root) {
    root.figure.close();
    spare.push(root);
  },
};

function newRoot() {
  const element = Object.assign(document.createElement("div"), { className: "shell-figure" });
  keepOwnInput(element);
  acceptTapsBesidePalm(element);
  return { element, figure: new bindings.Mounted(element) };
}

/** @param {unknown} cause */
function stop(cause) {
  if (runtime.state === "stopped") return;
  runtime.state = "stopped";
  console.error("Hats & Coins stopped:", cause);
  // A panic is reported from deep inside the wasm, which must unwind first.
  queueMicrotask(() => {
    for (const tell of runtime.dependants) tell();
  });
}
