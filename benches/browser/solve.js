// `HatsAndCoins.solve` on each line of benches/setups.txt, in a fresh page.

import { readFileSync } from "node:fs";
import { wasmBytes } from "../../tests/browser/support/figure.js";
import { quantile } from "./lab.js";

/** Runs in the page: one solve, and the longest that a message had to wait meanwhile. */
async function timeSolve(query) {
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let [turn, longest] = [start, 0];
  const noteTurn = () => {
    const now = performance.now();
    [turn, longest] = [now, Math.max(longest, now - turn)];
  };
  port1.onmessage = () => port2.postMessage(noteTurn());
  port2.postMessage(null);
  await HatsAndCoins.solve(Object.fromEntries(new URLSearchParams(query)));
  noteTurn();
  port1.close();
  return { total: turn - start, longest };
}

export async function* solve({ median, show }) {
  for (const line of readFileSync("benches/setups.txt", "utf8").trim().split("\n")) {
    const [setup, query] = line.split(" | ");
    const figures = await median(async (page) => {
      await show(page, "");
      // The later puzzles have scripts of their own. A refusal starts one and solves nothing.
      const puzzle = new URLSearchParams(query).get("puzzle");
      await page.evaluate((puzzle) => HatsAndCoins.solve({ puzzle, plan: "?", fake: "?" }).catch(() => {}), puzzle);
      const first = await page.evaluate(timeSolve, query);
      const later = [];
      while (later.length < (first.total > 2000 ? 1 : 5)) later.push(await page.evaluate(timeSolve, query));
      return {
        "first call, ms": first.total,
        "later calls, ms": quantile(
          later.map(({ total }) => total),
          0.5,
        ),
        "longest block, ms": Math.max(first.longest, ...later.map(({ longest }) => longest)),
        "wasm memory, MB": (await wasmBytes(page)) / 1e6,
      };
    });
    yield { setup, ...figures };
  }
}
