//! The games of the coins puzzle. They share their picture, and differ in their rules and controls.

use super::pan_view;
use super::{Game, GameState, InventGame, Move, TryGame};
use crate::figure::Pointer;
use crate::figure::options::{Layer, Mode, Options};
use crate::figure::scene::{Layout, Node, Picture, Poster};
use crate::figure::widgets::{self, div};
use crate::figure::{Action, Activity, Drawer, FigureEvent, Notes, Outbox, Reveal, Showing};
use crate::puzzles::coins::WORD;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::scene::game::{self, DraggedCoins, Touch};
use crate::puzzles::coins::story::terms;
use crate::solver::Meter;
use crate::words::say;

/// What one game adds to the picture.
pub(super) trait GameView: Game {
    fn title(&self) -> String;

    fn touch(&self) -> Touch {
        Touch::Moves
    }

    /// Above the stage.
    fn banner(&self) -> Node {
        div("")
    }

    /// Under the fields, when the last move has come as far as `t`.
    fn overview(&self, _layout: Layout, _t: f32) -> Option<Picture> {
        None
    }

    /// Each button keeps its place through the game, so the focus is never lost.
    fn moves(&self) -> [Node; 2];

    /// The rarer controls, which a narrow figure keeps behind a button.
    fn tools(&self) -> Node;

    /// Under the controls.
    fn log(&self) -> Node {
        div("")
    }

    fn remember(&self, _options: &mut Options) {}
}

pub struct GameActivity {
    game: Box<dyn GameView>,
    mode: Mode,
    dragged: Option<DraggedCoins>,
    shows_tools: bool,
    layout: Layout,
    reduced_motion: bool,
}

impl GameActivity {
    pub async fn new(puzzle: &CoinsPuzzle, mode: Mode, notes: &Notes, meter: &Meter) -> Self {
        let state = GameState::new(puzzle, meter).await;
        let game: Box<dyn GameView> = if mode == Mode::Try {
            Box::new(TryGame::new(state, notes, meter).await)
        } else {
            Box::new(InventGame::new(state, notes))
        };
        Self {
            game,
            mode,
            dragged: None,
            shows_tools: notes.flag("shows-tools"),
            layout: Layout::Wide,
            reduced_motion: false,
        }
    }

    fn description(&self) -> String {
        let state = self.game.state();
        terms::description(&state.puzzle, state.pan.take.coins(), state.reading)
    }

    fn point(&mut self, pointer: Pointer) {
        let places = game::places(self.game.state(), self.layout);
        let place = |(x, y)| (x * places.width, y * places.height);
        match (pointer, self.dragged.take()) {
            (Pointer::Down(at), _) if self.game.touch() == Touch::Moves => {
                self.dragged = DraggedCoins::grab(self.game.state(), &places, place(at));
            }
            (Pointer::Moved(at), Some(mut dragged)) => {
                dragged.at = place(at);
                self.dragged = Some(dragged);
            }
            (Pointer::Up, Some(dragged)) => {
                if let Some(play) = dragged.dropped(&places) {
                    self.game.play(play, "");
                    // The coins were carried, so they need not fly.
                    self.game.state_mut().t = 1.0;
                }
            }
            _ => {}
        }
    }

    fn report(&mut self, outbox: &mut Outbox) {
        let state = self.game.state_mut();
        if self.reduced_motion {
            state.t = 1.0;
        }
        if !state.announcement.is_empty() {
            outbox.announcement = std::mem::take(&mut state.announcement);
        }
        if let Some((answer, correct)) = state.answer.take() {
            outbox.events.push(FigureEvent::answer(WORD, self.mode, &answer, correct));
        }
    }
}

