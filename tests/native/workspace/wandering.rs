//! Two browser tabs wander at random among tabs, settings, links, Back and reloads, and now and then do some work.
//! After each thing that they do, a third opens every game, and must find all that has been won or typed.
//! `MONKEY_SEED` and `MONKEY_ACTIONS` vary the run.

use std::collections::{BTreeMap, BTreeSet};

use hats_and_coins::figure::options::Name;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{PAIRS, PARITY, Tab, balance, coins, hats, open};

/// Each puzzle's option for its size, and the sizes that are played.
const SIZES: [(&str, Name, [&str; 2]); 3] = [
    ("hats", hats::PRISONERS, ["6", "7"]),
    ("coins", coins::STACKS, ["3", "4"]),
    ("balance", balance::COINS, ["3", "4"]),
];

/// Additions to a link that spell the same puzzle otherwise, or bring a plan or a fake of their own.
const EXTRAS: [&[&str]; 3] = [
    &["", "colors=2", "colors=red,blue&tone=classic", "rule=say+blue", "slips=2", "plan=pairs"],
    &["", "coins=10", "fake-weight=1+g+heavier", "unit=g&hide=overview", "fake-stacks=2", "plan=halving"],
    &["", "fake=either", "goal=which-way", "weigh=2v3", "fake-coin=1"],
];

#[derive(Clone, Debug, Default, PartialEq)]
struct Work {
    stars: BTreeSet<usize>,
    /// The plan in Invent, or the number of weighings in Try.
    made: String,
}

/// The plainest link to the game that a tab is showing, if it is one that is followed here.
fn game_in(tab: &Tab) -> Option<String> {
    let options = tab.options();
    let (puzzle, size, _) = SIZES.iter().find(|it| it.0 == options.raw(Name::PUZZLE))?;
    let link = format!("puzzle={puzzle}&mode={}&{}={}", options.raw(Name::MODE), size.key(), options.get(*size)?);
    let deal = [Name::SEED, coins::FAKE_STACKS, balance::FAKE_COIN].iter().any(|&name| options.get(name).is_some());
    let is_followed = link.contains("invent") || (link.contains("try") && *puzzle != "hats" && !deal);
    (is_followed && tab.figure.0.suspended().is_none()).then_some(link)
}

fn work_in(tab: &Tab) -> Work {
    let options = tab.options();
    let plan = [hats::RULE, coins::TAKE, balance::WEIGH].map(|name| options.raw(name)).concat();
    let made = if options.raw(Name::MODE) == "try" { tab.weighings().to_string() } else { plan };
    Work { stars: tab.stars().into_iter().collect(), made }
}

struct Wanderer {
    random: Pcg32,
    /// What each game must hold.
    expected: BTreeMap<String, Work>,
}

impl Wanderer {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.next_u32() as usize % items.len()]
    }

    /// Does something that must cost no work, and says what.
    fn wander(&mut self, tab: &mut Tab) -> String {
        let index = SIZES.iter().position(|it| it.0 == tab.options().raw(Name::PUZZLE)).unwrap();
        let (mode, size) = (self.pick(&["watch", "try", "invent", "invent"]), self.pick(&SIZES[index].2));
        let deed = self.pick(&[
            "tab", "tab", "link", "link", "size", "seed", "back", "back", "forward", "reload", "shuffle", "visit",
        ]);
        let is_story = tab.figure.0.outcome().is_none() && tab.options().get(Name::MODE).is_none();
        let visit = ["Watch its worst case", "Watch my plan", "Back"]
            .into_iter()
            .find(|name| tab.catch_up().figure.can_use(name));
        match deed {
            "tab" => tab.mode(if index < 2 { self.pick(&[mode, mode, "compare"]) } else { mode }),
            "link" => {
                let other = self.pick(&[index, index, 0, 1, 2]);
                let ((puzzle, name, sizes), extra) = (SIZES[other], self.pick(EXTRAS[other]));
                tab.follow(&format!("puzzle={puzzle}&mode={mode}&{}={}&{extra}", name.key(), self.pick(&sizes)))
            }
            "size" => tab.set(SIZES[index].1, size),
            "seed" => tab.set(Name::SEED, self.pick(&["", "", "4"])),
            "back" => tab.back(),
            "forward" => tab.forward(),
            "shuffle" if is_story => tab.new_deal(),
            "visit" => tab.press(visit.as_slice()),
            _ => tab.reload(),
        };
        deed.into()
    }

    fn work(&mut self, tab: &mut Tab, game: &str) -> String {
        tab.catch_up();
        let before = tab.figure.stored();
        let known = self.expected.get(game).cloned().unwrap_or_default();
        let deed = self.pick(&["move", "move", "move", "move", "move", "hint", "slip", "start again"]);
        match (deed, game.contains("try"), &game["puzzle=".len()..][..4]) {
            ("hint", ..) if tab.figure.can_use("Hint") => tab.press(&["Hint"]),
            ("slip" | "start again", ..) if self.expected.contains_key(game) => {
                tab.start_again();
                if deed == "start again" {
                    self.expected.remove(game);
                    assert!(tab.another(game).stars().is_empty());
                } else if tab.can_bring_back() {
                    tab.bring_back();
                }
                return deed.into();
            }
            (_, false, "hats") => tab.write_rule(self.pick(&[PAIRS, PARITY, "say last", "say lats"])),
            (_, false, "coin") => tab.act(|figure| figure.load(&[0; 3].map(|_| self.pick(&[0, 1, 2, 3, 4])))),
            (_, false, _) => tab.load_pans("1", self.pick(&["2", "3"])),
            (_, true, "coin") => tab.weigh(self.pick(&[1, 2, 3])),
            (_, true, _) => tab.load_pans("1", self.pick(&["2", "3"])).press(&["Weigh"]),
        };
        let now = work_in(tab);
        assert!(now.stars.is_superset(&known.stars), "{game} has lost a star");
        // Typing what a link already says is no move.
        self.expected.extend((tab.figure.stored() != before).then(|| (game.into(), now)));
        deed.into()
    }
}

#[test]
fn nothing_that_was_won_or_typed_is_lost() {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let mut wanderer = Wanderer { random: Pcg32::seed_from_u64(number("MONKEY_SEED", 1)), expected: BTreeMap::new() };
    let first = open("puzzle=hats&mode=invent&prisoners=6");
    let (mut tabs, mut checks) = ([first.another("puzzle=coins&mode=try&stacks=3"), first], 0);
    for _ in 0..number("MONKEY_ACTIONS", 600) {
        let index = wanderer.pick(&[0, 1]);
        let tab = &mut tabs[index];
        let deed = match game_in(tab).filter(|_| wanderer.pick(&[true, false, false])) {
            Some(game) => wanderer.work(tab, &game),
            None => wanderer.wander(tab),
        };
        println!("{index}: {deed}, at {}", tab.query());
        for (game, expected) in &wanderer.expected {
            let found = work_in(&tab.another(game));
            assert!(found.stars.is_superset(&expected.stars), "{game} has lost a star");
            assert!(found.made == expected.made || expected.made.is_empty(), "{game}: {found:?}, not {expected:?}");
            checks += 1;
        }
    }
    assert!(checks > 1000, "{checks}");
}
