//! What the shell does for every game: outcomes, Undo, hints, stars, and telling of the reader's work.

use hats_and_coins::figure::game::{Outcome, Stars};
use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::scene::Layout;
use hats_and_coins::figure::{Action, FigureEvent, Notes, Pointer, Saved, Surroundings};

use super::reader::Reader;

const PAIRS: &str = "if me is odd say next; say last";
const GAMES: [&str; 8] = [
    "puzzle=hats&mode=try",
    "puzzle=hats&mode=invent",
    "puzzle=coins&mode=try",
    "puzzle=coins&mode=invent",
    "puzzle=bits&mode=try",
    "puzzle=silence&mode=try",
    "puzzle=balance&mode=try",
    "puzzle=balance&mode=invent",
];
/// Each game in which a plan is invented, a plan that wins it, and how that plan shows.
const PLANS: [(&str, &str, &str, (&str, &str)); 4] = [
    ("puzzle=hats&mode=invent&prisoners=10", "rule", PAIRS, ("textarea", PAIRS)),
    ("puzzle=coins&mode=invent", "take", "10,9,8,7,6,5,4,3,2,1", ("Coins from stack 2", "9")),
    ("puzzle=coins&mode=invent&stacks=3", "take", "3,2,1", ("Coins from stack 2", "2")),
    ("puzzle=balance&mode=invent&coins=3", "weigh", "1 v 2; 1 v 3", ("right pan", "2")),
];

fn with_notes(query: &str, notes: Notes) -> Reader {
    Reader::resume(query, &Saved::new(&Options::from_query(query), notes).to_notes().to_text())
}

fn on_a_phone(query: &str) -> Reader {
    let mut reader = Reader::open(query);
    reader.0.surround(Surroundings { layout: Some(Layout::Narrow), ..reader.0.surroundings() });
    reader
}

fn has_told_of_work(reader: &Reader) -> bool {
    reader.0.outbox.events.iter().any(|event| [FigureEvent::WORK, FigureEvent::ANSWER].contains(&event.name))
}

#[test]
fn only_a_game_has_an_outcome_and_it_opens_untouched() {
    for query in GAMES {
        let reader = Reader::open(query);
        assert!(reader.outcome() == Outcome::Playing && reader.0.save().is_untouched(), "{query}");
    }
    for query in ["puzzle=hats", "puzzle=coins&mode=compare", "puzzle=hats&mode=try&prisoners=0"] {
        assert_eq!(Reader::open(query).0.outcome(), None);
    }
}

#[test]
fn giving_up_is_no_win_and_can_be_undone_even_after_a_reload() {
    for (query, fields) in [
        ("puzzle=coins&mode=try", [("Coins from stack 1", "1"), ("Coins from stack 2", "2")]),
        ("puzzle=balance&mode=try", [("left pan", "1-4"), ("right pan", "5-8")]),
    ] {
        let mut reader = Reader::open(query);
        let before =
            fields.iter().fold(&mut reader, |it, (name, text)| it.enter(name, text)).press(&["Weigh"]).picture();
        assert_eq!((reader.press(&["Show me"]).outcome(), reader.answers()), (Outcome::GaveUp, Vec::new()));
        assert_eq!(Outcome::from_notes(&reader.0.save().own.notes), Outcome::GaveUp);
        assert!(reader.reload().outcome() == Outcome::GaveUp && !reader.can_use("Hint"));
        assert!(reader.press(&["Undo"]).picture() == before && reader.outcome() == Outcome::Playing, "{query}");
        reader.press(&["Undo"]).sees("Weighing 1 is undone");
    }
}

