//! `editable`: a story whose picture can be touched to change the deal. The session makes the change. This says that
//! it can be made and what it did, and offers the same touches to a keyboard. A slim script does not link it.

mod targets;

use std::cell::RefCell;
use std::rc::Rc;

use super::Watch;
use crate::figure::options::{Controls, Options};
use crate::figure::scene::{DrawnStory, Layout, Node, Poster};
use crate::figure::widgets::{button, div, icon, menu, span};
use crate::figure::{Action, Activity, Move, Notes, Outbox, Showing, Status, icons};
use crate::words::say;

/// What a puzzle says of one place that can be touched.
pub struct Touched {
    /// It gives nothing away: "Stack 3".
    pub name: String,
    /// How it stands, to go inside a sentence: "stack 3 is fake".
    pub state: String,
}

/// A puzzle's words for the touches on its picture.
pub struct TouchWords {
    pub tip: String,
    pub name: Box<dyn Fn(&Move) -> String>,
    /// The state that a touch leads to.
    pub effect: Box<dyn Fn(&Move) -> String>,
}

/// The keyboard has chosen a place.
#[derive(PartialEq)]
struct Choose;

/// The hand points at this target, which is clear of the picture's edge and of the first speaker's bubble.
const POINTED_AT: usize = 4;

pub struct Editable {
    watch: Watch,
    words: TouchWords,
    /// The name of the place that was last touched or chosen.
    place: String,
    /// What that touch did.
    effect: String,
    /// The touches in the last picture, and their names, which are slow to say on every frame.
    named: RefCell<(Vec<Move>, Vec<String>)>,
}

impl Editable {
    pub fn new(watch: Watch, words: TouchWords, notes: &Notes) -> Self {
        // The notes are words, so they do not outlast a change of language or telling. The tip shows one.
        let touch = Some(notes.part("touch")).filter(|it| it.text("tip") == Some(&words.tip)).unwrap_or_default();
        let [place, effect] = ["place", "effect"].map(|name| touch.text(name).unwrap_or_default().to_owned());
        Self { watch, words, place, effect, named: RefCell::default() }
    }

    /// The pictures with their marks, and the row under them.
    fn pictures(&self, pictures: &Node, showing: &Showing) -> Node {
        let (playback, mut touches) = (&self.watch.playback, Vec::new());
        // While it plays, places go by too fast to be chosen, though they can still be hit.
        if !playback.is_playing() {
            targets::find(pictures, &mut touches);
        }
        let mut named = self.named.borrow_mut();
        if named.0 != touches {
            *named = (touches.clone(), touches.iter().map(&self.words.name).collect());
        }
        let (names, effect) = (&named.1, if showing.is_changed { &*self.effect } else { "" });
        let found = names.iter().position(|name| *name == self.place);
        let is_opening = playback.step() == playback.range().0 || showing.settings.controls == Controls::None;

        let mark = |pictures: Node, touch: Option<&Move>, mark: &dyn Fn([f32; 4]) -> Node| {
            touch.and_then(|touch| targets::marked(&pictures, touch, mark)).unwrap_or(pictures)
        };
        let chosen = found.unwrap_or(0);
        let class = if found.is_some() && !effect.is_empty() { "touch-ring touched" } else { "touch-ring" };
        let mut pictures = mark(pictures.clone(), touches.get(chosen), &|bounds| targets::ring(class, bounds));
        if is_opening && !showing.is_changed {
            pictures = mark(pictures, touches.get(POINTED_AT).or(touches.last()), &targets::hand);
        }

        let mut keys = div("touch-keys");
        if let Some(touch) = touches.get(chosen) {
            let entries: Vec<_> = names.iter().map(|name| (name.clone(), name.clone())).collect();
            keys.push(menu(&say!(figure.touch_place), &entries, &names[chosen], Action::play(Choose)));
            keys.push(button("choice", &say!(figure.touch_change), Action::Edit(touch.clone())));
        }
        let has_tip = !showing.is_changed && (playback.is_playing() || !touches.is_empty());
        pictures.child(div("touch").attr("part", "touch").child(keys).child(self.news(has_tip, effect, showing)))
    }

    /// The tip, or what has changed and the way back. Both keep their room, so that nothing moves under a finger.
    fn news(&self, has_tip: bool, effect: &str, showing: &Showing) -> Node {
        let tip = div(if has_tip { "touch-tip" } else { "touch-tip untold" });
        let effect = if effect.is_empty() { say!(figure.touch_other_deal) } else { effect.into() };
        let done = div("touch-done").flag("hidden", !showing.is_changed).child(span("words", &effect));
        div("touch-news")
            .child(tip.child(icon(icons::HAND)).child(span("words", &self.words.tip)))
            .child(done.child(button("choice", &say!(figure.put_back), Action::PutBack)))
    }
}

impl Activity for Editable {
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        match action {
            Action::Edit(touch) => {
                self.place = (self.words.name)(touch);
                self.effect = say!(figure.touch_effect, state = (self.words.effect)(touch));
                // "Yes!" was said of an answer for the old deal.
                self.watch.answered = None;
                outbox.announcement = self.effect.clone();
            }
            _ if action.as_move::<Choose>().is_some() => (self.place, self.effect) = (typed.into(), String::new()),
            _ => self.watch.act(action, typed, outbox),
        }
    }

    fn save(&self) -> Notes {
        let touch = Notes::default().with("tip", &self.words.tip).with("place", &self.place);
        let touch = if self.place.is_empty() { Notes::default() } else { touch.with_any("effect", &self.effect) };
        self.watch.save().with_any_part("touch", &touch)
    }

    fn view(&self, showing: &Showing) -> Node {
        let editable = showing.editable || showing.settings.editable;
        let view = self.watch.view(&Showing { editable, ..*showing });
        if !editable {
            return view;
        }
        let pictures = self.pictures(&view.element().children[0], showing);
        view.with_child(0, pictures)
    }

    fn key(&self, key: &str) -> Option<Action> {
        self.watch.key(key)
    }

    fn configure(&mut self, showing: &Showing) {
        self.watch.configure(showing);
    }

    fn is_moving(&self) -> bool {
        self.watch.is_moving()
    }

    fn is_resting(&self) -> bool {
        self.watch.is_resting()
    }

    fn tick(&mut self, seconds: f32, outbox: &mut Outbox) {
        self.watch.tick(seconds, outbox);
    }

    fn status(&self) -> Status {
        self.watch.status()
    }

    fn remember(&self, options: &mut Options) {
        self.watch.remember(options);
    }

    fn title(&self) -> String {
        self.watch.title()
    }

    fn story(&self) -> Option<Rc<dyn DrawnStory>> {
        self.watch.story()
    }

    fn poster(&self, showing: &Showing, layout: Layout) -> Poster {
        self.watch.poster(showing, layout)
    }
}
