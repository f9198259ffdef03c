//! The words of one step.

use crate::words::say;

/// How much of a step's thinking is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    /// The facts, the inference and the outcome.
    All,
    /// The facts, and a question in place of the rest.
    Question,
    /// Only what happens.
    Outcome,
}

/// What part a quantity plays in the reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Known before the inference.
    Given,
    /// Worked out by the inference.
    Derived,
}

/// One labelled value in the row of reasoning.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    /// The sign before it, such as `+`, or nothing.
    pub joint: &'static str,
    pub label: String,
    pub value: String,
    pub role: Role,
}

impl Quantity {
    /// Its joint, as the language's schools write it.
    pub fn sign(&self) -> String {
        if self.joint == "×" { say!(figure.times) } else { self.joint.into() }
    }
}

/// One step's quantities and sentences. Any sentence may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    pub quantities: Vec<Quantity>,
    /// Said first, during the step's prelude if it has one.
    pub opening: String,
    /// What is known.
    pub facts: String,
    /// Put to the reader in place of the inference.
    pub question: String,
    /// What the reader may answer.
    pub choices: Choices,
    /// What follows from the facts.
    pub inference: String,
    /// What then happens.
    pub outcome: String,
    /// The step without its reasoning. If empty, the facts and the outcome serve.
    pub brief: String,
    /// The author's caption and its place among theirs. It stands for all but the opening and a question.
    pub authored: Option<(usize, String)>,
}

/// The answers on offer to a question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub answers: Vec<String>,
    /// The index of the right one.
    pub right: usize,
}

impl Passage {
    /// Adds a quantity that is known before the inference.
    pub fn given(&mut self, joint: &'static str, label: &str, value: &str) {
        self.add(joint, label, value, Role::Given);
    }

    /// Adds a quantity that the inference works out.
    pub fn derived(&mut self, joint: &'static str, label: &str, value: &str) {
        self.add(joint, label, value, Role::Derived);
    }

    fn add(&mut self, joint: &'static str, label: &str, value: &str, role: Role) {
        self.quantities.push(Quantity { joint, label: label.into(), value: value.into(), role });
    }

    /// The sentences to show, in the order in which the picture bears them out. See [`super::Moment::parts_told`].
    pub fn parts(&self, reveal: Reveal) -> [&str; 4] {
        match reveal {
            Reveal::All | Reveal::Outcome if let Some((_, text)) = &self.authored => [&self.opening, text, "", ""],
            Reveal::All => [&self.opening, &self.facts, &self.inference, &self.outcome],
            Reveal::Question => [&self.opening, &self.facts, &self.question, ""],
            Reveal::Outcome if self.brief.is_empty() => ["", &self.facts, "", &self.outcome],
            Reveal::Outcome if self.outcome.is_empty() => ["", &self.brief, "", ""],
            Reveal::Outcome => ["", "", "", &self.brief],
        }
    }

    pub fn caption(&self, reveal: Reveal) -> String {
        super::words::sentences(&self.parts(reveal))
    }

    /// The quantities to show. Under a question, a blank stands for each that is not given.
    pub fn shown_quantities(&self, reveal: Reveal) -> Vec<Quantity> {
        let mut shown = if reveal == Reveal::Outcome { Vec::new() } else { self.quantities.clone() };
        for quantity in shown.iter_mut().filter(|it| reveal == Reveal::Question && it.role == Role::Derived) {
            quantity.value = "?".into();
        }
        shown
    }
}
