//! Steps that are drawn ahead, for pages with no script.

use std::collections::HashSet;

use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::scene::{Layout, html};
use hats_and_coins::figure::{Command, Extent, Platform, Saved, Session, Surroundings, drawn_ahead};
use hats_and_coins::puzzles::ALL;

fn session(query: &str) -> Session {
    let mut session = Session::new(&ALL.catalog, Platform::PLAIN, Saved::default());
    session.open(Options::from_query(query));
    session
}

fn ahead(query: &str) -> String {
    drawn_ahead(&ALL.catalog, &Options::from_query(query), Extent::Ample, "s").unwrap()
}

/// What follows each `start`, up to the next quotation mark.
fn values<'a>(markup: &'a str, start: &str) -> Vec<&'a str> {
    markup.split(start).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

fn steps(markup: &str) -> Vec<usize> {
    values(markup, r#" id="s-"#).into_iter().map(|step| step.parse().unwrap()).collect()
}

#[test]
fn every_puzzle_has_each_step_with_its_caption_and_leads_to_its_neighbours() {
    for puzzle in ALL.puzzles {
        let query = format!("puzzle={}", puzzle.word);
        let (markup, mut live) = (ahead(&query), session(&query));
        let steps = steps(&markup);
        assert_eq!((steps[0], steps[steps.len() - 1] + 1), (0, live.status().step_count));
        for (place, sheet) in markup.split("<input").skip(1).enumerate() {
            live.command(Command::Go(steps[place]));
            assert!(sheet.contains(&live.poster(Layout::Medium).caption), "{query}, step {}", steps[place]);
            let neighbours = [place.wrapping_sub(1), place + 1].into_iter().filter_map(|place| steps.get(place));
            assert_eq!(values(sheet, r#" for="s-"#), neighbours.map(usize::to_string).collect::<Vec<_>>());
            assert_eq!(sheet.contains(" checked="), place == 0);
        }
        assert!(!markup.contains("<button") && !markup.contains("<script"));
    }
}

#[test]
fn a_long_story_says_how_many_steps_it_leaves_out() {
    let markup = ahead("prisoners=10000&step=5000");
    let steps = steps(&markup);
    assert!(steps.len() < 30 && [0, 1, 4999, 5000, 5001, 10_001].iter().all(|step| steps.contains(step)), "{steps:?}");
    for (pair, sheet) in steps.windows(2).zip(markup.split("<input").skip(2)) {
        let said = sheet.split(r#"class="left-out">"#).nth(1).map(|rest| rest.split(' ').next().unwrap());
        assert_eq!(said.map_or(0, |count| count.replace(',', "").parse().unwrap()), pair[1] - pair[0] - 1);
        assert_eq!(sheet.contains(" checked="), pair[1] == 5000);
    }
}

#[test]
fn it_keeps_to_the_authors_steps() {
    assert_eq!(steps(&ahead("prisoners=10&from=3&to=5")), [3, 4, 5]);
    assert_eq!(steps(&ahead("prisoners=10&step=4&controls=none")), [4]);
    assert_eq!(ahead("prisoners=10&autoplay"), ahead("prisoners=10"));
    assert_eq!(steps(&ahead("prisoners=22")), (0..24).collect::<Vec<_>>());
    assert!(steps(&ahead("prisoners=100&captions=60: Look here")).contains(&60));
}

#[test]
fn one_figure_of_several_keeps_only_its_ends_and_where_it_opens() {
    let brief = |query| steps(&drawn_ahead(&ALL.catalog, &Options::from_query(query), Extent::Brief, "s").unwrap());
    assert_eq!(brief("prisoners=100&step=50"), [0, 1, 49, 50, 51, 52, 101]);
    assert_eq!(brief("prisoners=9"), (0..11).collect::<Vec<_>>());
}

#[test]
fn games_questions_and_refusals_are_not_drawn() {
    for query in ["mode=try", "mode=compare", "reasoning=ask", "prisoners=0"] {
        assert_eq!(
            drawn_ahead(&ALL.catalog, &Options::from_query(&format!("puzzle=hats&{query}")), Extent::Ample, "s"),
            None,
            "{query}"
        );
    }
}

#[test]
fn a_repeated_shape_is_drawn_once_and_before_its_uses() {
    let (markup, mut live) = (ahead("prisoners=10"), session("prisoners=10"));
    let ids = values(&markup, r#" id=""#);
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len());
    for target in values(&markup, r##"<use href="#"##) {
        let [drawn, used] = [format!(r#" id="{target}""#), format!("#{target}\"")].map(|it| markup.find(&it).unwrap());
        assert!(drawn < used, "{target}");
    }
    live.surround(Surroundings { layout: Some(Layout::Medium), ..Surroundings::default() });
    let whole = |step| {
        live.command(Command::Go(step));
        html(&live.view()).len()
    };
    let unshared: usize = (0..12).map(whole).sum();
    assert!(2 * markup.len() < unshared, "{} of {unshared}", markup.len());
}
