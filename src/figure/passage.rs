//! The words of one step.

/// How much of a step's thinking is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Worked out on the way.
    Derived,
    /// What follows.
    Conclusion,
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

/// One step's quantities and sentences. Any sentence may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    pub quantities: Vec<Quantity>,
    /// What is known.
    pub facts: String,
    /// Put to the reader in place of the inference.
    pub question: String,
    /// What follows from the facts.
    pub inference: String,
    /// What then happens.
    pub outcome: String,
    /// The step without its reasoning. If empty, the facts and the outcome serve.
    pub brief: String,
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

    /// Adds the quantity that the inference arrives at.
    pub fn conclusion(&mut self, joint: &'static str, label: &str, value: &str) {
        self.add(joint, label, value, Role::Conclusion);
    }

    fn add(&mut self, joint: &'static str, label: &str, value: &str, role: Role) {
        self.quantities.push(Quantity { joint, label: label.into(), value: value.into(), role });
    }

    /// The sentences to show.
    pub fn caption(&self, reveal: Reveal) -> String {
        let parts: [&str; 3] = match reveal {
            Reveal::All => [&self.facts, &self.inference, &self.outcome],
            Reveal::Question => [&self.facts, &self.question, ""],
            Reveal::Outcome if self.brief.is_empty() => [&self.facts, &self.outcome, ""],
            Reveal::Outcome => [&self.brief, "", ""],
        };
        super::words::sentences(&parts)
    }

    /// The quantities to show. Under a question, one blank stands for all that is not given.
    pub fn shown_quantities(&self, reveal: Reveal) -> Vec<Quantity> {
        let mut shown = self.quantities.clone();
        match reveal {
            Reveal::All => {}
            Reveal::Outcome => shown.clear(),
            Reveal::Question => {
                shown.retain(|quantity| quantity.role == Role::Given);
                let label = super::common_words::WHAT_FOLLOWS.into();
                shown.push(Quantity { joint: "→", label, value: "?".into(), role: Role::Conclusion });
            }
        }
        shown
    }
}
