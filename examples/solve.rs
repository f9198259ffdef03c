//! Solves the hats and the coins with the library alone: `cargo run --example solve`.

use std::error::Error;

use hats_and_coins::solver::{coins, hats};

fn main() -> Result<(), Box<dyn Error>> {
    let line = hats::Setup::dealt(100, 2, hats::Plan::default(), 7)?;
    let analysis = line.analysis();
    println!("Hats: {} of 100 live on this deal.", line.run().survivors());
    println!("  Over all deals, at least {} live, and {} on average.", analysis.guaranteed, analysis.mean);

    let stacks = coins::Setup::new(coins::Rules { stacks: 12, ..coins::Rules::default() })?.with_seed(2);
    let run = stacks.run();
    println!("Coins: 12 stacks of 10.");
    for weighing in run.weighings() {
        println!("  {} coins weigh {} g. Possibilities left: {}.", weighing.coins(), weighing.reading, weighing.left);
    }
    if let Some(accused) = run.accused() {
        println!("  Fake stacks: {:?}.", accused.stacks());
    }
    let analysis = stacks.analysis();
    println!("  At most {} weighings. Proven to be the fewest: {}.", analysis.worst_case, analysis.proven_fewest());
    Ok(())
}
