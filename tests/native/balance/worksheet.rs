//! The balance's worksheets, worked from what they print.

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::balance::BalancePuzzle;
use hats_and_coins::puzzles::{ALL, Puzzle, pack_maker};
use hats_and_coins::solver::balance::Setup;
use hats_and_coins::teaching::worksheet::{Kind, Question, Sheet};

use crate::articles::numbers;
use crate::reader::{attribute, text, visible};

/// A coin, and whether it is heavy.
type Fake = (usize, bool);

fn make(query: &str, kind: Kind) -> Result<Vec<(Setup, Sheet)>, String> {
    let options = Options::from_query(&format!("puzzle=balance&{query}"));
    let pack = pack_maker(ALL.puzzle_of(&options)).unwrap()(options, kind, 12).finish()?;
    let read = |(options, sheet)| (BalancePuzzle::from_options(&options).unwrap().0.setup, sheet);
    Ok(pack.versions.into_iter().map(read).collect())
}

fn plain(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// The coins in "1–4, 7 and 9".
fn coins(list: &str) -> Vec<usize> {
    let ranges = list.split(|c: char| !c.is_ascii_digit() && c != '–').map(numbers).filter(|ends| !ends.is_empty());
    ranges.flat_map(|ends| ends[0] as usize..=ends[ends.len() - 1] as usize).collect()
}

fn everything(sheet: &Sheet) -> Vec<Fake> {
    let ways = [("little heavier", true), ("lighter than", false)].into_iter().filter(|it| sheet.puzzle.contains(it.0));
    ways.flat_map(|(_, is_heavy)| (1..=numbers(&sheet.puzzle)[0] as usize).map(move |coin| (coin, is_heavy))).collect()
}

/// What the beam does for "1–4 against 5–8".
fn result(pans: &str, (coin, is_heavy): Fake) -> &'static str {
    let (left, right) = pans.split_once("against").unwrap();
    match (coins(left).contains(&coin), coins(right).contains(&coin)) {
        (false, false) => "The beam stays level.",
        (is_left, _) if is_left == is_heavy => "The left pan sinks.",
        _ => "The right pan sinks.",
    }
}

/// The possibilities that an answer lists.
fn listed(answer: &str) -> Vec<Fake> {
    let of = |(mark, is_heavy)| {
        let list = answer.split_once(mark).map_or("", |it: (&str, &str)| it.1.split('.').next().unwrap());
        coins(list).into_iter().map(move |coin| (coin, is_heavy))
    };
    [("May be heavy:", true), ("May be light:", false)].into_iter().flat_map(of).collect()
}

fn rows(question: &Question) -> Vec<Vec<String>> {
    let rows = visible(question.picture.as_ref().unwrap()).into_iter().filter(|it| it.tag == "tr");
    rows.map(|row| row.children.iter().map(|cell| text(cell.element())).collect()).collect()
}

/// The weighing in a question's picture, and its result.
fn pictured(question: &Question) -> (String, String) {
    let elements = visible(question.picture.as_ref().unwrap());
    let label = plain(elements.iter().find_map(|it| attribute(it, "aria-label")).unwrap());
    let (pans, tip) = label.split_at(label.find("The").unwrap());
    (pans.replace("Right", "against"), tip.into())
}

#[test]
fn a_practice_sheets_key_follows_from_its_table() {
    let own = ["weigh=1-4 v 5-8;1-3,5 v 4,9-11;1,6,9,12 v 2,5,7,10", "coins=6&weigh=1 v 2;3 v 4"];
    let best =
        ["", "coins=2&fake=lighter", "coins=9&fake=heavier", "coins=13&goal=coin", "coins=13&spare", "coins=365"];
    for query in best.into_iter().chain(own) {
        for (setup, sheet) in make(query, Kind::Practice).unwrap() {
            let [count, table, accusation, prediction, merit] = &sheet.questions[..] else { panic!("{query}") };
            let (mut left, weighings) = (everything(&sheet), &rows(table)[1..]);
            assert_eq!(numbers(&count.answer)[0], left.len() as f64);
            assert_eq!(weighings.len(), table.answer.lines().count());
            for (row, answer) in weighings.iter().zip(plain(&table.answer).lines()) {
                left.retain(|&fake| result(&row[1], fake) == row[2]);
                assert_eq!(listed(answer), left, "{query}");
                assert!(row[3..].iter().all(String::is_empty));
            }
            assert!(left.iter().any(|fake| fake.0 == setup.truth().coin));
            let is_settled =
                left.len() == 1 || (query.contains("goal=coin") && left.iter().all(|it| it.0 == left[0].0));
            assert_eq!(plain(&accusation.answer).starts_with(&format!("Coin {} is the fake", left[0].0)), is_settled);

            let other = (numbers(&prediction.prompt)[0] as usize, prediction.prompt.contains("is heavy"));
            let (first, answer) = (&weighings[0][1], plain(&prediction.answer));
            let alike: Vec<_> =
                everything(&sheet).into_iter().filter(|&it| result(first, it) == result(first, other)).collect();
            assert!(answer.starts_with(result(first, other)) && result(first, other) != weighings[0][2]);
            assert_eq!(listed(&answer), alike);
            assert_eq!(merit.answer.contains("always enough"), setup.analysis().proven_fewest());
        }
    }
}

