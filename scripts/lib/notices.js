// The licences of other people's code that the scripts include.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";

const APACHE = "Apache-2.0";
/** What the scripts include besides crates. */
const OTHERS = [
  "The Rust standard library (https://www.rust-lang.org)",
  "@fluent/bundle, by Mozilla (https://projectfluent.org)",
];

const cargo = async (...given) =>
  (await promisify(execFile)("cargo", given, { cwd: "programs", maxBuffer: 1e8 })).stdout;

/** The crates that are compiled for the browser, each with the licences that it is used under. */
async function crates() {
  const tree = await cargo("tree", "--target=wasm32-unknown-unknown", "--edges=normal,no-proc-macro", "--prefix=none");
  const bundled = await cargo("bundle-licenses", "--format=json", `--prefer=${APACHE}`, "--previous=licenses.json");
  const isCompiled = ({ package_name, package_version }) =>
    tree.split("\n").some((line) => line === `${package_name} v${package_version}`);
  return JSON.parse(bundled).third_party_libraries.filter(isCompiled);
}

export async function notices() {
  // That licence has one text for all, and many crates leave it out.
  const apache = await readFile("LICENSE-APACHE", "utf8");
  const users = new Map([[apache, [...OTHERS]]]);
  for (const { package_name, package_version, repository, licenses } of await crates()) {
    for (const { license, text } of licenses) {
      const whole = license === APACHE ? apache : text;
      if (whole === "NOT FOUND")
        throw new Error(`Put the ${license} text of ${package_name} in programs/licenses.json.`);
      users.set(whole, [...(users.get(whole) ?? []), `${package_name} ${package_version} (${repository})`]);
    }
  }
  const sections = [...users].map(([text, names]) => `${names.join("\n")}\n\n${text.trim()}`);
  return `${["The scripts of Hats & Coins include the following software.", ...sections].join(`\n\n${"=".repeat(78)}\n\n`)}\n`;
}
