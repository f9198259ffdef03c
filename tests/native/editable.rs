//! `editable`: a reader changes the deal by touching the picture.

use hats_and_coins::figure::options::{Name, Options};
use hats_and_coins::figure::scene::{Element, Layout};
use hats_and_coins::figure::{Action, Command, Surroundings};
use hats_and_coins::puzzles::ALL;

use crate::reader::{Reader, attribute, text, visible};

fn with_class(reader: &Reader, class: &str) -> Vec<Element> {
    visible(&reader.0.view()).into_iter().filter(|it| attribute(it, "class") == Some(class)).cloned().collect()
}

fn touches(reader: &Reader) -> Vec<Action> {
    with_class(reader, "touchable").into_iter().filter_map(|target| target.action).collect()
}

/// The entries of the keyboard's menu.
fn places(reader: &Reader) -> Vec<String> {
    let menus = with_class(reader, "menu");
    let entries = menus.iter().flat_map(|menu| &menu.children);
    entries.map(|entry| attribute(entry.element(), "value").unwrap().into()).collect()
}

fn change<'a>(reader: &'a mut Reader, place: &str) -> &'a mut Reader {
    let place = places(reader).into_iter().find(|name| name.replace('\u{a0}', " ") == place).expect(place);
    reader.enter("What to change", &place).press(&["Change"])
}

/// Each puzzle's own options, and its well-known versions.
fn versions() -> impl Iterator<Item = Options> {
    ALL.puzzles.iter().flat_map(|puzzle| puzzle.pages.sandbox.versions().iter().map(|it| puzzle.options(it.query)))
}

#[test]
fn only_an_editable_story_can_be_touched_and_it_says_so() {
    for puzzle in ALL.puzzles {
        let plain = Reader::open(&format!("puzzle={}", puzzle.word));
        assert!(touches(&plain).is_empty() && with_class(&plain, "touch").is_empty());
        let editable = Reader::open(&format!("puzzle={}&editable", puzzle.word));
        assert!(text(&with_class(&editable, "touch-tip")[0]).starts_with("Tap "), "{}", puzzle.word);
        assert!(!with_class(&editable, "touch-hand").is_empty() && !editable.can_use("Put back"), "{}", puzzle.word);
        assert_eq!(editable.0.poster(Layout::Wide), plain.0.poster(Layout::Wide));

        let game = |extra| Reader::open(&format!("puzzle={}&mode=try{extra}", puzzle.word)).picture();
        assert!(game("&editable") == game(""));
        let script = ALL.script_for(&puzzle.options("editable=true"));
        assert!(script.limits.is_none(), "{}", script.file);
    }
}

#[test]
fn a_touch_in_any_version_is_sound_is_told_and_can_be_put_back() {
    for (options, step) in versions().flat_map(|options| ["0", "3"].map(|step| (options.clone(), step))) {
        let query = options.with(Name::EDITABLE, "true").with(Name::STEP, step).to_query();
        let mut reader = Reader::open(&query);
        let caption = reader.caption();
        let Some(touch) = touches(&reader).pop() else { continue };
        reader.0.act(&touch, "");
        reader.0.finish();
        assert!(reader.0.activity().is_some(), "{query} became {}", reader.query());
        let told = reader.0.outbox.announcement.replace('\u{a0}', " ");
        assert!(told.starts_with("Changed: ") && told.len() > "Changed: .".len(), "{query}: {told}");
        assert_eq!(reader.0.save().options, Options::from_query(&query), "the author's options have changed");
        // A touch on the one fake may leave it as it was.
        if reader.0.save().is_changed() {
            reader.reload().sees(&told).press(&["Put back"]).0.command(Command::Go(step.parse().unwrap()));
        }
        assert_eq!(reader.caption(), caption, "{query}");
    }
}

#[test]
fn a_keyboard_can_make_every_touch_that_a_finger_can() {
    for (puzzle, layout) in ALL.puzzles.iter().flat_map(|puzzle| [Layout::Narrow, Layout::Wide].map(|it| (puzzle, it)))
    {
        let mut reader = Reader::open(&format!("puzzle={}&editable", puzzle.word));
        reader.0.surround(Surroundings { layout: Some(layout), ..reader.0.surroundings() });
        for step in [0, 1, 4] {
            reader.0.command(Command::Go(step));
            let mut keyed = Vec::new();
            for place in places(&reader) {
                reader.enter("What to change", &place);
                assert!(!with_class(&reader, "touch-ring").is_empty());
                keyed.push(with_class(&reader, "touch-keys")[0].children[1].element().action.clone().unwrap());
            }
            assert!(touches(&reader).iter().all(|touch| keyed.contains(touch)), "{} at {step}", puzzle.word);
        }
    }
}

#[test]
fn a_hat_changes_the_calls_and_the_figure_says_what_changed() {
    let mut reader = Reader::open("hats=RRBRB&step=1&editable");
    let before = reader.caption();
    change(&mut reader, "No. 2’s hat").sees("Changed: No. 2’s hat is blue.");
    assert_eq!(reader.caption(), Reader::open("hats=RBBRB&step=1").caption());
    assert_ne!(reader.caption(), before);
    assert_eq!(with_class(&reader, "touch-ring touched").len(), 1);
    change(&mut reader, "No. 3’s call").sees("No. 3 slips up.");
    assert_eq!(reader.query(), "hats=01101&slips=3&editable=true&step=1");
    reader.0.command(Command::Go(6));
    change(&mut reader, "No. 3’s call").sees("No. 3 does not slip up.");
    assert_eq!(reader.press(&["Put back"]).query(), "hats=RRBRB&editable=true&step=6");
}

#[test]
fn putting_back_hides_the_hats_that_a_touch_uncovered() {
    let mut reader = Reader::open("puzzle=silence&editable");
    let before = reader.query();
    assert!(change(&mut reader, "No. 3’s hat").query().contains("view=all"));
    assert_eq!(reader.press(&["Put back"]).query(), before);
}

#[test]
fn each_puzzle_names_what_a_touch_did() {
    for (query, place, told) in [
        ("puzzle=coins&telling=pills", "Bottle 4", "Changed: bottle 4 is fake."),
        ("puzzle=balance&fake=either&fake-coin=2+heavier", "Coin 2", "Changed: coin 2 is light."),
        ("puzzle=bits&bits=1011", "Bit 2", "Changed: the message is 1111."),
        ("puzzle=bits&bits=1011&flips=5&step=end", "Bit 5", "Changed: the noise spares bit 5."),
    ] {
        change(&mut Reader::open(&format!("{query}&editable")), place).sees(told);
    }
}

#[test]
fn a_readers_deal_outlasts_a_new_look_but_not_a_new_puzzle() {
    let mut reader = Reader::open("puzzle=coins&fake-stacks=5&captions=0: Find stack 5&editable");
    change(&mut reader, "Stack 2");
    assert!(!reader.text().contains("Find stack 5"));
    assert!(reader.set(Name::THEME, "dark").query().contains("fake-stacks=2"));
    assert!(!reader.set(Name::CAPTIONS, "0: Find stack 5 now").text().contains("Find stack 5"));
    assert!(reader.set(Name::SEED, "9").sees("Find stack 5").query().contains("fake-stacks=5"));
    assert!(!reader.can_use("Put back"));
}

#[test]
fn an_answer_to_the_old_deal_is_not_praised_in_the_new() {
    let mut reader = Reader::open("hats=RBB&reasoning=ask&step=2-question&editable");
    reader.press(&["Blue"]).sees("Yes!");
    assert!(!change(&mut reader, "No. 2’s hat").text().contains("Yes!"));
}
