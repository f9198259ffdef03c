//! Words that the story and the games both use.

use crate::figure::words;
use crate::puzzles::balance::options::weighings::items;
use crate::solver::balance::{Pans, Place, Possibility, Rules, Suspects, Tip, Way};
use crate::words::say;

/// A caption lists the coins of a weighing only if that takes no more items than this.
const MOST_LISTED: usize = 8;

/// The puzzle as it is posed.
pub fn rules(rules: &Rules) -> String {
    let (coins, spare) = (rules.coins, if rules.spare { say!(balance.rules_spare) } else { String::new() });
    let fake = match rules.fake {
        Some(way) => say!(balance.rules_known_way, coins, heavy = way == Way::Heavier),
        None => say!(balance.rules_either_way, coins),
    };
    words::sentences(&[&fake, &spare, &say!(balance.rules_question, asks_way = rules.asks_way())])
}

pub fn weighing(index: usize) -> String {
    say!(balance.weighing, weighing = index + 1)
}

/// "coin 7 is light".
pub fn fake(fake: Possibility) -> String {
    say!(balance.coin_is, coin = fake.coin, heavy = fake.way == Way::Heavier)
}

fn listed(pans: &Pans) -> [Vec<String>; 2] {
    Place::PANS.map(|pan| items(&pans.coins(pan), "–"))
}

/// "Weigh coins 1–4 against 5–8."
pub fn weigh(pans: &Pans) -> String {
    let [left, right] = listed(pans).map(|items| words::and(&items));
    say!(balance.weigh_these, each = pans.counts()[0], left, right)
}

/// "1–4 against 5–8".
pub fn against(pans: &Pans) -> String {
    let [left, right] = listed(pans).map(|items| words::listed(&items));
    say!(balance.against, left, right)
}

/// As [`weigh`], in few words whatever the pans hold.
pub fn weigh_briefly(pans: &Pans) -> String {
    let [left, right] = listed(pans);
    if left.len() + right.len() > MOST_LISTED {
        say!(balance.weigh_so_many, each = pans.counts()[0])
    } else {
        weigh(pans)
    }
}

pub fn tip(tip: Tip) -> String {
    if tip == Tip::Level { say!(balance.pans_balance) } else { say!(balance.pan_sinks, left = tip == Tip::Left) }
}

/// What `suspects` prove, once they reach the goal.
pub fn verdict(suspects: &Suspects) -> String {
    let coin = suspects.accused().unwrap_or_default();
    match suspects.way() {
        Some(way) => say!(balance.verdict, coin, heavy = way == Way::Heavier),
        None => say!(balance.verdict_without_way, coin),
    }
}

pub fn clash([one, other]: [Possibility; 2]) -> String {
    say!(balance.clash, one = fake(one), other = fake(other))
}

/// What the pans hold.
pub fn load(pans: &Pans) -> String {
    let [left, right] =
        listed(pans).map(|items| if items.is_empty() { say!(balance.nothing) } else { words::and(&items) });
    say!(balance.pans_hold, left, right)
}

/// What the picture shows.
pub fn description(rules: &Rules, pans: &Pans, tipped: Option<Tip>) -> String {
    let scene = say!(balance.scene, coins = rules.all_coins().count());
    words::sentences(&[&scene, &load(pans), &tipped.map(tip).unwrap_or_default()])
}

/// Which coins have each mark. They are what may be, or else what a plan `misses`.
pub fn marks(marks: &Suspects, misses: bool) -> String {
    let marked = |way| {
        let coins: Vec<usize> =
            marks.only(&|fake| fake.way == way).possibilities().iter().map(|fake| fake.coin).collect();
        let (mark, list) = (mark(way, misses), words::and(&items(&coins, "–")));
        if coins.is_empty() { String::new() } else { say!(balance.marked_coins, mark, list) }
    };
    words::sentences(&[&marked(Way::Heavier), &marked(Way::Lighter)])
}

/// What the mark for a way means.
pub fn mark(way: Way, misses: bool) -> String {
    let heavy = way == Way::Heavier;
    if misses { say!(balance.key_missed, heavy) } else { say!(balance.key_may_be, heavy) }
}
