//! `mode=compare`.

use hats_and_coins::figure::Changes;
use hats_and_coins::figure::options::{Mode, Options};
use hats_and_coins::figure::scene::chart::Panel;
use hats_and_coins::figure::scene::{Layout, Node};
use hats_and_coins::puzzles::coins::compare::{plans as coin_plans, visit as visit_coins};
use hats_and_coins::puzzles::coins::options::{CoinsPuzzle, take_text};
use hats_and_coins::puzzles::coins::scene::{growth_chart, weighings_chart};
use hats_and_coins::puzzles::coins::story::compare as coins;
use hats_and_coins::puzzles::hats::compare::{RandomDeals, visit as visit_hats};
use hats_and_coins::puzzles::hats::scene::survivors_chart;
use hats_and_coins::puzzles::hats::story::compare as hats;
use hats_and_coins::solver::Work;
use hats_and_coins::solver::coins::Take;

use crate::request::{Puzzle, Request};

fn options(query: &str) -> Options {
    Options::from_query(&format!("mode=compare&{query}"))
}

fn visit(query: &str, changes: &Changes) -> Puzzle {
    let request = Request::read(&options(query).changed(changes)).unwrap();
    assert_eq!(request.settings.mode, Mode::Watch);
    request.puzzle
}

fn race(query: &str) -> RandomDeals {
    let Puzzle::Hats(puzzle) = Request::read(&options(query)).unwrap().puzzle else { panic!("not hats") };
    Work::new(|meter| async move { RandomDeals::new(&puzzle, &meter).await }).finish()
}

#[test]
fn the_classic_plans_have_their_known_figures() {
    let tables = hats::tables(&race("puzzle=hats").plans, 0);
    let rows: Vec<String> = tables[0][1..].iter().map(|row| row.join("|")).collect();
    assert_eq!(
        rows,
        [
            "Guess|0|50|42 to 58",
            "Majority|50|53.98|50 to 60",
            "Pairs|50|75|69 to 81",
            "Count|93|96.5|94 to 99",
            "Parity|99|99.5|99 to 100"
        ]
    );
}

#[test]
fn each_worst_deal_opens_in_the_player_and_meets_its_guarantee() {
    for (query, plans) in [
        ("prisoners=1", 5),
        ("hats=0110&slips=2&counted=red&listeners=naive&seed=9", 5),
        ("prisoners=9&rule=say last", 6),
        ("prisoners=10000&colors=10&plan=pairs", 3),
    ] {
        let race = race(query);
        assert_eq!(race.plans.len(), plans);
        for plan in &race.plans {
            let Puzzle::Hats(puzzle) = visit(query, &visit_hats(plan)) else { panic!("not hats") };
            assert_eq!(puzzle.setup.plan(), plan.setup.plan());
            assert_eq!(puzzle.setup.run().survivors(), plan.analysis.guaranteed);
            let chart = survivors_chart::draw(
                Panel::row(Layout::Narrow, &plan.entry().heading, 100.0),
                Default::default(),
                &plan.analysis,
                None,
            );
            assert!(format!("{chart:?}").len() < 200_000, "a chart does not grow with the line");
        }
    }
}

#[test]
fn ten_thousand_deals_come_close_to_the_exact_distribution() {
    let mut race = race("prisoners=12");
    race.start(false);
    assert!(!race.is_due());
    while race.is_running() {
        race.tick(0.1);
        while race.is_due() {
            race.deal();
        }
    }
    assert_eq!(race.dealt(), hats::DEALS);
    for plan in &race.plans {
        for (&count, chance) in plan.counts.iter().zip(&plan.analysis.distribution) {
            assert!((f64::from(count) / 10_000.0 - chance).abs() < 0.02 && (count == 0 || *chance > 0.0));
        }
    }
}

