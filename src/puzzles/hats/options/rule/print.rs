//! Rules and their parts, in the words in which they are typed.

use crate::figure::options::Choice;
use crate::puzzles::hats::options::Color;
use crate::puzzles::hats::options::words::color_of;
use crate::solver::hats::{Answer, Clause, Condition, Rule, Sum, Term};

/// A rule on one line. [`parse_rule`](super::parse_rule) reads it back as the
/// same rule, if that is well formed and the text is within the limit of length.
///
/// ```
/// use hats_and_coins::puzzles::hats::options::{Color, parse_rule, rule_text};
///
/// let colors = [Color::Black, Color::White];
/// let rule = parse_rule("IF seen white plus 1>me say black\nsay last", &colors)?;
/// assert_eq!(rule_text(&rule, &colors), "if seen white + 1 > me say black; say last");
/// # Ok::<(), hats_and_coins::puzzles::hats::options::RuleError>(())
/// ```
pub fn rule_text(rule: &Rule, colors: &[Color]) -> String {
    let mut text = String::new();
    for clause in &rule.clauses {
        text += if text.is_empty() { "" } else { "; " };
        text += &clause_text(clause, colors);
    }
    text
}

/// "if me is odd say next".
pub fn clause_text(clause: &Clause, colors: &[Color]) -> String {
    let mut text = String::new();
    for condition in &clause.conditions {
        let joint = if text.is_empty() { "if" } else { "and" };
        text += &format!("{joint} {} ", condition_text(condition, colors));
    }
    text + "say " + &answer_text(clause.answer, colors)
}

/// "me is odd".
pub fn condition_text(condition: &Condition, colors: &[Color]) -> String {
    match condition {
        Condition::Even(sum) => sum_text(sum, colors) + " is even",
        Condition::Odd(sum) => sum_text(sum, colors) + " is odd",
        Condition::Compare(left, comparison, right) => {
            [&sum_text(left, colors), comparison.word(), &sum_text(right, colors)].join(" ")
        }
        Condition::Is(source, color) => [source.word(), "is", color_of(*color, colors).word()].join(" "),
    }
}

/// "seen blue + 1".
pub fn sum_text(sum: &Sum, colors: &[Color]) -> String {
    let mut text = term_text(sum.first, colors);
    for &(sign, term) in &sum.rest {
        text += &["", sign.word(), &term_text(term, colors)].join(" ");
    }
    text
}

/// "seen blue".
pub fn term_text(term: Term, colors: &[Color]) -> String {
    match term {
        Term::Number(number) => usize::from(number).to_string(),
        Term::Me => "me".into(),
        Term::Seen(color) => ["seen", color_of(color, colors).word()].join(" "),
        Term::Heard(color) => ["heard", color_of(color, colors).word()].join(" "),
    }
}

/// "opposite last".
pub fn answer_text(answer: Answer, colors: &[Color]) -> String {
    match answer {
        Answer::Color(color) => color_of(color, colors).word().into(),
        Answer::Same(source) => source.word().into(),
        Answer::Opposite(source) => ["opposite", source.word()].join(" "),
    }
}
