//! A game as an activity: its picture in motion, the pointer, and the frame round its controls.

use super::invent_game::InventGame;
use super::try_game::TryGame;
use super::{Game, Move, move_button};
use crate::figure::options::{Layers, Mode, Options};
use crate::figure::scene::{Layout, Node, Picture, Poster};
use crate::figure::widgets::{self, div};
use crate::figure::{Action, Activity, Drawer, FigureEvent, Notes, Outbox, Pointer, Quantity, Showing, words};
use crate::puzzles::balance::WORD;
use crate::puzzles::balance::options::BalancePuzzle;
use crate::puzzles::balance::scene::coin::has_number;
use crate::puzzles::balance::scene::places::Places;
use crate::puzzles::balance::scene::pose::{Change, Pose, REACTION};
use crate::puzzles::balance::story::terms;
use crate::words::say;

/// A pointer must move this far before it drags rather than taps.
const SLOP: f32 = 10.0;

/// A coin that the pointer has hold of.
#[derive(Clone, Copy)]
struct Held {
    coin: usize,
    at: (f32, f32),
    is_lifted: bool,
}

pub struct GameActivity {
    game: Box<dyn Game>,
    mode: Mode,
    /// The picture before the last move, and after it.
    poses: [Pose; 2],
    /// The quantities before that move, which stay until the picture has shown it.
    earlier: Vec<Quantity>,
    caption: String,
    /// How far that move has been played out, from 0 to 1.
    t: f32,
    held: Option<Held>,
    shows_menu: bool,
    layout: Layout,
    layers: Layers,
    reduced_motion: bool,
}

impl GameActivity {
    pub fn new(puzzle: &BalancePuzzle, mode: Mode, notes: &Notes) -> Self {
        let game: Box<dyn Game> = match mode {
            Mode::Try => Box::new(TryGame::new(puzzle, notes)),
            _ => Box::new(InventGame::new(&puzzle.setup, notes)),
        };
        Self {
            poses: [game.pose(), game.pose()],
            earlier: Vec::new(),
            caption: game.caption(),
            game,
            mode,
            t: 1.0,
            held: None,
            shows_menu: notes.flag("shows-menu"),
            layout: Layout::Wide,
            layers: Layers::default(),
            reduced_motion: false,
        }
    }

    fn play(&mut self, play: Move, typed: &str, outbox: &mut Outbox) {
        let quantities = self.game.quantities();
        if let Some((answer, correct)) = self.game.play(play, typed) {
            outbox.events.push(FigureEvent::answer(WORD, self.mode, &answer, correct));
        }
        let pose = self.game.pose();
        self.caption = self.game.caption();
        let load = if pose.pans == self.poses[1].pans { String::new() } else { terms::load(&pose.pans) };
        outbox.announcement = words::sentences(&[&load, &self.caption]);
        if pose != self.poses[1] {
            self.poses[0] = std::mem::replace(&mut self.poses[1], pose);
            self.earlier = quantities;
            // A coin that was carried need not fly.
            self.t = f32::from(self.reduced_motion || matches!(play, Move::Drop(..)));
        }
        self.shows_menu = false;
    }

    fn point(&mut self, pointer: Pointer, outbox: &mut Outbox) {
        let (places, pose) = (self.places(self.layout), &self.poses[1]);
        let place = |(x, y): (f32, f32)| (x * places.width, y * places.height);
        match (pointer, self.held.take()) {
            (Pointer::Down(at), _) if self.game.is_loading() => {
                let (at, spots) = (place(at), places.spots(&pose.pans, pose.tilt()));
                let is_under = |&coin: &usize| {
                    let spot = spots[coin];
                    has_number(coin, spot.size) && (spot.x - at.0).abs().max((spot.y - at.1).abs()) <= spot.size / 2.0
                };
                self.held = places.rules.all_coins().find(is_under).map(|coin| Held { coin, at, is_lifted: false });
            }
            (Pointer::Moved(to), Some(held)) => {
                let at = place(to);
                let is_lifted = held.is_lifted || (at.0 - held.at.0).abs() + (at.1 - held.at.1).abs() > SLOP;
                self.held = Some(if is_lifted { Held { at, is_lifted, ..held } } else { held });
            }
            (Pointer::Up, Some(Held { coin, at, is_lifted: true })) if places.place_at(at) != pose.pans.place(coin) => {
                self.play(Move::Drop(coin, places.place_at(at)), "", outbox);
            }
            _ => {}
        }
    }

