//! What `solve` says about the balance.

use crate::figure::options::{Choice, Report, Value};
use crate::solver::balance::{Place, Possibility, Setup, Way, Weighing};

pub fn report(setup: &Setup) -> Report {
    let (run, analysis) = (setup.run(), setup.analysis());
    let clash = |pair: [Possibility; 2]| Value::List(pair.map(|fake| Value::Record(possibility(fake))).into());
    let mut report = possibility(setup.truth());
    report.extend([
        ("weighings", Value::List(run.weighings().iter().map(weighing).collect())),
        ("accused", run.suspects().accused().map_or(Value::Null, Value::count)),
        ("accusedWay", run.suspects().way().map_or(Value::Null, way)),
        ("works", Value::Flag(analysis.works())),
        ("clash", analysis.clash.map_or(Value::Null, clash)),
        ("worstCase", Value::count(analysis.worst_case)),
        ("provenFewest", Value::Flag(analysis.proven_fewest())),
    ]);
    report
}

fn way(way: Way) -> Value {
    Value::Text(Some(way).word().into())
}

fn possibility(fake: Possibility) -> Report {
    vec![("fakeCoin", Value::count(fake.coin)), ("way", way(fake.way))]
}

fn weighing(Weighing { pans, tip }: &Weighing) -> Value {
    Value::Record(vec![
        ("left", Value::counts(&pans.coins(Place::Left))),
        ("right", Value::counts(&pans.coins(Place::Right))),
        ("result", Value::Text(["left", "level", "right"][*tip as usize].into())),
    ])
}
