//! The grammar of rules, by recursive descent.

use super::tokens::{COUNTED, Tokens};
use super::{MAX_RULE_CHARS, RuleError};
use crate::figure::options::colors::{Color, color_words};
use crate::figure::options::{Choice, characters, typed};
use crate::solver::hats::{Answer, Clause, Comparison, Condition, Hat, Rule, Sign, Source, Sum, Term};
use crate::words::{say, word};

/// What a link makes of ` + `. With one space, any sign might be the missing one.
const PLUS_IN_A_LINK: &str = "   ";

/// Reads a rule whose colours 0 and 1 are the first two of `colors`.
///
/// ```
/// use hats_and_coins::puzzles::hats::options::{Color, parse_rule};
///
/// let colors = [Color::Red, Color::Blue];
/// let rule = parse_rule("If me is odd, say next.\nOtherwise say last.", &colors)?;
/// assert_eq!(rule, parse_rule("if me is odd say next; say last", &colors)?);
///
/// let error = parse_rule("say blu", &colors).unwrap_err();
/// assert_eq!(error.span, 4..7);
/// # Ok::<(), hats_and_coins::puzzles::hats::options::RuleError>(())
/// ```
pub fn parse_rule(text: &str, colors: &[Color]) -> Result<Rule, RuleError> {
    parse_plain(&typed::plain(text), colors)
        .map_err(|error| RuleError { span: characters::span_as_typed(text, error.span), ..error })
}

fn parse_plain(text: &str, colors: &[Color]) -> Result<Rule, RuleError> {
    let inner = typed::unquoted(text);
    let start = inner.as_ptr().addr() - text.as_ptr().addr();
    let end = start + inner.len();
    if let Some((excess, _)) = inner.char_indices().nth(MAX_RULE_CHARS) {
        return Err(RuleError {
            span: start + excess..end,
            advice: say!(figure.use_fewer_characters, most = MAX_RULE_CHARS),
        });
    }
    let mut colors = color_words(colors);
    colors.truncate(2);
    Parser { tokens: Tokens::new(&text[..end], start), colors }.rule()
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    colors: Vec<&'static str>,
}

impl Parser<'_> {
    fn rule(&mut self) -> Result<Rule, RuleError> {
        let mut clauses = Vec::new();
        self.separators();
        loop {
            let opening = self.tokens.span();
            let clause = self.clause()?;
            let conditional = !clause.conditions.is_empty();
            clauses.push(clause);
            let separated = self.separators();
            if self.tokens.word().is_empty() {
                if !conditional {
                    return Ok(Rule { clauses });
                }
                let advice = say!(hats.rule_ends_with_if, word = self.colors.first().unwrap_or(&"last"));
                return Err(RuleError { span: opening, advice });
            }
            // A one-line field turns line breaks into spaces, but "say red if …" means something else.
            let starts_clause = self.tokens.is("if") || self.tokens.is("say") || self.tokens.is("else");
            if !(separated || conditional && starts_clause) {
                self.tokens.expect(typed::quoted(";"));
                self.tokens.expect(say!(hats.expected_line));
                return Err(self.tokens.refuse(self.tokens.is("if").then_some(word!(hats.tip_condition_first))));
            }
            self.tokens.clause += 1;
        }
    }

    /// Passes over whatever separates clauses, and tells whether there was any.
    fn separators(&mut self) -> bool {
        let mut found = self.tokens.gap().contains(['\n', '\r']);
        while self.tokens.skip(";") || self.tokens.skip(".") {
            found = true;
        }
        found
    }

    fn clause(&mut self) -> Result<Clause, RuleError> {
        let mut conditions = Vec::new();
        self.tokens.skip("else");
        let mut more = self.tokens.take("if");
        while more {
            conditions.push(self.condition()?);
            more = self.tokens.take("and");
        }
        self.tokens.skip("then");
        if !self.tokens.take("say") {
            return Err(self.tokens.refuse(self.tokens.is("or").then_some(word!(hats.tip_or))));
        }
        Ok(Clause { conditions, answer: self.answer()? })
    }

    fn condition(&mut self) -> Result<Condition, RuleError> {
        if let Some(source) = self.source() {
            self.one_of(&["is"])?;
            return Ok(Condition::Is(source, self.color()?));
        }
        let sum = self.sum()?;
        if self.tokens.take("is") {
            return Ok(if self.one_of(&["even", "odd"])? == 0 { Condition::Even(sum) } else { Condition::Odd(sum) });
        }
        Ok(Condition::Compare(sum, Comparison::ALL[self.one_of(Comparison::WORDS)?], self.sum()?))
    }

    fn sum(&mut self) -> Result<Sum, RuleError> {
        let mut sum = Sum::from(self.term()?);
        loop {
            let sign = match self.tokens.take_one(Sign::WORDS) {
                Some(index) => Sign::ALL[index],
                None if !self.at_term() => return Ok(sum),
                None if self.tokens.gap() == PLUS_IN_A_LINK => Sign::Plus,
                None => {
                    self.tokens.expect(say!(hats.expected_comparison));
                    return Err(self.tokens.refuse(Some(word!(hats.tip_plus))));
                }
            };
            sum.rest.push((sign, self.term()?));
        }
    }

    fn at_term(&self) -> bool {
        typed::whole(self.tokens.word()).is_some() || ["me", "seen", "heard"].iter().any(|word| self.tokens.is(word))
    }

    fn term(&mut self) -> Result<Term, RuleError> {
        if let Some(color) = self.colors.iter().position(|color| self.tokens.skip(color)) {
            return Ok(if self.one_of(&COUNTED)? == 0 { Term::Seen(color as Hat) } else { Term::Heard(color as Hat) });
        }
        match self.tokens.take_one(&["me", "seen", "heard"]) {
            Some(0) => return Ok(Term::Me),
            Some(1) => return Ok(Term::Seen(self.color()?)),
            Some(_) => return Ok(Term::Heard(self.color()?)),
            None => self.tokens.expect(say!(hats.expected_number)),
        }
        match typed::whole(self.tokens.word()) {
            Some(number) if number <= u64::from(Term::MAX_NUMBER) => {
                self.tokens.advance();
                Ok(Term::Number(number as u16))
            }
            _ => Err(self.tokens.refuse(self.tokens.is("-").then_some(word!(hats.tip_negative)))),
        }
    }

    fn answer(&mut self) -> Result<Answer, RuleError> {
        if let Some(color) = self.tokens.take_one(&self.colors) {
            return Ok(Answer::Color(color as Hat));
        }
        if let Some(source) = self.source() {
            return Ok(Answer::Same(source));
        }
        self.one_of(&["opposite"])?;
        Ok(Answer::Opposite(Source::ALL[self.one_of(Source::WORDS)?]))
    }

    fn source(&mut self) -> Option<Source> {
        self.tokens.take_one(Source::WORDS).map(|index| Source::ALL[index])
    }

    fn color(&mut self) -> Result<Hat, RuleError> {
        self.tokens.take_one(&self.colors).map(|index| index as Hat).ok_or_else(|| self.tokens.refuse(None))
    }

    fn one_of(&mut self, words: &[&str]) -> Result<usize, RuleError> {
        self.tokens.take_one(words).ok_or_else(|| self.tokens.refuse(None))
    }
}
