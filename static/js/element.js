// The entry point of every embed script. Any of them may be pasted many times and in any order, or imported on a server.

import puzzles from "build:puzzles";
import { version } from "build:script";
import { announceArrival } from "./arrival.js";
import { register } from "./element/page.js";
import { PuzzleElement } from "./element/puzzle-element.js";
import { runtime } from "./element/runtime.js";
import { solve } from "./element/solve.js";

register(runtime);

if (!Object.hasOwn(globalThis, "HatsAndCoins")) Object.assign(globalThis, { HatsAndCoins: { solve, version } });

/** @param {string} tag @param {string} puzzle */
function define(tag, puzzle) {
  if (customElements.get(tag)) return;
  customElements.define(
    tag,
    class extends PuzzleElement {
      static puzzle = puzzle;
    },
  );
}

if (globalThis.document) {
  for (const { word } of puzzles) define(`${word}-puzzle`, word);
  // For embed.html: it takes its options, the puzzle too, from the page's address.
  define("hats-and-coins-frame", "");
}

announceArrival();
