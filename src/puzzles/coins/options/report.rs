//! What `solve` says about the coins.

use super::CoinsPuzzle;
use crate::figure::options::{Report, Value};
use crate::solver::Meter;
use crate::solver::coins::{Possibility, Strategy, Weighing};

pub async fn report(puzzle: &CoinsPuzzle, meter: &Meter) -> Report {
    let strategy = Strategy::find(&puzzle.setup, meter).await;
    let run = strategy.run(meter).await;
    let analysis = strategy.analyse(meter).await;
    let mut weighings = Vec::new();
    for done in run.weighings() {
        weighings.push(weighing(done));
        meter.spend(16).await;
    }
    vec![
        ("fakeStacks", stacks(puzzle.setup.truth())),
        ("weighings", Value::List(weighings)),
        ("accused", run.accused().map_or(Value::Null, stacks)),
        ("works", Value::Flag(analysis.works())),
        (
            "clash",
            analysis.clash.as_ref().map_or(Value::Null, |pair| Value::List(pair.iter().map(possibility).collect())),
        ),
        ("worstCase", Value::count(analysis.worst_case)),
        ("mean", Value::Number(analysis.mean)),
        ("provenFewest", Value::Flag(analysis.proven_fewest())),
    ]
}

fn stacks(possibility: &Possibility) -> Value {
    Value::counts(&possibility.stacks())
}

fn possibility(possibility: &Possibility) -> Value {
    let weights = possibility.fakes().iter().map(|fake| Value::Text(fake.weight.to_string())).collect();
    Value::Record(vec![("fakeStacks", stacks(possibility)), ("weights", Value::List(weights))])
}

fn weighing(weighing: &Weighing) -> Value {
    let take = Value::Pairs(weighing.take.parts().iter().map(|&(stack, count)| [stack as u32, count]).collect());
    Value::Record(vec![("take", take), ("reading", Value::Text(weighing.reading.to_string()))])
}
