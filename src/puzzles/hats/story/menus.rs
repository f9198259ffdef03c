//! A rule as sentences made of menus.
//!
//! Every menu and button stands for some bytes of the rule's text and the words that could
//! replace them. So menus can only ever do what typing can, and the two cannot disagree.

use std::ops::Range;

use crate::figure::options::Choice;
use crate::puzzles::hats::options::{Color, answer_text, clause_text, condition_text, sum_text, term_text};
use crate::solver::hats::{Answer, Clause, Comparison, Condition, Rule, Sign, Source, Sum, Term};
use crate::words::{Word, say, word};

/// A longer rule can only be typed. No edit by menu can then pass the limit on a rule's length.
pub const LONGEST_IN_MENUS: usize = 1000;

const SOURCES: [Word; 3] = [word!(hats.menu_first), word!(hats.menu_last), word!(hats.menu_next)];
const SIGNS: [Word; 2] = [word!(hats.menu_plus), word!(hats.menu_minus)];
const COMPARISONS: [Word; 3] = [word!(hats.menu_equals), word!(hats.menu_less), word!(hats.menu_more)];

/// One choice in a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// What would replace the menu's span.
    pub words: String,
    pub shown: String,
    /// The colour that it names, if any.
    pub color: Option<Color>,
}

fn entry(words: String, shown: String) -> Entry {
    Entry { words, shown, color: None }
}

/// Part of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Word(String),
    Menu {
        name: String,
        span: Range<usize>,
        entries: Vec<Entry>,
    },
    Button {
        name: String,
        face: String,
        span: Range<usize>,
        words: String,
    },
    /// Pieces that belong together, and what they make up.
    Group(&'static str, Vec<Piece>),
}

/// The text that the pieces' spans refer to: a line for each clause.
pub fn spelt(rule: &Rule, colors: &[Color]) -> String {
    let lines: Vec<String> = rule.clauses.iter().map(|clause| clause_text(clause, colors)).collect();
    lines.join("\n")
}

/// The whole rule, and a button for another line.
pub fn menus(rule: &Rule, colors: &[Color], prisoners: usize) -> Piece {
    let writer = Writer { colors, prisoners };
    let (mut lines, mut start, mut last_start) = (Vec::new(), 0, 0);
    for (number, clause) in (1..).zip(&rule.clauses) {
        let end = start + clause_text(clause, colors).len();
        lines.push(writer.line(clause, start..end, number, number == rule.clauses.len()));
        (last_start, start) = (start, end + 1);
    }
    let fresh = format!("if me = 1 say {}\n", colors[1].word());
    let add = button(say!(hats.name_add_line), say!(hats.button_add_line), last_start..last_start, &fresh);
    Piece::Group("rule-menus", vec![Piece::Group("rule-lines", lines), add])
}

fn button(name: String, face: String, span: Range<usize>, words: &str) -> Piece {
    Piece::Button { name, face, span, words: words.into() }
}

struct Writer<'a> {
    colors: &'a [Color],
    prisoners: usize,
}

