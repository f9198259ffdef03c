//! Random use of a whole figure, through whatever controls it draws. `MONKEY_SEED` and `MONKEY_ACTIONS` vary the run.
//!
//! A twin of the figure is saved and restored at random moments, and must go on exactly as the figure does.

use hats_and_coins::figure::Pointer;
use hats_and_coins::figure::options::{Choice, Name, Options};
use hats_and_coins::figure::scene::Layout;
use hats_and_coins::figure::{Action, Command, Session, Surroundings};
use hats_and_coins::puzzles::ALL;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::request::Request;

use super::reader::{Reader, attribute, text, visible};

const KEYS: [&str; 5] = ["ArrowRight", "ArrowLeft", "Home", "End", " "];
/// How many actions pass before the figure is opened afresh.
const VISIT: u64 = 60;

struct Monkey {
    random: Pcg32,
    values: Value,
    /// The options that the author has set.
    authored: Options,
    figure: Reader,
    twin: Reader,
    /// What it has done on this visit, which is shown if the test fails.
    log: Vec<String>,
}

impl Drop for Monkey {
    fn drop(&mut self) {
        println!("{}", self.log.join("\n"));
    }
}

impl Monkey {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn text(&mut self, pointer: &str) -> String {
        let texts = self.values.pointer(pointer).and_then(Value::as_array).expect(pointer).clone();
        self.pick(&texts).as_str().unwrap().into()
    }

    fn option(&mut self) -> (Name, String) {
        let names = ALL.puzzle_of(&self.authored).all_fields().map(|field| field.name);
        let name = self.pick(&names.filter(|&name| name != Name::PUZZLE).collect::<Vec<_>>());
        let sound = format!("/sound/{}", name.key());
        let pointer = if self.below(6) == 0 { "/typed" } else { &sound };
        (name, self.text(pointer))
    }

    fn both(&mut self, work: &dyn Fn(&mut Session)) {
        work(&mut self.figure.0);
        work(&mut self.twin.0);
    }

    fn act(&mut self, action: Action, typed: &str) {
        self.log.push(format!("{action:?} {typed:?}"));
        self.both(&|session| session.act(&action, typed));
    }

    /// Changes an option as the author. Only a fault in the author's own options is refused, and it loses no work.
    fn configure(&mut self) {
        let (before, (name, value)) = (self.figure.stored(), self.option());
        self.log.push(format!("Set {name:?} {value:?}"));
        self.both(&|session| session.change(&vec![(name, value.clone())]));
        let changed = self.authored.with(name, &value);
        let Err(error) = Request::read(&changed) else { return self.authored = changed };
        self.figure.sees(&error.to_string().replace('\u{a0}', " "));
        let mended = vec![(name, self.authored.raw(name).to_owned())];
        assert_eq!(self.figure.stored(), before, "a refused option lost work");
        self.both(&|session| session.change(&mended));
    }

    /// Lets the figure come to rest, and makes the twin anew from its stored work.
    fn save_and_restore(&mut self) {
        self.log.push("Save and restore".into());
        self.figure.0.command(Command::Pause);
        self.figure.0.finish();
        self.figure.0.tick(60.0);
        self.figure.0.finish();
        self.twin = Reader::resume(&self.authored.to_query(), &self.figure.stored());
        self.twin.0.surround(self.figure.0.surroundings());
    }

    fn use_control(&mut self) {
        let view = self.figure.0.view();
        let mut found = visible(&view);
        found.retain(|element| element.action.is_some() || element.is_draggable);
        // Buttons would otherwise be lost among the many things to touch in a picture.
        if self.below(2) == 0 {
            found.retain(|control| control.tag == "button");
        }
        let Some(control) = (!found.is_empty()).then(|| self.pick(&found)) else { return };
        if control.is_draggable {
            let [from, to] = [(); 2].map(|()| (self.below(101) as f32 / 100.0, self.below(101) as f32 / 100.0));
            for pointer in
                [Pointer::Down(from), Pointer::Moved(to), self.pick(&[Pointer::Up, Pointer::Up, Pointer::Lost])]
            {
                self.act(Action::Point(pointer), "");
                _ = self.figure.0.view();
            }
        }
        self.log
            .push(format!("Use {:?}", attribute(control, "aria-label").map_or_else(|| text(control), String::from)));
        let typed = match control.tag {
            "select" => attribute(self.pick(&control.children).element(), "value").unwrap_or_default().into(),
            "input" | "textarea" => {
                let mut letters: Vec<char> = attribute(control, "value").unwrap_or_default().chars().collect();
                let start = self.below(letters.len() + 1);
                let end = start + self.below(letters.len() - start + 1);
                letters.splice(start..end, self.text("/typed").chars());
                letters.into_iter().collect()
            }
            _ => String::new(),
        };
        if let Some(action) = &control.action {
            self.act(action.clone(), &typed);
        }
    }

