//! One figure, running inside one element.

use hats_and_coins::figure::options::{Caption, Choice, Name, Options, Theme, Value};
use hats_and_coins::figure::{Command, FigureEvent, Notes, Saved};
use hats_and_coins::web::{Figure, FigureProps, Handle, to_js};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

use crate::CATALOG;

/// The options of an element whose name implies `puzzle`, which is empty in an iframe.
fn options(puzzle: &str, query: &str) -> Options {
    let options = CATALOG.options_and_warnings(query, puzzle).0;
    match options.get(Name::PUZZLE) {
        None => options.with(Name::PUZZLE, puzzle),
        // Both were asked for, and that is refused like any other bad value.
        Some(named) if !puzzle.is_empty() && !named.eq_ignore_ascii_case(puzzle) => {
            options.with(Name::PUZZLE, &[puzzle, " and ", named].concat())
        }
        Some(_) => options,
    }
}

/// The picture that a figure would open with, as an SVG document. A figure itself cannot start in time for printing.
#[wasm_bindgen]
pub fn poster(puzzle: &str, query: &str) -> String {
    let handle = Handle::new(&CATALOG, Saved::default());
    handle.open(&options(puzzle, query).with(Name::THEME, Theme::Light.word()).with(Name::AUTOPLAY, ""));
    handle.to_svg()
}

/// A Yew root that holds one figure after another. Yew never frees a root's event listeners, so a page that keeps
/// replacing figures must reuse their roots.
#[wasm_bindgen]
pub struct Mounted {
    root: Element,
    /// Nothing is drawn until the first figure opens.
    app: Option<AppHandle<Figure>>,
    puzzle: String,
    props: FigureProps,
}

fn blank(saved: Saved, on_event: Callback<FigureEvent>) -> FigureProps {
    FigureProps { is_guest: true, ..FigureProps::new(Options::default(), Handle::new(&CATALOG, saved), on_event) }
}

#[wasm_bindgen]
impl Mounted {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element) -> Self {
        Self { root, app: None, puzzle: String::new(), props: blank(Saved::default(), Callback::noop()) }
    }

    fn draw(&mut self) {
        match &mut self.app {
            Some(app) => app.update(self.props.clone()),
            None => self.app = Some(Renderer::with_root_and_props(self.root.clone(), self.props.clone()).render()),
        }
    }

    /// Draws a new figure, which goes on from what `save` gave. The listener gets each event's name and detail.
    pub fn open(&mut self, puzzle: String, query: &str, saved: &str, dark_page: bool, listener: Function) {
        self.puzzle = puzzle;
        let saved = Saved::from_notes(&CATALOG, &Notes::from_text(saved));
        self.props = blank(
            saved,
            Callback::from(move |FigureEvent { name, detail }| {
                _ = listener.call2(&JsValue::NULL, &name.into(), &to_js(&Value::Record(detail)));
            }),
        );
        self.configure(query, dark_page);
    }

    /// Returns whether any option changed, in which case a `puzzle-ready` will follow.
    pub fn configure(&mut self, query: &str, dark_page: bool) -> bool {
        let before = std::mem::replace(&mut self.props.options, options(&self.puzzle, query));
        self.props.page_theme = if dark_page { Theme::Dark } else { Theme::Light };
        self.draw();
        before != self.props.options
    }

    /// The reader's work.
    pub fn save(&self) -> String {
        self.props.handle.save_as_text()
    }

    /// Does all the long work at once, and returns whether there was any.
    pub fn finish(&self) -> bool {
        self.props.handle.finish()
    }

    /// Destroys the figure.
    pub fn close(&mut self) {
        self.props = blank(Saved::default(), Callback::noop());
        self.draw();
    }

    pub fn play(&self) {
        self.props.handle.send(Command::Play);
    }

    pub fn pause(&self) {
        self.props.handle.send(Command::Pause);
    }

    pub fn next(&self) {
        self.props.handle.send(Command::Next);
    }

    pub fn previous(&self) {
        self.props.handle.send(Command::Previous);
    }

    /// The cast saturates, so any number is a step, and infinity is the last.
    pub fn go(&self, step: f64, asks: bool) {
        self.props.handle.send(if asks { Command::Ask(step as usize) } else { Command::Go(step as usize) });
    }

    pub fn step(&self) -> usize {
        self.props.handle.status().step
    }

    #[wasm_bindgen(js_name = stepCount)]
    pub fn step_count(&self) -> usize {
        self.props.handle.status().step_count
    }

    /// A step that the story lacks, if one of the author's captions is for it.
    #[wasm_bindgen(js_name = strayCaption)]
    pub fn stray_caption(&self) -> Option<usize> {
        let last = self.step_count().checked_sub(1).filter(|&last| last > 0)?;
        Caption::missing_step(&self.props.options, last)
    }

    pub fn paused(&self) -> bool {
        self.props.handle.status().paused
    }

    pub fn query(&self) -> String {
        self.props.handle.query()
    }

    #[wasm_bindgen(js_name = toSVG)]
    pub fn to_svg(&self) -> String {
        self.props.handle.to_svg()
    }
}