fn lowest_text(node: &Node) -> f32 {
    let element = node.element();
    let attribute = |wanted| element.attributes.iter().find(|(name, _)| *name == wanted).map(|(_, value)| &**value);
    let own = attribute("y").filter(|_| element.tag == "text").map_or(f32::MIN, |y| y.parse().unwrap());
    let shift = attribute("transform").map_or(0.0, |moved| moved.split([' ', ')']).nth(1).unwrap().parse().unwrap());
    shift + element.children.iter().map(lowest_text).fold(own, f32::max)
}

fn compared(query: &str) -> (CoinsPuzzle, Vec<coins::ComparedPlan>) {
    let Puzzle::Coins(puzzle) = Request::read(&options(query)).unwrap().puzzle else { panic!("not coins") };
    let asked = puzzle.clone();
    (puzzle, Work::new(|meter| async move { coin_plans(&asked, &meter).await }).finish())
}

#[test]
fn a_plan_that_the_learner_beats_is_not_called_the_fewest() {
    let names = |plans: &[coins::ComparedPlan]| plans.iter().map(|plan| plan.name()).collect::<Vec<_>>().join(", ");
    let (_, plans) = compared("stacks=4&coins=1&fake-count=any&take=1,0,1,1;0,1,1,0;1,1,0,0");
    assert_eq!(names(&plans), "One by one, Fewest, Your weighings");
    assert_eq!([plans[1].analysis.worst_case, plans[2].analysis.worst_case], [3, 3]);

    // Too many stacks to search. Weighing them all gives the fake's weight, and six digits its place.
    let digit = |place| Take::from_counts(&(0..10_000).map(|stack| stack / 5_u32.pow(place) % 5).collect::<Vec<_>>());
    let takes: Vec<Take> = [Take::from_counts(&[1; 10_000])].into_iter().chain((0..6).map(digit)).collect();
    let take = take_text(&takes, 10_000);
    let (puzzle, plans) = compared(&format!("stacks=10000&coins=4&fake-weight=11or12or14&take={take}"));
    assert_eq!(names(&plans), "One by one, Halving, Computer’s best, Your weighings");
    assert!(coins::caption(&puzzle, &plans).contains("Yours beats the best that the computer found"));
    assert_eq!(coins::tables(&puzzle, &plans)[0][3][0], "Computer’s best");
}

#[test]
fn a_chart_does_not_grow_with_the_weighings() {
    let (puzzle, plans) = compared(&format!("stacks=4&take={}", "1,1,0,0;".repeat(10_000)));
    let own = plans.last().unwrap();
    assert_eq!(own.analysis.worst_case, 10_000);
    assert!(format!("{:?}", weighings_chart::draw(&puzzle, own, Layout::Narrow)).len() < 20_000);
}

#[test]
fn each_worst_case_of_the_coins_opens_in_the_player_and_takes_that_long() {
    for (query, names) in [
        ("stacks=1", "One by one, Halving, Fewest"),
        ("stacks=13&coins=3&plan=halving", "One by one, Halving, Fewest"),
        ("stacks=4&take=1,1,2,0", "One by one, Halving, Fewest, Your weighings"),
        ("stacks=5&fake-stacks=2,3", "One by one, Fewest"),
        ("stacks=3&fake-count=any&fake-weight=9 or 11", "One by one, Fewest"),
        ("stacks=1000", "One by one, Halving, Fewest"),
    ] {
        let (puzzle, plans) = compared(query);
        assert_eq!(plans.iter().map(|plan| plan.name()).collect::<Vec<_>>().join(", "), names);
        for plan in &plans {
            let Puzzle::Coins(opened) = visit(query, &visit_coins(plan)) else { panic!("not coins") };
            assert_eq!(opened.setup.rules(), puzzle.setup.rules());
            let run = opened.setup.run();
            assert_eq!(
                (run.weighings().len(), run.accused().is_some()),
                (plan.analysis.worst_case, plan.analysis.works())
            );
            for layout in Layout::ALL {
                for chart in [weighings_chart::draw(&puzzle, plan, layout), growth_chart::draw(&puzzle, layout)] {
                    assert!(lowest_text(&chart.shapes) < chart.height - 4.0, "{query}");
                }
            }
        }
    }
}
