// Serves dist/, and builds the named programs whenever a source file changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { serve } from "../../tests/browser/support/server.js";

const site = await serve({ port: 8080 });
let [isStale, isBuilding] = [false, false];

async function rebuild() {
  isStale = true;
  if (isBuilding) return;
  isBuilding = true;
  while (isStale) {
    isStale = false;
    const start = performance.now();
    const [status] = await once(
      spawn("scripts/build", ["--dev", ...process.argv.slice(2)], { stdio: "inherit" }),
      "exit",
    );
    if (status === 0) console.log(`Built in ${((performance.now() - start) / 1000).toFixed(1)} s: ${site.url}`);
  }
  isBuilding = false;
}

for (const path of ["src", "programs", "static", "words", "index.html"]) watch(path, { recursive: true }, rebuild);
await rebuild();
