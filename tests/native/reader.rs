//! Working a whole figure by the names of its controls, as a reader does.

use hats_and_coins::figure::Platform;
use hats_and_coins::figure::game::{Outcome, Stars};
use hats_and_coins::figure::options::{Name, Options, Value};
use hats_and_coins::figure::scene::{Element, Layout, Node};
use hats_and_coins::figure::{Action, FigureEvent, Notes, Saved, Session, Surroundings};
use hats_and_coins::puzzles::ALL;

pub fn attribute<'a>(element: &'a Element, name: &str) -> Option<&'a str> {
    element.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| &**value)
}

/// Every element that a reader can see or use.
pub fn visible(node: &Node) -> Vec<&Element> {
    let element = node.element();
    match attribute(element, "hidden").or(attribute(element, "disabled")) {
        Some(_) => Vec::new(),
        None => [element].into_iter().chain(element.children.iter().flat_map(visible)).collect(),
    }
}

pub fn text(element: &Element) -> String {
    let own = element.text.as_deref().unwrap_or_default().replace('\u{a0}', " ");
    element.children.iter().fold(own, |all, child| all + &text(child.element()))
}

pub struct Reader(pub Session);

impl Reader {
    pub fn open(query: &str) -> Self {
        Self::resume(query, "")
    }

    /// Opens a figure with work that has been through its stored form.
    pub fn resume(query: &str, stored: &str) -> Self {
        let mut session = Session::new(&ALL.catalog, Platform::PLAIN, Saved::default());
        session.surround(Surroundings { layout: Some(Layout::Wide), reduced_motion: true, ..Surroundings::default() });
        session.resume(Options::from_query(query), Saved::from_notes(&ALL.catalog, &Notes::from_text(stored)));
        Self(session)
    }

    pub fn stored(&self) -> String {
        self.0.save().to_notes().to_text()
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Self::resume(&self.0.save().options.to_query(), &self.stored());
        self
    }

    /// Changes an option as the author.
    pub fn set(&mut self, name: Name, value: &str) -> &mut Self {
        self.0.change(&vec![(name, value.into())]);
        self
    }

    fn control(&self, name: &str) -> Option<Element> {
        let is_it = |element: &&Element| {
            let label =
                attribute(element, "aria-label").map_or_else(|| text(element), |label| label.replace('\u{a0}', " "));
            element.action.is_some() && (label == name || element.tag == name)
        };
        visible(&self.0.view()).into_iter().find(is_it).cloned()
    }

    pub fn can_use(&self, name: &str) -> bool {
        self.control(name).is_some_and(|control| attribute(&control, "aria-disabled") != Some("true"))
    }

    pub fn value(&self, name: &str) -> String {
        attribute(&self.control(name).expect(name), "value").unwrap_or_default().into()
    }

    pub fn enter(&mut self, name: &str, typed: &str) -> &mut Self {
        let control = self.control(name).unwrap_or_else(|| panic!("no {name} in: {}", self.text()));
        self.0.act(&control.action.unwrap(), typed);
        self.0.finish();
        self
    }

    pub fn press(&mut self, names: &[&str]) -> &mut Self {
        names.iter().fold(self, |reader, name| reader.enter(name, ""))
    }

    /// Makes a game's own moves, as touches on its picture do.
    pub fn play<M: PartialEq + Copy + 'static>(&mut self, moves: &[M]) -> &mut Self {
        for &play in moves {
            self.0.act(&Action::play(play), "");
            self.0.finish();
        }
        self
    }

    pub fn load(&mut self, counts: &[u32]) -> &mut Self {
        let enter = |reader, (stack, count): (u32, &u32)| {
            Self::enter(reader, &format!("Coins from stack {stack}"), &count.to_string())
        };
        (1..).zip(counts).fold(self, enter)
    }

    /// The figure, without what was last announced.
    pub fn picture(&self) -> Vec<Node> {
        self.0.view().element().children[..2].to_vec()
    }

    pub fn text(&self) -> String {
        self.picture().iter().map(|node| text(node.element())).collect()
    }

    pub fn caption(&self) -> String {
        let view = self.0.view();
        visible(&view).into_iter().filter(|it| attribute(it, "part") == Some("caption")).map(text).collect()
    }

    /// How many elements with this tag can be seen.
    pub fn count(&self, tag: &str) -> usize {
        visible(&self.0.view()).iter().filter(|element| element.tag == tag).count()
    }

    pub fn outcome(&self) -> Outcome {
        self.0.outcome().expect("a game")
    }

    pub fn stars(&self) -> Stars {
        Stars::from_notes(&self.0.save().own.notes)
    }

    fn answer_events(&self) -> impl Iterator<Item = &FigureEvent> {
        self.0.outbox.events.iter().filter(|event| event.name == FigureEvent::ANSWER)
    }

    /// Each answer that the page has been told of, and whether it was right.
    pub fn answers(&self) -> Vec<(String, bool)> {
        let read = |event: &FigureEvent| match &event.detail[2..4] {
            [("answer", Value::Text(answer)), ("correct", Value::Flag(correct))] => (answer.to_string(), *correct),
            other => panic!("{other:?}"),
        };
        self.answer_events().map(read).collect()
    }

    /// A field of the last of those events.
    pub fn detail(&self, key: &str) -> Option<Value> {
        self.answer_events().last()?.detail.iter().find(|field| field.0 == key).map(|field| field.1.clone())
    }

    pub fn query(&self) -> String {
        self.0.options().to_query()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no “{words}” in: {}", self.text());
        self
    }
}