    fn surround(&mut self) {
        let (layout, reduced_motion, editable) = (self.pick(&Layout::ALL), self.below(2) == 0, self.below(2) == 0);
        let surroundings = Surroundings { layout: Some(layout), reduced_motion, editable, ..Surroundings::default() };
        self.log.push(format!("{surroundings:?}"));
        self.both(&|session| session.surround(surroundings));
    }

    fn do_something(&mut self) {
        match self.below(34) {
            0 => self.surround(),
            1 | 2 => self.configure(),
            3 => _ = self.figure.0.poster(Layout::Narrow).compose(340.0, 0.0),
            4..=6 => {
                let key = self.pick(&KEYS);
                if let Some(action) = self.figure.0.key(key) {
                    self.act(action, "");
                }
            }
            7..=11 => {
                let frames = self.below(20);
                self.log.push(format!("{frames} frames"));
                self.both(&|session| (0..frames).for_each(|_| _ = session.tick(0.07)));
                self.twin.0.tick(0.02);
                self.figure.0.outbox.events.clear();
                let before = self.figure.0.view();
                assert!(self.figure.0.tick(0.02) || self.figure.0.view() == before, "a change was left undrawn");
            }
            12..=15 => self.save_and_restore(),
            _ => self.use_control(),
        }
        assert_eq!(self.twin.text(), self.figure.text(), "the twin went its own way");
        assert_eq!((self.twin.query(), self.twin.stored()), (self.figure.query(), self.figure.stored()));
        // A blur's streaks go by the time that has passed, which is nobody's work.
        let is_playing = !self.figure.0.status().paused;
        assert!(is_playing || self.twin.picture() == self.figure.picture(), "the twin is drawn differently");
        let query = self.figure.0.options().to_query();
        assert!(self.figure.0.activity().is_some(), "the figure refused what its own control asked for: {query}");
        assert!(Request::read(&Options::from_query(&query)).is_ok(), "the figure's own link is refused: {query}");
        assert!(self.figure.0.status().step < self.figure.0.status().step_count);
    }

    fn visit(&mut self, query: &str) {
        self.log = vec![format!("Open {query}")];
        (self.authored, self.figure, self.twin) =
            (Options::from_query(query), Reader::open(query), Reader::open(query));
        self.surround();
        (0..self.below(12)).for_each(|_| self.configure());
        (0..VISIT).for_each(|_| self.do_something());

        self.figure.0.command(Command::Pause);
        self.figure.0.work();
        (0..600).for_each(|_| _ = self.figure.0.tick(0.1));
        assert!(!self.figure.0.activity().unwrap().is_moving(), "still moving a minute after a pause");
    }
}

fn storm(puzzle: &str) {
    let setting = |name, default| std::env::var(name).map_or(default, |value| value.parse::<u64>().expect(name));
    let mut monkey = Monkey {
        random: Pcg32::seed_from_u64(setting("MONKEY_SEED", 1)),
        values: serde_json::from_str(include_str!("../monkey.json")).unwrap(),
        authored: Options::default(),
        figure: Reader::open(""),
        twin: Reader::open(""),
        log: Vec::new(),
    };
    for _ in 0..setting("MONKEY_ACTIONS", 300).div_ceil(VISIT) {
        for mode in ALL.puzzle_of(&Options::default().with(Name::PUZZLE, puzzle)).modes {
            monkey.visit(&format!("puzzle={puzzle}&mode={}", mode.word()));
        }
    }
}

#[test]
fn every_puzzle_survives_a_monkey() {
    std::thread::scope(|threads| ALL.puzzles.iter().for_each(|puzzle| _ = threads.spawn(|| storm(puzzle.word))));
}
