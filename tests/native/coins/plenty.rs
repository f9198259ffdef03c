//! Stacks with as many coins as a plan needs, and what is said of stacks with too few.

use hats_and_coins::figure::Story;
use hats_and_coins::puzzles::coins::story::compare::growth;
use hats_and_coins::puzzles::coins::story::games;

use super::story::{puzzle, tell};

fn ending(query: &str) -> String {
    let story = tell(puzzle(query));
    story.passage(story.step_count() - 1).inference
}

#[test]
fn plenty_of_coins_settle_it_in_one_weighing_and_are_never_counted() {
    for query in [
        "stacks=1",
        "stacks=12",
        "stacks=10000&fake-weight=9 or 11 or 12",
        "stacks=10&fake-count=any",
        "stacks=6&fake-count=any&fake-weight=9 or 11",
        "stacks=30&fake-count=2",
    ] {
        let story = tell(puzzle(&format!("coins=plenty&{query}")));
        assert_eq!(story.analysis.worst_case, usize::from(query != "stacks=1"), "{query}");
        let (first, chart) = (story.passage(0).facts, growth(&story.puzzle));
        assert!(first.contains("plenty of coins"), "{first}");
        let passages: Vec<_> = (0..story.step_count()).map(|step| story.passage(step)).collect();
        let (hints, fault) = (games::planning_hints(&story), games::faulty_count(&story.puzzle, 1));
        let words = format!("{passages:?} {} {hints:?} {fault} {}", story.plan(), chart.description);
        assert!(!words.contains("1,000,000"), "{query}: {words}");
    }
}

#[test]
fn the_ending_blames_the_stacks_size_only_where_one_weighing_is_proven_too_few() {
    for (query, blamed) in [
        ("stacks=12", true),
        ("stacks=20&fake-weight=9 or 11", true),
        ("stacks=5&fake-count=any", true),
        ("stacks=20&coins=1&fake-count=any", true),
        ("stacks=4&coins=1&plan=halving", true),
        ("stacks=11", false),
        ("plan=halving", false),
        ("stacks=3&take=1,0,0;0,1,0", false),
        ("stacks=60&coins=plenty&fake-count=4", false),
    ] {
        assert_eq!(ending(query).contains("With more coins"), blamed, "{query}: {}", ending(query));
    }
}

#[test]
fn with_plenty_a_second_weighing_is_put_down_to_the_solver() {
    let ending = ending("stacks=60&coins=plenty&fake-count=4");
    assert!(ending.contains("One weighing would do") && !ending.contains("No plan can"), "{ending}");
}
