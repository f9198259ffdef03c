//! In the sandbox, work only grows.

mod browser;
mod wandering;

use std::rc::Rc;

use browser::{Disk, Tab};
use hats_and_coins::figure::options::Name;
use hats_and_coins::figure::{Action, Move};
use hats_and_coins::puzzles::balance::options::names as balance;
use hats_and_coins::puzzles::bits::options::names as bits;
use hats_and_coins::puzzles::coins::options::names as coins;
use hats_and_coins::puzzles::hats::options::names as hats;
use hats_and_coins::puzzles::{balance::Edit as Coin, coins::edit::Edit as Stack};
use hats_and_coins::teaching::store::Storage;

const PAIRS: &str = "if me is odd say next; say last";
const PARITY: &str = "if seen blue + heard blue is even say blue; say red";
const ONE_TO_TEN: [u32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

fn open(query: &str) -> Tab {
    Tab::open(&Rc::default(), query)
}

impl Tab {
    fn write_rule(&mut self, rule: &str) -> &mut Self {
        self.act(|figure| figure.enter("textarea", rule))
    }

    fn rule(&self) -> String {
        self.figure.value("textarea")
    }

    /// Weighs some coins from the first stack.
    fn weigh(&mut self, count: u32) -> &mut Self {
        self.act(|figure| figure.load(&[count]).press(&["Weigh"]))
    }

    fn weighings(&self) -> usize {
        self.figure.0.save().own.notes.parts("weighing").len()
    }

    fn load_pans(&mut self, left: &str, right: &str) -> &mut Self {
        self.act(|figure| figure.enter("left pan", left).enter("right pan", right))
    }

    fn touch(&mut self, edit: impl PartialEq + 'static) -> &mut Self {
        self.act(|figure| {
            figure.0.act(&Action::Edit(Move::new(edit)), "");
            figure
        })
    }

    fn new_deal(&mut self) -> &mut Self {
        self.act(|figure| {
            figure.0.act(&Action::NewDeal, "");
            figure
        })
    }

    fn query(&self) -> String {
        self.figure.query()
    }
}

#[test]
fn stars_outlast_play_again_shuffle_and_another_size() {
    let mut tab = open("puzzle=hats&mode=invent");
    tab.write_rule(PARITY).write_rule("say last");
    for mode in ["try", "watch"] {
        assert_eq!(tab.mode(mode).new_deal().mode("invent").stars(), [0, 1, 2], "{mode}");
    }
    assert_eq!(tab.set(hats::PRISONERS, "101").set(hats::PRISONERS, "100").stars(), [0, 1, 2]);
    assert_eq!(tab.reload().rule(), "say last");
}

#[test]
fn a_game_is_known_by_its_rules() {
    let mut tab = open("puzzle=coins&mode=try");
    tab.weigh(2);
    for (options, weighings) in [
        ("stacks=10+bags&coins=１０&fake-weight=1+g+heavier&seed=1", 1),
        ("plan=halving&telling=pills&fake-count=1", 1),
        ("stacks=11", 0),
        ("fake-stacks=3", 0),
    ] {
        assert_eq!(tab.another(&format!("puzzle=coins&mode=try&{options}")).weighings(), weighings, "{options}");
    }
    tab.follow("puzzle=hats&mode=invent&prisoners=4").write_rule(PARITY);
    assert_eq!(tab.follow("puzzle=hats&mode=invent&hats=RBBR&colors=2&slips=2&seed=9").stars(), [0, 1, 2]);
}

#[test]
fn a_goal_keeps_its_counts_when_the_form_goes_to_another() {
    let mut tab = open("puzzle=coins&mode=invent");
    tab.act(|figure| figure.load(&ONE_TO_TEN)).set(coins::STACKS, "11").press(&["Goal 1: 10 stacks, reached"]);
    assert_eq!(tab.figure.value("Coins from stack 10"), "10");
}

#[test]
fn going_back_past_a_bad_rule_leaves_the_winning_one() {
    let mut tab = open("puzzle=hats&prisoners=6");
    tab.mode("invent").write_rule("say last").press(&["Watch its worst case", "Back"]).write_rule(PARITY);
    assert_eq!(tab.back().back().rule(), "say last");
    assert_eq!(tab.back().mode("invent").rule(), PARITY);
}

#[test]
fn a_plan_that_a_link_has_taken_the_place_of_can_be_had_back() {
    let mut tab = open("puzzle=hats&mode=invent&prisoners=6");
    tab.write_rule("say last").follow("puzzle=hats&mode=invent&prisoners=6&rule=say+blue").press(&["Hint"]);
    assert_eq!(tab.reload().press(&["Undo"]).rule(), "say last");

    tab.follow("puzzle=coins&mode=invent&stacks=3").act(|figure| figure.load(&[2]));
    tab.follow("puzzle=coins&mode=invent&stacks=3&take=1,1,1").press(&["Hint", "Undo"]);
    assert!(tab.query().ends_with("take=2,0,0"));

    tab.follow("puzzle=balance&mode=invent").load_pans("1", "2");
    tab.follow("puzzle=balance&mode=invent&weigh=3v4").press(&["Hint", "Undo"]);
    assert!(tab.query().ends_with("weigh=1+v+2"));
}

#[test]
fn each_tab_has_its_own_plan_and_fake() {
    let mut tab = open("puzzle=coins&mode=try");
    tab.weigh(2).mode("invent").act(|figure| figure.load(&[1])).mode("watch").touch(Stack { stack: 4 });
    assert_eq!(tab.set(coins::PLAN, "halving").mode("try").query(), "puzzle=coins&mode=try");
    assert_eq!(tab.weighings(), 1);
    assert_eq!(tab.mode("compare").query(), "puzzle=coins&mode=compare&take=1,0,0,0,0,0,0,0,0,0");
    assert_eq!(tab.reload().mode("watch").query(), "puzzle=coins&plan=halving&fake-stacks=4");

    let mut tab = open("puzzle=balance&mode=invent");
    assert_eq!(tab.load_pans("1", "2").mode("watch").query(), "puzzle=balance");
    assert_eq!(tab.touch(Coin(5)).mode("try").query(), "puzzle=balance&mode=try");
    assert_eq!(tab.mode("invent").query(), "puzzle=balance&mode=invent&weigh=1+v+2");

    assert_eq!(open("puzzle=bits&flips=2").mode("try").options().get(bits::FLIPS), None);
}

#[test]
fn the_tabs_share_whatever_a_deal_implies_and_a_fake_that_no_longer_fits_is_set_aside() {
    let mut tab = open("puzzle=hats&hats=0110");
    assert_eq!(tab.mode("try").query(), "puzzle=hats&mode=try&prisoners=4");
    assert_eq!(tab.mode("watch").query(), "puzzle=hats&prisoners=4&hats=0110");
    assert_eq!(open("puzzle=coins&fake-stacks=2,5").mode("try").query(), "puzzle=coins&mode=try&fake-count=2");

    let mut tab = open("puzzle=balance&fake-coin=11");
    assert_eq!(tab.mode("try").set(balance::COINS, "9").mode("watch").query(), "puzzle=balance&coins=9");
    assert_eq!(tab.shelved(balance::FAKE_COIN), "11");
}

#[test]
fn a_shuffle_in_watch_leaves_the_game_in_try() {
    let mut tab = open("puzzle=hats&mode=try&prisoners=5");
    let game = tab.press(&["Red", "Be No. 2"]).figure.picture();
    assert!(
        tab.mode("watch").new_deal().follow("puzzle=hats&prisoners=5&seed=77").mode("try").figure.picture() == game
    );
}

#[test]
fn a_plan_is_there_for_a_link_that_has_none() {
    let mut tab = open("puzzle=balance&mode=invent");
    tab.load_pans("1-4", "5-8").follow("puzzle=hats").follow("puzzle=balance&mode=invent");
    assert_eq!(tab.query(), "puzzle=balance&mode=invent&weigh=1-4+v+5-8");
}

#[test]
fn a_browser_tab_catches_up_before_it_acts() {
    let mut first = open("puzzle=coins&mode=try");
    let mut second = first.another("puzzle=coins&mode=try");
    first.weigh(2);
    second.press(&["Hint"]);
    assert_eq!(first.reload().weighings(), 1);
    first.figure.sees("Hint 1 of");
}

#[test]
fn an_answer_in_a_story_stays_with_its_address() {
    let link = "puzzle=balance&reasoning=ask";
    let mut tab = open(link);
    let opening = tab.figure.picture();
    while !tab.query().contains("question") {
        tab.press(&["Next step"]);
    }
    let answered = tab
        .act(|figure| {
            figure.0.act(&Action::Answer(0), "");
            figure
        })
        .figure
        .picture();
    assert!(tab.reload().figure.picture() == answered);
    assert!(tab.follow(link).figure.picture() == opening);
    assert!(tab.back().figure.picture() == answered);
}

#[test]
fn start_again_clears_the_stars_in_every_browser_tab_and_can_be_undone() {
    let mut first = open("puzzle=hats&mode=invent&prisoners=6");
    let mut second = first.write_rule(PARITY).another("puzzle=hats&mode=invent&prisoners=6");
    assert!(first.start_again().stars().is_empty());
    assert!(second.press(&["Hint"]).stars().is_empty() && !second.can_bring_back());
    first.write_rule("say last").start_again().reload().bring_back();
    assert_eq!((second.catch_up().stars(), second.rule()), (vec![0, 1, 2], "say last".into()));
    assert!(!first.can_bring_back());
}

#[test]
fn when_storage_is_full_the_oldest_unfinished_games_go_first() {
    let disk = Rc::<Disk>::default();
    let mut tab = Tab::open(&disk, "puzzle=hats&mode=invent&prisoners=6");
    tab.write_rule(PARITY);
    let game = |stacks: usize| format!("puzzle=coins&mode=try&stacks={stacks}");
    tab.follow(&game(2)).weigh(1).press(&["Accuse…", "Stack 1", "Accuse stack 1"]);
    if !tab.figure.can_use("Play again") {
        tab.press(&["Stack 2", "Accuse stack 2"]);
    }
    (5..8).for_each(|stacks| _ = tab.follow(&game(stacks)).weigh(1));
    disk.room.set(Some(disk.texts.borrow().values().map(String::len).sum()));
    tab.follow(&game(8)).weigh(1);
    let kept = |tab: &Tab| [2, 5, 6, 7, 8].map(|stacks| tab.another(&game(stacks)).weighings());
    assert_eq!(kept(&tab), [1, 0, 1, 1, 1]);

    // Nothing goes for work that would not fit anyway, and that work lasts in its own tab.
    let long = "say red; ".repeat(200);
    tab.follow("puzzle=hats&mode=invent&prisoners=7").write_rule(&long).follow("puzzle=hats&mode=invent&prisoners=7");
    assert_eq!((tab.rule(), kept(&tab)), (long, [1, 0, 1, 1, 1]));
    assert_eq!(tab.follow("puzzle=hats&mode=invent&prisoners=6").stars(), [0, 1, 2]);
}

/// As readers' browsers hold it. Every later release must open it, so add to this and change nothing.
const FORMAT_1: [(&str, &str); 4] = [
    ("puzzle=hats&mode=invent", "format=1&work=&work.won=3&work.rule=say+last"),
    ("puzzle=hats&mode=invent&prisoners=100&seed=5", "format=1&work=&work.won=1&work.rule=say+next"),
    (
        "puzzle=coins&mode=invent",
        "format=1&work=&work.reached=0&work.take=&work.take.pan=&work.take.pan.stacks=1&work.take.pan.counts=7",
    ),
    ("puzzle=coins&mode=invent&seed=8", "format=1&work=&work.reached=1+4"),
];

#[test]
fn work_that_was_filed_under_several_spellings_opens_whole() {
    let disk = Rc::<Disk>::default();
    FORMAT_1.iter().for_each(|(query, text)| _ = disk.set(&format!("hats-and-coins/sandbox?{query}"), text));
    let mut tab = Tab::open(&disk, "puzzle=hats&mode=invent&prisoners=100&seed=5");
    assert_eq!((tab.stars(), tab.rule()), (vec![0, 1, 2], "say next".into()));
    assert_eq!(tab.follow("puzzle=hats&mode=invent").rule(), "say last");
    assert_eq!(tab.write_rule(PAIRS).follow("puzzle=hats&mode=invent&seed=5").rule(), PAIRS);
    assert_eq!(tab.follow("puzzle=coins&mode=invent").stars(), [0, 1, 4]);
    assert_eq!(tab.press(&["Hint"]).reload().figure.value("Coins from stack 1"), "7");
    assert_eq!(tab.stars(), [0, 1, 4]);
    tab.set(Name::SEED, "8").start_again();
    assert!(tab.follow("puzzle=coins&mode=invent").stars().is_empty());
}

#[test]
fn captions_that_stand_aside_for_a_new_deal_can_be_put_back() {
    let mut tab = open("puzzle=coins&captions=0:+Mine");
    assert!(!tab.new_deal().query().contains("Mine"));
    assert_eq!(tab.reload().shelved(Name::CAPTIONS), "0: Mine");
}

#[test]
fn captions_that_are_written_after_a_touch_belong_to_that_deal() {
    let mut tab = open("puzzle=coins&step=3");
    tab.touch(Stack { stack: 2 }).set(Name::CAPTIONS, "Two").set(Name::CAPTIONS, "3: Two!").figure.sees("Two!");
    tab.touch(Stack { stack: 4 }).press(&["More", "Put back"]).figure.sees("Two!");
    assert_eq!(tab.query(), "puzzle=coins&fake-stacks=2&captions=3%3A+Two%21&step=3");
}