#[test]
fn a_discovery_sheets_key_follows_from_its_pictures_and_gives_a_best_plan() {
    let kinds = ["fake=heavier", "fake=lighter", "fake=either", "goal=coin"];
    for query in (6..=27).flat_map(|coins| kinds.map(|kind| format!("coins={coins}&{kind}"))) {
        for (setup, sheet) in make(&query, Kind::Discover).unwrap().into_iter().step_by(4) {
            let [_, three, halves, starts, second, _] = &sheet.questions[..] else { panic!("{query}") };
            let ((pans, tip), is_heavy) = (pictured(three), three.prompt.contains("heavy"));
            let fake = (1..=3).find(|&coin| result(&pans, (coin, is_heavy)) == tip).unwrap();
            assert!(plain(&three.answer).contains(&format!("Coin {fake} is the fake")), "{query}");

            let all = everything(&sheet);
            let left =
                |pans: &str, tip: &str| all.iter().copied().filter(|&it| result(pans, it) == tip).collect::<Vec<_>>();
            let (pans, tip) = pictured(halves);
            assert_eq!(listed(&plain(&halves.answer)), left(&pans, &tip));
            assert_eq!(numbers(&halves.answer)[0], left(&pans, &tip).len() as f64);

            let (table, key) = (rows(starts), starts.answer.lines().map(numbers).collect::<Vec<_>>());
            let start = |each: &String| format!("1–{each} against {}–{}", coins(each)[0] + 1, 2 * coins(each)[0]);
            for (row, answer) in table[1..].iter().zip(&key) {
                let counts: Vec<_> =
                    table[0][1..].iter().map(|each| left(&start(each), &row[0]).len() as f64).collect();
                assert_eq!(*answer, counts);
            }
            let worsts: Vec<f64> = (0..key[0].len()).map(|at| key[0][at].max(key[1][at])).collect();
            let (most, columns) = key[3].split_last().unwrap();
            assert!(worsts.iter().all(|worst| worst >= most), "{query}");
            assert!(!columns.is_empty() && columns.iter().all(|&each| worsts[each as usize - 1] == *most), "{query}");

            let answer = plain(&second.answer);
            let plan: Vec<&str> = answer.split(". ").filter(|it| it.contains("against")).collect();
            for (next, tip) in [(plan[1], "The beam stays level."), (plan[2], "The left pan sinks.")] {
                let suspects = left(plan[0], tip);
                let alike = |&one: &Fake| suspects.iter().filter(|&&it| result(next, it) == result(next, one)).count();
                let room = 3_usize.pow(setup.rules().fewest() as u32 - 2) + usize::from(query.contains("goal"));
                assert!(suspects.iter().map(alike).all(|count| count <= room), "{query}: {answer}");
            }
            let printed: String = sheet.questions.iter().map(|it| &*it.prompt).collect();
            assert!(sheet.plan.is_empty() && !printed.contains("third") && !printed.contains("groups"));
        }
    }
}

#[test]
fn what_does_not_suit_a_sheet_is_refused() {
    for query in ["coins=5", "coins=28", "spare"] {
        assert!(make(query, Kind::Discover).unwrap_err().starts_with("This sheet needs"), "{query}");
    }
    assert!(make(&format!("weigh={}", "1 v 2;".repeat(8)), Kind::Practice).unwrap_err().contains("too long"));
}
