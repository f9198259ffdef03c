//! The hats puzzle.

mod analysis;
mod colors;
mod game;
mod options;
mod rule_text;
pub mod rules;
mod runs;
mod story;
mod workshop;

use hats_and_coins::figure::options::{Options, Settings};
use hats_and_coins::puzzles::hats::options::HatsPuzzle;
use hats_and_coins::solver::hats::{Hat, Setup};

use crate::request::{Puzzle, Request};

/// What a query asks for.
fn puzzle(query: &str) -> (HatsPuzzle, Settings) {
    match Request::read(&Options::from_query(&format!("puzzle=hats&{query}"))).unwrap() {
        Request { puzzle: Puzzle::Hats(puzzle), settings } => (puzzle, settings),
        _ => panic!("not hats"),
    }
}

/// Every deal of this size.
fn deals(prisoners: usize, colors: u8) -> impl Iterator<Item = Vec<Hat>> {
    let (colors, prisoners) = (usize::from(colors), prisoners as u32);
    (0..colors.pow(prisoners)).map(move |code| (0..prisoners).map(|i| (code / colors.pow(i) % colors) as Hat).collect())
}

fn assert_analysis_equals_brute_force(setup: &Setup) {
    let mut counts = vec![0.0; setup.prisoners() + 1];
    for hats in deals(setup.prisoners(), setup.colors()) {
        counts[setup.with_hats(hats).unwrap().run().survivors()] += 1.0;
    }
    let (analysis, total) = (setup.analysis(), counts.iter().sum::<f64>());
    assert_eq!(Some(analysis.guaranteed), counts.iter().position(|&count| count > 0.0), "{setup:?}");
    for (chance, count) in analysis.distribution.iter().zip(&counts) {
        assert!((chance - count / total).abs() < 1e-12, "{setup:?}: {analysis:?}");
    }
    assert_analysis_is_consistent(setup);
}

/// What can be checked at any size.
fn assert_analysis_is_consistent(setup: &Setup) {
    let analysis = setup.analysis();
    assert_eq!(analysis.distribution.len(), setup.prisoners() + 1);
    assert_eq!(analysis.worst_deal.len(), setup.prisoners());
    assert!(analysis.distribution[..analysis.guaranteed].iter().all(|&chance| chance == 0.0));
    assert!((analysis.distribution.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    let mean: f64 = analysis.distribution.iter().enumerate().map(|(count, chance)| count as f64 * chance).sum();
    assert!((analysis.mean - mean).abs() < 1e-9, "{} against {mean}", analysis.mean);
    assert_eq!(setup.with_hats(analysis.worst_deal).unwrap().run().survivors(), analysis.guaranteed, "{setup:?}");
}
