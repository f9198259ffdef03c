//! A rule as sentences made of menus.
//!
//! Every menu and button stands for some bytes of the rule's text and the words that could
//! replace them. So menus can only ever do what typing can, and the two cannot disagree.

use std::ops::Range;

use crate::figure::options::Choice;
use crate::puzzles::hats::options::{Color, answer_text, clause_text, condition_text, sum_text, term_text};
use crate::solver::hats::{Answer, Clause, Comparison, Condition, Rule, Sign, Source, Sum, Term};

/// A longer rule can only be typed. No edit by menu can then pass the limit on a rule's length.
pub const LONGEST_IN_MENUS: usize = 1000;

const SOURCES: [&str; 3] = ["No.\u{a0}1’s call", "the last call", "the hat just ahead"];
const SIGNS: [&str; 2] = ["plus", "minus"];
const COMPARISONS: [&str; 3] = ["equals", "is less than", "is more than"];

/// Part of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Word(&'static str),
    /// Each entry has the words that would replace `span`, and what the reader sees.
    Menu {
        name: String,
        span: Range<usize>,
        entries: Vec<(String, String)>,
    },
    Button {
        name: String,
        face: &'static str,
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
    let add = button("Add a line".into(), "+ Add a line", last_start..last_start, &fresh);
    Piece::Group("rule-menus", vec![Piece::Group("rule-lines", lines), add])
}

fn button(name: String, face: &'static str, span: Range<usize>, words: &str) -> Piece {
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
            let name = format!("Line {number}, condition {}", index + 1);
            let mut row = vec![Piece::Word("If")];
            if clause.conditions.len() > 1 {
                let text = condition_text(condition, self.colors);
                let (span, kept, word) = match index {
                    0 => (start..end + " and ".len(), text + " and ", "If"),
                    _ => (at..end + 1, ["and ", &text, " "].concat(), "and"),
                };
                let entries = vec![(kept, word.into()), (String::new(), "(remove this condition)".into())];
                row[0] = Piece::Menu { name: format!("{name}: keep or remove"), span, entries };
            }
            row.extend(self.condition(condition, start..end, &name));
            tests.push(Piece::Group("rule-row", row));
            at = end + 1;
        }
        let opening = if is_last && number > 1 { "Otherwise I say" } else { "I say" };
        let answer = Piece::Menu {
            name: format!("Line {number}: what to say"),
            span: at + "say ".len()..span.end,
            entries: self.answers(),
        };
        let mut ending = vec![Piece::Word(opening), answer];
        if !is_last {
            let face = if tests.is_empty() { "+ if" } else { "+ and" };
            // It starts as something that is usually true, so that the line still applies.
            let words = format!("{} seen {} > 0 ", &face[2..], self.colors[1].word());
            let more = button(format!("{face}: add a condition to line {number}"), face, at..at, &words);
            let remove = button(format!("Remove line {number}"), "×", span.start..span.end + 1, "");
            ending.push(Piece::Group("rule-tools", vec![more, remove]));
        }
        Piece::Group("rule-line", vec![Piece::Group("rule-part", tests), Piece::Group("rule-row", ending)])
    }

    fn answers(&self) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        let mut add =
            |answer, before, phrase| entries.push((answer_text(answer, self.colors), [before, phrase].concat()));
        for (hat, color) in (0..).zip(self.colors) {
            add(Answer::Color(hat), "", color.word());
        }
        for (answer, before) in [(Answer::Same as fn(_) -> _, ""), (Answer::Opposite, "the opposite of ")] {
            for (&source, phrase) in Source::ALL.iter().zip(SOURCES) {
                add(answer(source), before, phrase);
            }
        }
        entries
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
            subjects.insert(5 + index, (condition_text(&Condition::Is(source, color), self.colors), phrase.into()));
        }
        let subject = Piece::Menu { name: format!("{name}: look at"), span: span.clone(), entries: subjects };
        let plain = |words: String| (words.clone(), words);
        let (mut sides, tests, left_length) = match left {
            Some(sum) => {
                let (length, other) = (sum_text(sum, self.colors).len(), right.map(|sum| sum_text(sum, self.colors)));
                let mut tests = vec![plain("is even".into()), plain("is odd".into())];
                for (sign, phrase) in Comparison::WORDS.iter().zip(COMPARISONS) {
                    tests.push((format!("{sign} {}", other.as_deref().unwrap_or("1")), phrase.into()));
                }
                // The sum can go on instead, and keep its test.
                for (sign, phrase) in Sign::WORDS.iter().zip(SIGNS) {
                    tests.push((format!("{sign} 1{}", &text[length..]), format!("{phrase}…")));
                }
                (vec![self.sum(sum, subject, span.start, name)], tests, length)
            }
            None => {
                let tests = self.colors.iter().map(|color| plain(format!("is {}", color.word()))).collect();
                (vec![Piece::Group("rule-part", vec![subject])], tests, text.find(' ').unwrap_or(0))
            }
        };
        let test = span.start + left_length + 1..span.end;
        sides.push(Piece::Menu { name: format!("{name}: test"), span: test, entries: tests });
        if let Some(sum) = right {
            let (start, name) = (span.end - sum_text(sum, self.colors).len(), format!("{name}, other side"));
            let first = self.term(sum.first, start, format!("{name}: term 1"));
            sides.push(self.sum(sum, first, start, &name));
        }
        sides
    }

    /// A sum that begins at byte `start` with the menu `first`.
    fn sum(&self, sum: &Sum, first: Piece, start: usize, name: &str) -> Piece {
        let (mut pieces, mut at) = (vec![first], start + term_text(sum.first, self.colors).len());
        for (number, &(_, term)) in (2_usize..).zip(&sum.rest) {
            let text = term_text(term, self.colors);
            let signs = Sign::WORDS.iter().zip(SIGNS).map(|(sign, phrase)| (format!(" {sign} {text}"), phrase.into()));
            let entries = signs.chain([(String::new(), "(remove this part)".into())]).collect();
            let end = at + " + ".len() + text.len();
            pieces.push(Piece::Menu { name: format!("{name}: sign of term {number}"), span: at..end, entries });
            pieces.push(self.term(term, end - text.len(), format!("{name}: term {number}")));
            at = end;
        }
        Piece::Group("rule-part", pieces)
    }

    fn term(&self, term: Term, start: usize, name: String) -> Piece {
        let (text, mut entries) = (term_text(term, self.colors), self.terms(term, ""));
        let span = start..start + text.len();
        entries.push((text + " + 1", "(add a part after this)".into()));
        Piece::Menu { name, span, entries }
    }

    /// What could stand for `present`, each followed by `tail`. Other numbers can be typed.
    fn terms(&self, present: Term, tail: &str) -> Vec<(String, String)> {
        let mut terms = vec![Term::Me, Term::Seen(0), Term::Seen(1), Term::Heard(0), Term::Heard(1)];
        let landmarks = [self.prisoners / 2, self.prisoners - 1, self.prisoners];
        for term in (0..=10).chain(landmarks).map(|number| Term::Number(number as u16)).chain([present]) {
            if !terms.contains(&term) {
                terms.push(term);
            }
        }
        let entry = |term| {
            let (text, color) = (term_text(term, self.colors), |hat: u8| self.colors[usize::from(hat)].word());
            let phrase = match term {
                Term::Number(_) => text.clone(),
                Term::Me => "my position".into(),
                Term::Seen(hat) => [color(hat), " hats I see"].concat(),
                Term::Heard(hat) => [color(hat), " calls I heard"].concat(),
            };
            (text + tail, phrase)
        };
        terms.into_iter().map(entry).collect()
    }
}
