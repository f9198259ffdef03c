// Turns wasm-bindgen's output in the staging directory into the finished site.

import { execFileSync } from "node:child_process";
import { cp, readdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { bundle, packBinary, stylesheet } from "./bundle.js";

const staging = resolve(process.env.TRUNK_STAGING_DIR);
const release = process.env.TRUNK_PROFILE === "release";
const bins = (await readdir(staging)).flatMap((file) => file.match(/^(.+)_bg\.wasm$/)?.[1] ?? []);

await Promise.all(
  bins.map(async (bin) => {
    const script = await packBinary(staging, bin, release);
    await Promise.all([`${bin}.js`, `${bin}_bg.wasm`].map((file) => rm(join(staging, file))));
    await writeFile(join(staging, bin === "element" ? "hats-and-coins.js" : `${bin}.js`), script);
    // The Share panel hands out the script's text, which a page opened from a file can get only by a script tag.
    if (bin === "element") {
      await writeFile(join(staging, "export-source.js"), `HatsAndCoinsSource = ${JSON.stringify(script)};\n`);
    }
  }),
);
await rm(join(staging, "snippets"), { recursive: true, force: true });

await writeFile(join(staging, "site.css"), await stylesheet("static/figure", "static/site"));
await writeFile(join(staging, "embed.js"), await bundle("embed"));
await writeFile(join(staging, "early.js"), await bundle("early"));
await cp("static/public", staging, { recursive: true });

if (bins.includes("site")) {
  execFileSync("cargo", ["run", "--quiet", "--features", "web", "--bin", "prerender", "--", staging], {
    stdio: "inherit",
  });
}