    fn places(&self, layout: Layout) -> Places {
        Places::new(layout, self.layers, self.poses[1].marks.rules())
    }

    /// Whether the last move is one whose result the picture has to show before the words may tell it.
    fn is_revealing(&self) -> bool {
        let [from, to] = &self.poses;
        from.is_convicted != to.is_convicted || (self.mode == Mode::Try && from.tip.is_none() && to.tip.is_some())
    }

    fn stage(&self, layout: Layout, t: f32, is_live: bool) -> Picture {
        let [from, to] = &self.poses;
        let carried = self.held.filter(|held| held.is_lifted && is_live).map(|held| (held.coin, held.at));
        let touch = |coin| (is_live && !self.game.is_over()).then(|| Action::play(Move::Tap(coin)));
        Change { places: self.places(layout), from: if t < 1.0 { from } else { to }, to, t, carried, touch: &touch }
            .draw()
    }

    fn description(&self) -> String {
        let Pose { pans, tip, marks, marks_misses, .. } = &self.poses[1];
        words::sentences(&[&terms::description(marks.rules(), pans, *tip), &terms::marks(marks, *marks_misses)])
    }
}

impl Activity for GameActivity {
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        match (action, action.as_move()) {
            (&Action::Point(pointer), _) => self.point(pointer, outbox),
            (Action::Toggle(_), _) => self.shows_menu = !self.shows_menu,
            (_, Some(&play)) => self.play(play, typed, outbox),
            _ => {}
        }
    }

    fn configure(&mut self, showing: &Showing) {
        (self.layout, self.reduced_motion) = (showing.layout.unwrap_or(Layout::Wide), showing.reduced_motion);
        self.layers = showing.settings.layers;
    }

    fn is_moving(&self) -> bool {
        self.t < 1.0
    }

    fn tick(&mut self, seconds: f32, _: &mut Outbox) {
        let [from, to] = &self.poses;
        let length = match (self.is_revealing(), to.tip.is_some() && from.tip != to.tip) {
            (true, true) => 2.2,
            (false, false) => 0.5,
            _ => 1.1,
        };
        self.t = (self.t + seconds / length).min(1.0);
    }

    fn remember(&self, options: &mut Options) {
        self.game.remember(options);
    }

    fn save(&self) -> Notes {
        self.game.save().with_flag("shows-menu", self.shows_menu)
    }

    fn title(&self) -> String {
        self.game.title()
    }

    fn view(&self, showing: &Showing) -> Node {
        let stage = widgets::stage(&self.description(), showing.layout, &|layout| self.stage(layout, self.t, true));
        let is_untold = self.t < REACTION && self.is_revealing();
        let quantities = if is_untold { &self.earlier } else { &self.game.quantities() };
        let words = div("")
            .child(widgets::quantities(quantities, widgets::span))
            .child(widgets::caption(if is_untold { "" } else { &self.caption }));
        let [first, second] = self.game.moves(self.is_moving() && self.is_revealing());
        let row = div("row")
            .child(first)
            .child(second)
            .child(move_button("quiet", &say!(figure.hint), Move::Hint, self.game.is_over()))
            .child(widgets::more_button(Action::Toggle(Drawer::Options), self.shows_menu));
        let pictures = [stage.draggable().flag("data-holding", self.held.is_some())];
        let beside = [self.game.fields(), div("telling").child(words)];
        widgets::activity(
            if self.mode == Mode::Invent { "activity balance-game long" } else { "activity balance-game" },
            &pictures,
            &beside,
            div("controls").attr("part", "controls").child(row),
        )
        .child(self.game.menu().flag("hidden", !self.shows_menu))
    }

    fn poster(&self, _: &Showing, layout: Layout) -> Poster {
        let (quantities, caption) = (self.game.quantities(), self.caption.clone());
        let pictures = vec![self.stage(layout, 1.0, false)];
        Poster { pictures, quantities, caption, description: self.description(), ..Poster::default() }
    }
}
