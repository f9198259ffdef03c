//! `docs/options.md`, checked against the code. Its tables of options follow from their declarations:
//! run the tests with `UPDATE_DOCS=1` to write them anew.

use hats_and_coins::figure::options::{Choice, Field, Name, Options, Values, shared, typed};
use hats_and_coins::options::solve;
use hats_and_coins::puzzles::balance::options::names::SPARE;
use hats_and_coins::puzzles::{ALL, MEANINGS};
use hats_and_coins::teaching::sandbox::FieldView;

use crate::request::Request;

const PAGE: &str = include_str!("../../docs/options.md");

/// The rows of the first table with this heading in its first column, after a section's title.
fn table(section: &str, heading: &str) -> Vec<Vec<&'static str>> {
    let (_, rest) = PAGE.split_once(&format!("## {section}\n")).expect(section);
    let lines = rest.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |"))).skip(2);
    let cells = |line: &'static str| line.split('|').skip(1).map(str::trim).collect();
    let rows: Vec<_> = lines.take_while(|line| line.starts_with('|')).map(cells).collect();
    assert!(!rows.is_empty(), "{section} has no table of {heading}");
    rows
}

fn codes(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

struct Row {
    /// The puzzle with all its defaults.
    base: Options,
    name: Name,
    values: String,
    default: &'static str,
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for puzzle in ALL.puzzles {
        let row = |field: &Field| Row {
            base: puzzle.options(""),
            name: field.name,
            values: values(field),
            default: field.default,
        };
        rows.extend(puzzle.all_fields().map(row));
    }
    rows
}

fn values(field: &Field) -> String {
    let list =
        |words: &mut dyn Iterator<Item = &str>| words.map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ");
    match field.values {
        _ if field.name == Name::PUZZLE => list(&mut ALL.puzzles.iter().map(|puzzle| puzzle.word)),
        Values::Choice { words, .. } => list(&mut words.iter().copied()),
        Values::Count { least, most, .. } => format!("{least} to {}", typed::grouped(most)),
        Values::Flag => "a flag".into(),
        Values::Short(values) | Values::Long(values) | Values::Lines(values) => values.into(),
    }
}

#[test]
fn the_tables_of_options_follow_from_their_declarations() {
    const HEADING: &str = "| Option | Values | Default | Meaning |\n|---|---|---|---|\n";
    let own =
        ALL.puzzles.iter().zip(MEANINGS).map(|(puzzle, &meanings)| (puzzle.pages.name.text(), puzzle.fields, meanings));
    let mut page = PAGE.to_owned();
    for (section, fields, meanings) in own.chain([("Every puzzle".into(), shared::FIELDS, shared::MEANINGS)]) {
        let row = |(field, meaning): (&Field, &&str)| {
            format!("| `{}` | {} | {} | {} |\n", field.name.key(), values(field), field.default, meaning.trim())
        };
        let section = page.find(&format!("## {section}\n")).expect(&section);
        let start = section + page[section..].find(HEADING).unwrap() + HEADING.len();
        let end = start + page[start..].find("\n\n").unwrap() + 1;
        page.replace_range(start..end, &fields.iter().zip(meanings).map(row).collect::<String>());
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/options.md"), page).unwrap();
    } else {
        assert!(page == PAGE, "docs/options.md is out of date. Run the tests with UPDATE_DOCS=1.");
    }
}

#[test]
fn every_word_for_a_flag_is_listed() {
    let flags = codes(PAGE.lines().find(|line| line.starts_with("Naming a flag")).unwrap());
    assert!(flags.len() == bool::WORDS.len() && bool::WORDS.iter().all(|word| flags.contains(word)));
}

#[test]
fn giving_a_default_changes_nothing() {
    // A puzzle may do without a default seed, and then its form offers none.
    let is_unseeded = |row: &Row| {
        let puzzle = ALL.puzzle_of(&row.base);
        row.name == Name::SEED
            && FieldView::new(&ALL, puzzle, puzzle.field(row.name).unwrap(), &row.base).unset == "none"
    };
    for Row { base, name, default, .. } in
        rows().into_iter().filter(|row| row.default.starts_with('`') && !is_unseeded(row))
    {
        assert_eq!(
            Request::read(&base.with(name, codes(default)[0])).unwrap(),
            Request::read(&base).unwrap(),
            "{name:?}"
        );
    }
}

#[test]
fn each_limit_is_the_last_value_accepted() {
    let mut checked = Vec::new();
    for Row { base, name, values, .. } in rows() {
        // A balance can sort out its fewest coins only with a spare.
        let base = if base.get(Name::PUZZLE) == Some("balance") { base.with(SPARE, "true") } else { base };
        let accepts = |value: &str| Request::read(&base.with(name, value)).is_ok();
        let values = values.replace(',', "");
        if let Some(most) = values.strip_prefix("up to ").and_then(|rest| rest.strip_suffix(" characters")) {
            let text = |length: usize| {
                format!("{}{}red", if name == Name::CAPTIONS { "10:" } else { "say" }, " ".repeat(length - 6))
            };
            let most = most.parse().unwrap();
            assert!(accepts(&text(most)) && !accepts(&text(most + 1)), "{name:?}");
        } else if let Some((least, most)) = values.split_once(" to ") {
            let below = match least.split_once('.') {
                Some((_, fraction)) => format!("0.{:01$}", fraction.parse::<u32>().unwrap() - 1, fraction.len()),
                None => (least.parse::<i64>().unwrap() - 1).to_string(),
            };
            let above = (most.parse::<u64>().unwrap() + 1).to_string();
            assert!(accepts(least) && accepts(most) && !accepts(&below) && !accepts(&above), "{name:?}");
        } else {
            continue;
        }
        checked.push(name.key());
    }
    for key in "seed label speed prisoners rule stacks coins genuine-weight fake-weight unit".split(' ') {
        assert!(checked.contains(&key), "{key}");
    }
}

#[test]
fn the_examples_of_typing_are_read_or_refused_as_shown() {
    let read = |cell| Request::read(&Options::from_query(codes(cell)[0]));
    for cells in table("As people type them", "Typed") {
        assert_eq!(read(cells[0]).unwrap(), read(cells[1]).unwrap(), "{}", cells[0]);
    }
    for cells in table("As people type them", "Refused") {
        assert!(read(cells[0]).is_err_and(|error| error.option != "puzzle"), "{}", cells[0]);
    }
}

#[test]
fn the_report_has_exactly_the_fields_listed() {
    for puzzle in ALL.puzzles {
        let heading = &puzzle.pages.name.text();
        let report = solve(&puzzle.options("")).unwrap().finish();
        let listed: Vec<_> = table("The report from `solve`", heading).iter().flat_map(|row| codes(row[0])).collect();
        assert_eq!(listed, report.iter().map(|field| field.0).collect::<Vec<_>>());
    }
}