impl Writer<'_> {
    fn line(&self, clause: &Clause, span: Range<usize>, number: usize, is_last: bool) -> Piece {
        let (mut tests, mut at) = (Vec::new(), span.start);
        for (index, condition) in clause.conditions.iter().enumerate() {
            let start = at + if index == 0 { "if " } else { "and " }.len();
            let end = start + condition_text(condition, self.colors).len();
            let name = say!(hats.name_condition, line = number, number = index + 1);
            let mut row = vec![Piece::Word(say!(hats.menu_if))];
            if clause.conditions.len() > 1 {
                let text = condition_text(condition, self.colors);
                let (span, kept, word) = match index {
                    0 => (start..end + " and ".len(), text + " and ", say!(hats.menu_if)),
                    _ => (at..end + 1, ["and ", &text, " "].concat(), say!(hats.menu_and)),
                };
                let entries = vec![entry(kept, word), entry(String::new(), say!(hats.menu_remove_condition))];
                row[0] = Piece::Menu { name: say!(hats.name_keep, name), span, entries };
            }
            row.extend(self.condition(condition, start..end, &name));
            tests.push(Piece::Group("rule-row", row));
            at = end + 1;
        }
        let opening = if is_last && number > 1 { say!(hats.menu_otherwise) } else { say!(hats.menu_say) };
        let answer = Piece::Menu {
            name: say!(hats.name_answer, line = number),
            span: at + "say ".len()..span.end,
            entries: self.answers(),
        };
        let mut ending = vec![Piece::Word(opening), answer];
        if !is_last {
            let (face, joint) =
                if tests.is_empty() { (say!(hats.button_if), "if") } else { (say!(hats.button_and), "and") };
            // It starts as something that is usually true, so that the line still applies.
            let words = format!("{joint} seen {} > 0 ", self.colors[1].word());
            let more = button(say!(hats.name_add_condition, button = face, line = number), face, at..at, &words);
            let remove = button(say!(hats.name_remove_line, line = number), "×".into(), span.start..span.end + 1, "");
            ending.push(Piece::Group("rule-tools", vec![more, remove]));
        }
        Piece::Group("rule-line", vec![Piece::Group("rule-part", tests), Piece::Group("rule-row", ending)])
    }

    fn answers(&self) -> Vec<Entry> {
        let entry = |answer, shown| entry(answer_text(answer, self.colors), shown);
        let colors = (0..)
            .zip(self.colors)
            .map(|(hat, &color)| Entry { color: Some(color), ..entry(Answer::Color(hat), color.name()) });
        let sources = || Source::ALL.iter().copied().zip(SOURCES);
        colors
            .chain(sources().map(|(source, phrase)| entry(Answer::Same(source), phrase.text())))
            .chain(
                sources()
                    .map(|(source, phrase)| entry(Answer::Opposite(source), say!(hats.menu_opposite, source = phrase))),
            )
            .collect()
    }

    /// The first menu rewrites the whole condition, since it can turn a sum into a colour and back.
    fn condition(&self, condition: &Condition, span: Range<usize>, name: &str) -> Vec<Piece> {
        let text = condition_text(condition, self.colors);
        let (left, right, color) = match condition {
            Condition::Even(sum) | Condition::Odd(sum) => (Some(sum), None, 0),
            Condition::Compare(left, _, right) => (Some(left), Some(right), 0),
            Condition::Is(_, color) => (None, None, *color),
        };
        let mut subjects = match left {
            Some(sum) => self.terms(sum.first, &text[term_text(sum.first, self.colors).len()..]),
            None => self.terms(Term::Me, " is even"),
        };
        for (index, (&source, phrase)) in Source::ALL.iter().zip(SOURCES).enumerate() {
            subjects
                .insert(5 + index, entry(condition_text(&Condition::Is(source, color), self.colors), phrase.text()));
        }
        let subject = Piece::Menu { name: say!(hats.name_subject, name), span: span.clone(), entries: subjects };
        let (mut sides, tests, left_length) = match left {
            Some(sum) => {
                let (length, other) = (sum_text(sum, self.colors).len(), right.map(|sum| sum_text(sum, self.colors)));
                let mut tests =
                    vec![entry("is even".into(), say!(hats.menu_even)), entry("is odd".into(), say!(hats.menu_odd))];
                for (sign, phrase) in Comparison::WORDS.iter().zip(COMPARISONS) {
                    tests.push(entry(format!("{sign} {}", other.as_deref().unwrap_or("1")), phrase.text()));
                }
                // The sum can go on instead, and keep its test.
                for (sign, phrase) in Sign::WORDS.iter().zip(SIGNS) {
                    tests.push(entry(format!("{sign} 1{}", &text[length..]), say!(hats.menu_goes_on, sign = phrase)));
                }
                (vec![self.sum(sum, subject, span.start, name)], tests, length)
            }
            None => {
                let test = |&color: &Color| Entry {
                    color: Some(color),
                    ..entry(format!("is {}", color.word()), say!(hats.menu_is, color))
                };
                let tests = self.colors.iter().map(test).collect();
                (vec![Piece::Group("rule-part", vec![subject])], tests, text.find(' ').unwrap_or(0))
            }
        };
        let test = span.start + left_length + 1..span.end;
        sides.push(Piece::Menu { name: say!(hats.name_test, name), span: test, entries: tests });
        if let Some(sum) = right {
            let (start, name) = (span.end - sum_text(sum, self.colors).len(), say!(hats.name_other_side, name));
            let first = self.term(sum.first, start, say!(hats.name_term, name, number = 1_usize));
            sides.push(self.sum(sum, first, start, &name));
        }
        sides
    }

    /// A sum that begins at byte `start` with the menu `first`.
    fn sum(&self, sum: &Sum, first: Piece, start: usize, name: &str) -> Piece {
        let (mut pieces, mut at) = (vec![first], start + term_text(sum.first, self.colors).len());
        for (number, &(_, term)) in (2_usize..).zip(&sum.rest) {
            let text = term_text(term, self.colors);
            let signs =
                Sign::WORDS.iter().zip(SIGNS).map(|(sign, phrase)| entry(format!(" {sign} {text}"), phrase.text()));
            let entries = signs.chain([entry(String::new(), say!(hats.menu_remove_part))]).collect();
            let end = at + " + ".len() + text.len();
            pieces.push(Piece::Menu { name: say!(hats.name_sign, name, number), span: at..end, entries });
            pieces.push(self.term(term, end - text.len(), say!(hats.name_term, name, number)));
            at = end;
        }
        Piece::Group("rule-part", pieces)
    }

    fn term(&self, term: Term, start: usize, name: String) -> Piece {
        let (text, mut entries) = (term_text(term, self.colors), self.terms(term, ""));
        let span = start..start + text.len();
        entries.push(entry(text + " + 1", say!(hats.menu_add_part)));
        Piece::Menu { name, span, entries }
    }

    /// What could stand for `present`, each followed by `tail`. Other numbers can be typed.
    fn terms(&self, present: Term, tail: &str) -> Vec<Entry> {
        let mut terms = vec![Term::Me, Term::Seen(0), Term::Seen(1), Term::Heard(0), Term::Heard(1)];
        let landmarks = [self.prisoners / 2, self.prisoners - 1, self.prisoners];
        for term in (0..=10).chain(landmarks).map(|number| Term::Number(number as u16)).chain([present]) {
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
        let entry = |term| {
            let (text, color) = (term_text(term, self.colors), |hat: u8| self.colors[usize::from(hat)]);
            let (shown, color) = match term {
                Term::Number(_) => (text.clone(), None),
                Term::Me => (say!(hats.menu_position), None),
                Term::Seen(hat) => (say!(hats.menu_seen, color = color(hat)), Some(color(hat))),
                Term::Heard(hat) => (say!(hats.menu_heard, color = color(hat)), Some(color(hat))),
            };
            Entry { words: text + tail, shown, color }
        };
        terms.into_iter().map(entry).collect()
    }
}
