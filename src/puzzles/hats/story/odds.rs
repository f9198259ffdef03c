//! A plan's distribution of survivors, in words.

use crate::figure::words::{number, rounded};
use crate::solver::hats::Analysis;
use crate::words::say;

/// "8%", "0.8%".
pub fn percent(chance: f64) -> String {
    say!(hats.percent, number = rounded(100.0 * chance, if chance < 0.01 { 2 } else { 1 }))
}

/// The number of survivors that is likeliest: the least, if several are.
pub fn likeliest(analysis: &Analysis) -> usize {
    let chances = &analysis.distribution;
    (0..chances.len()).fold(0, |best, count| if chances[count] > chances[best] * 1.000_001 { count } else { best })
}

/// The numbers of survivors that at least nine deals in ten lie between: "42 to 58".
pub fn usual(analysis: &Analysis) -> String {
    let quantile = |share: f64| {
        let mut below = 0.0;
        let passes = |chance: &f64| {
            below += chance;
            below > share
        };
        analysis.distribution.iter().position(passes).unwrap_or(0)
    };
    match (quantile(0.05), quantile(0.95)) {
        (low, high) if low == high => number(low),
        (from, to) => say!(figure.range, from, to),
    }
}

/// "50 at worst, 75 on average".
pub fn summary(analysis: &Analysis) -> String {
    say!(figure.worst_and_average, worst = analysis.guaranteed, average = rounded(analysis.mean, 2))
}

/// The chart, for those who cannot see it.
pub fn description(analysis: &Analysis) -> String {
    say!(hats.chart, summary = summary(analysis), usual = usual(analysis))
}
