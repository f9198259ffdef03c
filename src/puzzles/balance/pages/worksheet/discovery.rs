//! The sheet that leads to the plan without printing it: three coins, then halves, then every first weighing.

use std::ops::RangeInclusive;

use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::figure::words::{listed, number, or, sentences};
use crate::puzzles::balance::story::{BalanceStory, terms, weighing};
use crate::solver::balance::{Pans, Possibility, Rules, Run, Scale, Setup, Suspects, Tip, Way};
use crate::teaching::worksheet::Question;
use crate::words::say;

/// With fewer there is little to choose from. With more, the table of first weighings is wider than a page.
const COINS: RangeInclusive<usize> = 6..=27;

/// `story` has the best plan. `salt` deals the three coins.
pub fn questions(story: &BalanceStory, salt: u64) -> Result<Vec<Question>, String> {
    let (rules, all) = (story.setup.rules(), story.setup.suspects());
    if !COINS.contains(&rules.coins) || rules.spare {
        return Err(say!(balance_worksheet.unsuited, least = COINS.start(), most = COINS.end()));
    }
    let best = all.best_weighing().unwrap_or_default();
    Ok(vec![
        super::count(story),
        three_coins(rules, salt),
        halves(&story.setup),
        first_weighings(&all, best.counts()[0]),
        second_weighing(&all, &best),
        Question::new(say!(balance_worksheet.how_many), 3, super::merit(story)),
    ])
}

/// The first coins, so many on each pan.
fn start(each: usize) -> Pans {
    let coins: Vec<usize> = (1..=2 * each).collect();
    Pans::new(&coins[..each], &coins[each..]).unwrap_or_default()
}

/// A question about one weighing, which it shows.
fn about(setup: &Setup, each: usize, prompt: String, answer: fn(&Run) -> String) -> Question {
    let scale = Scale::truthful(setup).weigh(&start(each)).expect("there are coins enough");
    let drawn = super::drawn(setup.rules(), &scale.weighings()[0]);
    let picture = drawn.map(|balance| div("paper-balances").child(balance));
    Question { prompt, picture, lines: 1, answer: answer(scale.run()) }
}

fn three_coins(rules: &Rules, salt: u64) -> Question {
    let way = rules.fake.unwrap_or(Way::Heavier);
    let setup = Setup::new(Rules { coins: 3, fake: Some(way), ..*rules }).unwrap_or_default();
    // The coin off the pans comes up most, as it is the one to think about.
    let coin = super::pick(&[1, 2, 3, 3], salt).unwrap_or(3);
    let prompt = say!(balance_worksheet.three_coins, heavy = way == Way::Heavier);
    about(&setup.with_truth(Possibility { coin, way }).unwrap_or_default(), 1, prompt, |run| {
        sentences(&[&terms::tip(run.weighings()[0].tip), &weighing::inference(run, 0), &terms::verdict(run.suspects())])
    })
}

fn halves(setup: &Setup) -> Question {
    let (coins, each) = (setup.rules().coins, setup.rules().coins / 2);
    about(setup, each, say!(balance_worksheet.halves, coins, each), |run| {
        sentences(&[
            &say!(balance_worksheet.left, count = run.suspects().count()),
            &terms::marks(run.suspects(), false),
        ])
    })
}

/// What each size of first weighing leaves. The `best` is one that leaves the fewest at worst.
fn first_weighings(all: &Suspects, best: usize) -> Question {
    let sizes = 1..=all.rules().coins / 2;
    let row = |heading: String, cell: fn(usize) -> String| {
        let start = Node::new("tr").child(Node::new("th").fixed("scope", "row").text(&heading));
        sizes.clone().map(|each| Node::new("td").text(&cell(each))).fold(start, Node::child)
    };
    let (mut rows, mut answers) = (Node::new("tbody").child(row(say!(balance_worksheet.row_each), number)), Vec::new());
    for tip in Tip::ALL {
        rows.push(row(terms::tip(tip), |_| String::new()));
        let counts: Vec<_> = sizes.clone().map(|each| number(all.split(&start(each))[tip as usize].count())).collect();
        answers.push(say!(balance_worksheet.row_answer, result = terms::tip(tip), counts = listed(&counts)));
    }
    let worst = |each| all.split(&start(each)).iter().map(Suspects::count).max().unwrap_or_default();
    // If only the coin is wanted, two starts can leave as many possibilities and yet not as much to do.
    let is_in_time = |each| all.split(&start(each)).iter().all(|left| left.fewest() < all.fewest());
    let ties: Vec<_> =
        sizes.clone().filter(|&each| worst(each) == worst(best) && is_in_time(each)).map(number).collect();
    answers.push(say!(balance_worksheet.best_start, each = or(&ties), most = worst(best)));
    Question {
        prompt: say!(balance_worksheet.first_weighings),
        picture: Some(Node::styled("table", "paper-design paper-starts").child(rows)),
        lines: 0,
        answer: answers.join("\n"),
    }
}

fn second_weighing(all: &Suspects, first: &Pans) -> Question {
    let next = |tip: Tip| terms::against(&all.split(first)[tip as usize].best_weighing().unwrap_or_default());
    let answer = say!(
        balance_worksheet.second_answer,
        first = terms::against(first),
        if_level = next(Tip::Level),
        if_left = next(Tip::Left)
    );
    Question::new(say!(balance_worksheet.second), 2, answer)
}