#[test]
fn whatever_sweeps_a_plan_away_can_be_undone_even_after_a_reload() {
    for (query, presses) in [
        ("puzzle=coins&mode=invent&stacks=3&take=1,1,0;0,1,0", ["Remove this weighing", "Empty pan"]),
        ("puzzle=balance&mode=invent&weigh=1 v 2; 3 v 4; 5 v 6", ["Remove this weighing", "Empty pans"]),
        (
            "puzzle=hats&mode=invent&prisoners=4&rule=if me = 1 say next; if me = 2 say first; say last",
            ["Remove line 1"; 2],
        ),
    ] {
        let mut reader = Reader::open(query);
        let (first, second) = (reader.query(), reader.press(&presses[..1]).query());
        assert!(first != second && reader.press(&presses[1..]).query() != second);
        assert_eq!(reader.reload().press(&["Undo"]).query(), second);
        assert_eq!(reader.reload().press(&["Undo"]).query(), first);
        assert!(!reader.can_use("Undo"));
    }
}

#[test]
fn a_call_cannot_be_taken_back_once_the_hat_is_known() {
    assert!(!Reader::open("puzzle=hats&mode=try").press(&["Red"]).can_use("Undo"));
}

#[test]
fn another_goal_has_its_own_hints_and_nothing_to_undo() {
    let mut reader = Reader::open("puzzle=coins&mode=invent");
    reader.load(&[1]).press(&["Empty pan", "Hint", "Hint", "Goal 2: 11 stacks"]);
    assert!(!reader.can_use("Undo") && !reader.text().contains("Hint 2"));
}

#[test]
fn hints_go_in_stages_and_then_round_again() {
    for query in GAMES {
        let mut reader = Reader::open(query);
        if query.contains("bits") {
            reader.press(&["Send", "Be the receiver"]);
        }
        let hints: Vec<String> = (0..5).map(|_| reader.press(&["Hint"]).reload().caption()).collect();
        let stages = if hints[0].starts_with("Hint 1 of 3: ") { 3 } else { 4 };
        for (index, hint) in hints.iter().enumerate() {
            assert!(hint.starts_with(&format!("Hint {} of {stages}: ", index % stages + 1)), "{query}: {hint}");
        }
    }
}

#[test]
fn opening_a_game_is_nobodys_work_even_with_a_winning_plan() {
    let winning = PLANS.map(|(query, name, plan, _)| format!("{query}&{name}={plan}"));
    for query in GAMES.into_iter().chain(winning.iter().map(String::as_str)) {
        let mut reader = Reader::open(&format!("{query}&autoplay"));
        for pointer in [Pointer::Down((0.01, 0.01)), Pointer::Moved((0.5, 0.5)), Pointer::Lost] {
            reader.0.act(&Action::Point(pointer), "");
        }
        assert!(!has_told_of_work(&reader), "{query}");
        assert_eq!(reader.outcome() == Outcome::Won, !GAMES.contains(&query));
        assert!(has_told_of_work(reader.press(&[if query.contains("bits") { "Send" } else { "Hint" }])), "{query}");
    }
}

#[test]
fn a_star_keeps_the_plan_that_won_it_and_a_game_opens_from_its_stars_alone() {
    for (query, name, plan, (field, shown)) in PLANS {
        let mut reader = Reader::open(&format!("{query}&{name}={plan}"));
        let stars = reader.enter(field, "0").reload().enter(field, "?").stars();
        assert_eq!((stars.plan(0), reader.outcome()), (Some(plan), Outcome::Playing), "{query}");
        assert_eq!(reader.reload().value(field), "?", "a draft comes before a star's plan");

        let reader = with_notes(query, stars.write(Notes::default()));
        assert_eq!((reader.value(field).as_str(), reader.outcome()), (shown, Outcome::Won), "{query}");
        assert!(!has_told_of_work(&reader) && reader.stars() == stars);
        let unplanned = with_notes(query, Stars::default().with(0, "").write(Notes::default()));
        assert!(format!("{:?}", unplanned.picture()).to_lowercase().contains("reached"), "{query}");
    }
}

