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

// On one thread, so the ticker runs only if the search yields. Spawning needs the search to be `Send`.
const AWAITING = `
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use hats_and_coins::options::{Options, solve};
use hats_and_coins::solver::Meter;
use hats_and_coins::solver::coins::{Rules, Setup};

static TICKS: AtomicUsize = AtomicUsize::new(0);

fn main() {
    std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_secs(120));
        eprintln!("The search hangs.");
        std::process::exit(1);
    });
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
        tokio::spawn(async {
            loop {
                TICKS.fetch_add(1, Relaxed);
                tokio::task::yield_now().await;
            }
        });
        let setup = Setup::new(Rules { stacks: 20, coins: 1, fake_count: 0..=20, ..Rules::default() }).unwrap();
        let analysis = tokio::spawn(async move { setup.analyse(&Meter::new()).await }).await.unwrap();
        println!("{} weighings, {} ticks", analysis.worst_case, TICKS.load(Relaxed));

        let report = solve(&Options::from_query("puzzle=coins&stacks=200&fake-count=2&fake-stacks=3,7")).unwrap().await;
        println!("{:?}", report.iter().find(|field| field.0 == "accused").unwrap().1);
    });
}
`;

/** What `main` prints, in a crate with these dependencies. */
async function outputOf(project, main, dependencies) {
  await project.write({
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\n${dependencies}\n[profile.dev]\ndebug = false\n`,
    // With the checkout's versions and target folder, the dependencies are built already.
    "Cargo.lock": readFileSync(join(ROOT, "Cargo.lock")),
    "src/main.rs": main,
  });
  return project.run("cargo", ["run", "--quiet", "--target-dir", join(ROOT, "target")]);
}

async function expectToSolve(project, source) {
  expect(await outputOf(project, MAIN, `hats-and-coins = { ${source} }`)).toBe("Number(99.0)\nNumbers([7.0])");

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

test("a dependent crate awaits a long search under Tokio, beside another task", async ({ project }) => {
  const dependencies = `hats-and-coins = { path = ${JSON.stringify(ROOT)} }\ntokio = { version = "1", features = ["rt"] }`;
  const [search, report] = (await outputOf(project, AWAITING, dependencies)).split("\n");
  const [weighings, ticks] = search.match(/\d+/g).map(Number);
  expect(weighings).toBe(11);
  expect(ticks).toBeGreaterThan(10);
  expect(report).toBe("Numbers([3.0, 7.0])");
});
