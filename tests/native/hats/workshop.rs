//! `mode=invent`.

use hats_and_coins::figure::Notes;
use hats_and_coins::figure::options::{Name, Options};
use hats_and_coins::options::solve;
use hats_and_coins::puzzles::hats::games::InventGame;
use hats_and_coins::puzzles::hats::options::names as hats_names;
use hats_and_coins::puzzles::hats::options::{MAX_RULE_CHARS, parse_rule};
use hats_and_coins::puzzles::hats::story::goals::Goal;
use hats_and_coins::puzzles::hats::story::menus::{LONGEST_IN_MENUS, Piece, menus, spelt};

use crate::reader::Reader;
use crate::request::{Puzzle, Request};

use super::puzzle;
use super::rules::{BUSY, Inventor};

fn workshop(query: &str) -> InventGame {
    InventGame::new(&puzzle(&format!("mode=invent&{query}")).0, &Notes::default())
}

fn finish(workshop: &mut InventGame) {
    while !workshop.work() {}
}

#[test]
fn it_starts_from_a_rule_that_guarantees_nobody() {
    let mut workshop = workshop("colors=black,white&plan=parity");
    finish(&mut workshop);
    assert_eq!((workshop.text(), workshop.analysis().unwrap().guaranteed, workshop.reached()), ("say black", 0, 0));
}

#[test]
fn the_last_hint_reaches_each_goal_at_every_size() {
    for prisoners in (2..=12).chain([99, 100, 200]) {
        let mut reader = Reader::open(&format!("mode=invent&prisoners={prisoners}&colors=green,pink"));
        let won = |reader: &Reader| (0..Goal::ALL.len()).filter(|&goal| reader.stars().has(goal)).count();
        while won(&reader) < Goal::ALL.len() {
            let (before, hint) = (won(&reader), reader.press(&["Hint"; 4]).caption());
            let after = won(reader.enter("textarea", hint.split(['“', '”']).nth(1).unwrap()));
            assert!(after > before && (prisoners < 6 || after == before + 1), "{prisoners}: {hint}");
        }
    }
}

/// Tries everything that the menus and buttons offer.
fn try_everything(piece: &Piece, text: &str, check: &mut dyn FnMut(String)) {
    let mut replace =
        |span: &std::ops::Range<usize>, words| check([&text[..span.start], words, &text[span.end..]].concat());
    match piece {
        Piece::Word(_) => {}
        Piece::Group(_, pieces) => pieces.iter().for_each(|piece| try_everything(piece, text, check)),
        Piece::Button { span, words, .. } => replace(span, words),
        Piece::Menu { span, entries, name } => {
            assert_eq!(entries.iter().filter(|entry| entry.words == text[span.clone()]).count(), 1, "{name} of {text}");
            entries.iter().for_each(|entry| replace(span, &entry.words));
        }
    }
}

#[test]
fn menus_show_the_rule_and_can_only_make_sound_rules() {
    let (colors, mut inventor) = (puzzle("colors=purple,yellow").0.colors, Inventor::new(5));
    let unreachable = parse_rule("say last; if 999 > me say first; say next", &colors).unwrap();
    for rule in (0..60).map(|_| inventor.rule()).chain([unreachable]) {
        let text = spelt(&rule, &colors);
        try_everything(&menus(&rule, &colors, 7), &text, &mut |edited| {
            let reread = parse_rule(&edited, &colors).unwrap_or_else(|error| panic!("{edited}: {error}"));
            assert_eq!(spelt(&reread, &colors), edited);
            assert!(edited.len() < text.len() + MAX_RULE_CHARS - LONGEST_IN_MENUS);
        });
    }
}

#[test]
fn a_faulty_rule_opens_in_the_editor_but_is_refused_elsewhere() {
    let mut workshop = workshop("rule=+If me is od say next;say last");
    assert_eq!(&workshop.text()[workshop.fault().unwrap().span.clone()], "od");
    assert_eq!((workshop.text(), workshop.worst_deal()), (" If me is od say next;say last", None));
    workshop.write("say <b>");
    assert!(workshop.options().contains(&(hats_names::RULE, "say <b>".into())));

    let options = Options::from_query("mode=invent&rule=say+od");
    assert!(solve(&options).is_err() && Request::read(&options.with(Name::MODE, "try")).is_err());
}

#[test]
fn it_refuses_what_a_rule_cannot_handle() {
    let refused =
        |query: &str| Request::read(&Options::from_query(&format!("mode=invent&{query}"))).unwrap_err().option;
    assert_eq!(refused("prisoners=201"), "prisoners");
    assert_eq!(refused(&format!("hats={}", "0".repeat(201))), "hats");
    assert_eq!(refused("colors=3"), "colors");
}

#[test]
fn an_edit_takes_the_place_of_the_analysis_under_way() {
    let mut workshop = workshop("prisoners=200");
    workshop.write(BUSY);
    assert!(!workshop.work() && workshop.analysis().is_none());
    workshop.write("if me is odd say next; say last");
    finish(&mut workshop);
    assert_eq!((workshop.analysis().unwrap().guaranteed, workshop.is_working()), (100, false));
}

#[test]
fn even_a_rule_that_would_print_too_long_opens_on_its_worst_deal() {
    let dense = format!("if me{} is odd say next;say last", "+0".repeat(980));
    let options = Options::from_query("mode=invent&prisoners=9&plan=parity&counted=red&slips=2&step=4");
    let mut workshop = workshop(&options.to_query());
    workshop.write(&dense);
    finish(&mut workshop);
    assert!(spelt(workshop.rule(), &workshop.colors).len() > MAX_RULE_CHARS);
    let request = Request::read(&options.changed(&workshop.worst_deal().unwrap())).unwrap();
    assert!(matches!(request.puzzle, Puzzle::Hats(puzzle) if puzzle.setup.run().survivors() == 4));
}

#[test]
fn rules_that_score_alike_are_told_what_each_lacks() {
    for (rule, lack) in [
        ("say red", "Nobody looks or listens"),
        ("if seen blue is even say blue; say red", "nobody listens"),
        ("if heard blue is even say blue; say red", "nobody looks"),
        ("if me = 1 say next; say last", "comes from No.\u{a0}3."),
        ("if seen blue plus heard blue is even say blue; say red", ""),
    ] {
        let mut workshop = workshop(&format!("prisoners=10&rule={rule}"));
        finish(&mut workshop);
        let diagnosis = workshop.diagnosis();
        assert!(diagnosis.contains(lack) && diagnosis.is_empty() == lack.is_empty(), "{rule}: {diagnosis}");
    }
}