#[test]
fn stars_merge_and_those_of_earlier_releases_are_read() {
    let read = |text| Stars::from_notes(&Notes::from_text(text));
    let two = Stars::default().with(0, "").with(1, "");
    assert!(read("won=2") == two && read("reached=0+1") == two && read("star=&star.plan=x&won=x").is_empty());
    let mut stars = read("won=1&star=&star.goal=2&star.plan=first");
    stars.merge(&Stars::default().with(0, "second").with(2, "second").with(4, "second"));
    assert_eq!([0, 1, 2, 4].map(|goal| stars.plan(goal)), [Some("second"), None, Some("first"), Some("second")]);
    assert_eq!(
        two.write(Notes::from_text("won=2&hints=1&star=&star.goal=7")).to_text(),
        "hints=1&star=&star.goal=0&star=&star.goal=1"
    );
}

#[test]
fn a_fake_that_the_options_fix_is_said_to_be_fixed() {
    for (game, fixed) in [("puzzle=coins&mode=try", "fake-stacks=3"), ("puzzle=balance&mode=try", "fake-coin=3")] {
        assert!(!Reader::open(game).text().contains("always the same"));
        Reader::open(&format!("{game}&{fixed}")).press(&["Hint", "Accuse…"]).sees("the fake is always the same.");
    }
}

#[test]
fn enter_in_a_field_makes_the_main_move() {
    for (query, fields, words) in [
        ("puzzle=coins&mode=try", &[("Coins from stack 1", "2")][..], "The scale reads 20 g."),
        ("puzzle=coins&mode=invent", &[("Coins from stack 1", "2")], "I can’t tell"),
        ("puzzle=balance&mode=try", &[("left pan", "1"), ("right pan", "2")], "The beam stays level."),
        ("puzzle=balance&mode=invent", &[("left pan", "1"), ("right pan", "2")], "The plan cannot tell, as both give"),
    ] {
        let mut reader = Reader::open(query);
        fields.iter().fold(&mut reader, |it, (name, text)| it.enter(name, text)).0.act(&Action::Submit, "");
        assert_eq!(reader.sees(words).0.activity().unwrap().key("Enter"), None, "Enter on a button is the button's");
    }
}

#[test]
fn on_a_phone_the_fields_wait_until_they_are_asked_for_unless_they_are_needed() {
    for (query, field) in [
        ("puzzle=coins&mode=try", "Coins from stack 1"),
        ("puzzle=coins&mode=invent", "Coins from stack 1"),
        ("puzzle=balance&mode=try", "left pan"),
        ("puzzle=balance&mode=invent", "left pan"),
        ("puzzle=bits&mode=try", "Bit 1"),
        ("puzzle=hats&mode=invent", "textarea"),
    ] {
        let mut reader = on_a_phone(query);
        assert!(Reader::open(query).can_use(field) && !Reader::open(query).can_use("Keyboard"));
        assert!(!reader.can_use(field), "{query}");
        assert!(reader.press(&["Keyboard"]).can_use(field) && !reader.press(&["Keyboard"]).can_use(field));
    }
    assert!(on_a_phone("puzzle=balance&mode=try&coins=120").can_use("left pan"));
    assert!(on_a_phone("puzzle=hats&mode=invent&rule=say lats").enter("textarea", "say last").can_use("textarea"));
}

#[test]
fn a_second_press_does_nothing_until_the_picture_has_shown_the_first() {
    let mut reader = Reader::open("puzzle=coins&mode=try&stacks=2&fake-stacks=1");
    reader.0.surround(Surroundings { reduced_motion: false, ..reader.0.surroundings() });
    reader.load(&[1]).press(&["Weigh", "Weigh", "Accuse…", "Hint"]);
    assert!(reader.caption().is_empty() && reader.count("li") == 0);
    reader.0.tick(1.0);
    reader.sees("The scale reads 11 g.").press(&["Accuse…", "Stack 1", "Accuse stack 1", "Play again"]).sees("Proven");
    reader.0.tick(1.0);
    assert_eq!(reader.press(&["Play again"]).outcome(), Outcome::Playing);
}
