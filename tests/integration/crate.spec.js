import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../browser/support/server.js";
import { expect, test } from "./project.js";

const MAIN = `
use hats_and_coins::options::{Options, solve};

fn main() {
    for (query, key) in [("puzzle=hats", "guaranteed"), ("puzzle=coins&fake-stacks=7", "accused")] {
        let report = solve(&Options::from_query(query)).unwrap().finish();
        println!("{:?}", report.iter().find(|field| field.0 == key).unwrap().1);
    }
}
`;

async function expectToSolve(project, source) {
  await project.write({
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nhats-and-coins = { ${source} }\n[profile.dev]\ndebug = false\n`,
    // With the checkout's versions and target folder, the dependencies are built already.
    "Cargo.lock": readFileSync(join(ROOT, "Cargo.lock")),
    "src/main.rs": MAIN,
  });
  const output = await project.run("cargo", ["run", "--quiet", "--target-dir", join(ROOT, "target")]);
  expect(output).toBe("Number(99.0)\nNumbers([7.0])");

  // Features are shared across a build, so these would change the user's own logging and randomness.
  const brought = await project.run("cargo", ["tree", "--edges", "normal", "--target", "all", "--prefix", "none"]);
  expect(brought).toContain("hats-and-coins");
  expect(brought).not.toMatch(/^(tracing|getrandom|yew|wasm-bindgen) /m);
}

test("the crate solves both puzzles as a git dependency", async ({ project }) => {
  const commit = await project.run("git", ["rev-parse", "HEAD"], { cwd: ROOT });
  await expectToSolve(project, `git = "${pathToFileURL(ROOT)}", rev = "${commit}"`);
});

test("the crate solves both puzzles from `cargo package`", async ({ project }) => {
  await project.run("cargo", ["package", "--allow-dirty", "--no-verify", "--target-dir", project.folder], {
    cwd: ROOT,
  });
  const archive = readdirSync(join(project.folder, "package")).find((name) => name.endsWith(".crate"));
  await project.run("tar", ["xzf", join("package", archive)]);
  await expectToSolve(project, `path = "${archive.replace(".crate", "")}"`);
});
