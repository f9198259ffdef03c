//! The games of the coins puzzle. They share a table, and differ in their rules and controls.

mod invention;
mod pan;
mod trial;

use super::{Activity, Frame, News};
use crate::options::coins::CoinsPuzzle;
use crate::options::{Kind, Mode, Options};
use crate::player::coins::{Game, Invention, Move, Table, Trial};
use crate::player::{Action, Notes};
use crate::scene::coins::game::{self, Handful, Touch};
use crate::scene::{Layout, Node, Picture, Poster};
use crate::solver::Meter;
use crate::story::coins::terms;
use crate::story::{Reveal, chrome};
use crate::ui::FigureEvent;
use crate::ui::pointer::Pointer;
use crate::ui::widgets::{self, div};

/// What one game adds to the table.
trait Dressed: Game {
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
    fn controls(&self) -> Node;

    fn remember(&self, _options: &mut Options) {}
}

pub struct Playing {
    game: Box<dyn Dressed>,
    mode: Mode,
    handful: Option<Handful>,
    layout: Layout,
    reduced_motion: bool,
}

impl Playing {
    pub async fn new(puzzle: &CoinsPuzzle, mode: Mode, notes: &Notes, meter: &Meter) -> Self {
        let table = Table::new(puzzle, meter).await;
        let game: Box<dyn Dressed> = if mode == Mode::Try {
            Box::new(Trial::new(table, notes, meter).await)
        } else {
            Box::new(Invention::new(table, notes))
        };
        Self { game, mode, handful: None, layout: Layout::Wide, reduced_motion: false }
    }

    fn description(&self) -> String {
        let table = self.game.table();
        terms::description(&table.puzzle, table.pan.take.coins(), table.reading)
    }

    fn point(&mut self, pointer: Pointer) {
        let floor = game::floor(self.game.table(), self.layout);
        let place = |(x, y)| (x * floor.width, y * floor.height);
        match (pointer, self.handful.take()) {
            (Pointer::Down(at), _) if self.game.touch() == Touch::Moves => {
                self.handful = Handful::grab(self.game.table(), &floor, place(at));
            }
            (Pointer::Moved(at), Some(mut handful)) => {
                handful.at = place(at);
                self.handful = Some(handful);
            }
            (Pointer::Up, Some(handful)) => {
                if let Some(play) = handful.dropped(&floor) {
                    self.game.play(play, "");
                    // The coins were carried, so they need not fly.
                    self.game.table_mut().t = 1.0;
                }
            }
            _ => {}
        }
    }

    fn report(&mut self, news: &mut News) {
        let table = self.game.table_mut();
        if self.reduced_motion {
            table.t = 1.0;
        }
        if !table.announcement.is_empty() {
            news.announcement = std::mem::take(&mut table.announcement);
        }
        if let Some((answer, correct)) = table.answer.take() {
            news.events.push(FigureEvent::answer(Kind::Coins, self.mode, &answer, correct));
        }
    }
}

impl Activity for Playing {
    fn act(&mut self, action: &Action, typed: &str, news: &mut News) {
        match *action {
            Action::Coins(Move::Point) => self.point(Pointer::read(typed)),
            Action::Coins(Move::Look(passed)) => {
                self.game.table_mut().passed = passed;
                self.game.table_mut().sought.clear();
            }
            Action::Coins(Move::Seek) => {
                if let Some(stack) = crate::options::typed::whole(typed.trim()) {
                    let floor = game::floor(self.game.table(), self.layout);
                    self.game.table_mut().passed = floor.centring(stack.min(floor.stacks as u64) as usize) as usize;
                }
                self.game.table_mut().sought = typed.into();
            }
            Action::Coins(play) => self.game.play(play, typed),
            _ => {}
        }
        self.report(news);
    }

    fn configure(&mut self, frame: &Frame) {
        (self.layout, self.reduced_motion) = (frame.layout.unwrap_or(Layout::Wide), frame.reduced_motion);
    }

    fn is_moving(&self) -> bool {
        self.game.table().t < 1.0
    }

    fn tick(&mut self, seconds: f32, _: &mut News) {
        self.game.table_mut().tick(seconds);
    }

    fn is_working(&self) -> bool {
        self.game.is_working()
    }

    fn work(&mut self, news: &mut News) {
        self.game.work();
        self.report(news);
    }

    fn remember(&self, options: &mut Options) {
        self.game.remember(options);
    }

    fn save(&self) -> Notes {
        self.game.save()
    }

    fn title(&self) -> String {
        self.game.title()
    }

    fn view(&self, frame: &Frame) -> Node {
        let (table, touch) = (self.game.table(), self.game.touch());
        let draw = |layout| game::stage(table, layout, table.t, touch, self.handful);
        let stage = widgets::stage(&self.description(), frame.layout, &draw).dragged(Action::Coins(Move::Point));
        let overview = match self.game.overview(self.layout, table.t) {
            Some(picture) => widgets::pictured("picture overview", frame.layout, &|layout| {
                if layout == self.layout { None } else { self.game.overview(layout, table.t) }
                    .unwrap_or(picture.clone())
            }),
            None => div(""),
        };
        let words = div("")
            .child(widgets::quantities(&table.passage.quantities, widgets::span))
            .child(widgets::caption(&table.passage.caption(Reveal::All)));
        let busy = Node::styled("progress", "progress").attr("aria-label", chrome::WORKING);
        div("coin-game")
            .child(self.game.banner())
            .child(stage)
            .child(pan::view(table, &game::floor(table, self.layout), touch))
            .child(overview)
            .child(div("telling").child(words).child(busy.flag("hidden", !self.is_working())))
            .child(self.game.controls().attr("part", "controls"))
    }

    fn poster(&self, _: &Frame, layout: Layout) -> Poster {
        let table = self.game.table();
        let mut pictures = vec![game::stage(table, layout, 1.0, Touch::Nothing, None)];
        pictures.extend(self.game.overview(layout, 1.0));
        let (quantities, caption) = (table.passage.quantities.clone(), table.passage.caption(Reveal::All));
        Poster { title: None, pictures, quantities, caption, description: self.description() }
    }
}

/// A button that makes a move, unless it is `idle`.
fn move_button(class: &'static str, text: &str, play: Move, idle: bool) -> Node {
    widgets::button(class, text, Action::Coins(play)).state("aria-disabled", idle)
}