impl Activity for GameActivity {
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox) {
        match (action, action.as_move()) {
            (&Action::Point(pointer), _) => self.point(pointer),
            (_, Some(&Move::Look(passed))) => {
                self.game.state_mut().passed = passed;
                self.game.state_mut().sought.clear();
            }
            (_, Some(Move::Seek)) => {
                if let Some(stack) = crate::figure::options::typed::whole(typed.trim()) {
                    let places = game::places(self.game.state(), self.layout);
                    self.game.state_mut().passed = places.centring(stack.min(places.stacks as u64) as usize) as usize;
                }
                self.game.state_mut().sought = typed.into();
            }
            (Action::Toggle(_), _) => self.shows_tools = !self.shows_tools,
            (_, Some(&play)) => {
                self.game.play(play, typed);
                self.shows_tools = false;
            }
            _ => {}
        }
        self.report(outbox);
    }

    fn configure(&mut self, showing: &Showing) {
        (self.layout, self.reduced_motion) = (showing.layout.unwrap_or(Layout::Wide), showing.reduced_motion);
        self.game.state_mut().layers = showing.settings.layers;
    }

    fn is_moving(&self) -> bool {
        self.game.state().t < 1.0
    }

    fn tick(&mut self, seconds: f32, _: &mut Outbox) {
        self.game.state_mut().tick(seconds);
    }

    fn is_working(&self) -> bool {
        self.game.is_working()
    }

    fn work(&mut self, outbox: &mut Outbox) {
        self.game.work();
        self.report(outbox);
    }

    fn remember(&self, options: &mut Options) {
        self.game.remember(options);
    }

    fn save(&self) -> Notes {
        self.game.save().with_flag("shows-tools", self.shows_tools)
    }

    fn title(&self) -> String {
        self.game.title()
    }

    fn view(&self, showing: &Showing) -> Node {
        let (state, touch) = (self.game.state(), self.game.touch());
        let draw = |layout| game::stage(state, layout, state.t, touch, self.dragged);
        let stage = widgets::stage(&self.description(), showing.layout, &draw).draggable();
        let stage = stage.flag("data-holding", self.dragged.is_some());
        let overview = match self.game.overview(self.layout, state.t) {
            Some(picture) => widgets::overview(showing, &|layout| {
                if layout == self.layout { None } else { self.game.overview(layout, state.t) }
                    .unwrap_or(picture.clone())
            }),
            None => div(""),
        };
        let words = div("")
            .child(widgets::quantities(&state.passage.quantities, widgets::span))
            .child(widgets::caption(&state.passage.caption(Reveal::All)));
        let busy = Node::styled("progress", "progress").attr("aria-label", &say!(figure.working));
        let beside = [
            pan_view::view(state, &game::places(state, self.layout), touch),
            div("telling").child(words).child(busy.flag("hidden", !self.is_working())),
        ];
        let [first, second] = self.game.moves();
        let row = div("row")
            .child(first)
            .child(second)
            .child(move_button("quiet", &say!(figure.hint), Move::Hint, touch == Touch::Nothing))
            .child(widgets::more_button(Action::Toggle(Drawer::Options), self.shows_tools))
            .child(self.game.tools());
        let controls = div("controls").attr("part", "controls").child(row).child(self.game.log());
        let class = if self.mode == Mode::Invent { "activity coin-game long" } else { "activity coin-game" };
        widgets::activity(class, &[self.game.banner(), stage, overview], &beside, controls)
    }

    fn poster(&self, _: &Showing, layout: Layout) -> Poster {
        let state = self.game.state();
        let mut pictures = vec![game::stage(state, layout, 1.0, Touch::Nothing, None)];
        pictures.extend(self.game.overview(layout, 1.0).filter(|_| state.layers.has(Layer::Overview)));
        let (quantities, caption) = (state.passage.quantities.clone(), state.passage.caption(Reveal::All));
        Poster { pictures, quantities, caption, description: self.description(), ..Poster::default() }
    }
}

/// A button that makes a move, unless it is `idle`.
pub(super) fn move_button(class: &'static str, text: &str, play: Move, idle: bool) -> Node {
    widgets::button(class, text, Action::play(play)).state("aria-disabled", idle)
}
