//! One figure's whole state: its options, and the activity that they call for.

use super::activity::{self, Activity, Frame, News, Status};
use super::widgets::{self, button, div};
use super::{FigureEvent, browser};
use crate::options::{Name, OptionError, Options, Request, Settings, Theme};
use crate::player::{Action, Changes, Command, new_deal};
use crate::scene::{Layout, Node, Poster};
use crate::solver::Work;
use crate::story::chrome;

#[derive(Default)]
enum Phase {
    #[default]
    Unopened,
    Refused(OptionError),
    Solving(Request, Work<Box<dyn Activity>>),
    Running(Request, Box<dyn Activity>),
}

/// What the page around a figure decides.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub layout: Option<Layout>,
    pub reduced_motion: bool,
    pub editable: bool,
    pub page_theme: Theme,
}

impl Surroundings {
    fn frame(self, settings: &Settings) -> Frame<'_> {
        Frame { settings, layout: self.layout, reduced_motion: self.reduced_motion, editable: self.editable }
    }
}

#[derive(Default)]
pub struct Session {
    options: Options,
    phase: Phase,
    surroundings: Surroundings,
    /// Commands that came before there was an activity to take them.
    waiting: Vec<Command>,
    /// Where a visit began.
    origin: Option<Options>,
    pub news: News,
}

impl Session {
    /// Starts afresh from `options`.
    pub fn open(&mut self, options: Options) {
        self.options = options;
        self.origin = None;
        self.phase = match Request::read(&self.options) {
            Ok(request) => Phase::Solving(request.clone(), activity::start(request)),
            Err(error) => {
                self.waiting.clear();
                self.news.events.extend([FigureEvent::error(&error), FigureEvent::new(FigureEvent::READY)]);
                Phase::Refused(error)
            }
        };
        self.news.events.push(FigureEvent::new(FigureEvent::CHANGE));
        self.work();
    }

    /// Changes some options. The figure keeps its place unless the puzzle itself changes.
    pub fn change(&mut self, changes: &Changes) {
        let touches = |wanted: Name| changes.iter().any(|(name, _)| *name == wanted);
        let same_puzzle = changes.iter().all(|(name, _)| name.is_presentation());
        let options = self.options.changed(changes);
        match (&mut self.phase, Settings::read(&options)) {
            // A new tone needs a new story, so it takes the long way round.
            (Phase::Running(request, _), Ok(settings)) if same_puzzle && !touches(Name::Tone) => {
                let (step, autoplay) = (settings.step, settings.autoplay);
                request.settings = settings;
                self.options = options;
                self.surround(self.surroundings);
                if touches(Name::Step) {
                    self.command(Command::Go(step));
                }
                if touches(Name::Autoplay) {
                    self.command(if autoplay { Command::Play } else { Command::Pause });
                }
                self.news.events.extend([FigureEvent::CHANGE, FigureEvent::READY].map(FigureEvent::new));
            }
            _ if same_puzzle => self.open(self.options().changed(changes)),
            // Another puzzle starts where its options say, but keeps whatever the learner has written.
            _ => self.open(self.options().with(Name::Step, self.options.raw(Name::Step)).changed(changes)),
        }
    }

    /// The options that restore this moment.
    pub fn options(&self) -> Options {
        let mut options = self.options.clone();
        if let Some(activity) = self.activity() {
            activity.remember(&mut options);
        }
        options
    }

    pub fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    pub fn surround(&mut self, surroundings: Surroundings) {
        self.surroundings = surroundings;
        if let Phase::Running(request, activity) = &mut self.phase {
            activity.configure(&surroundings.frame(&request.settings));
        }
    }

    pub fn command(&mut self, command: Command) {
        match &mut self.phase {
            Phase::Running(_, activity) => activity.act(&Action::Playback(command), "", &mut self.news),
            Phase::Unopened | Phase::Solving(..) => self.waiting.push(command),
            Phase::Refused(_) => {}
        }
    }

    pub fn act(&mut self, action: &Action, typed: &str) {
        match (action, &mut self.phase) {
            (Action::Enter(name), _) => self.change(&vec![(*name, typed.into())]),
            (Action::Change(changes), _) => self.change(changes),
            (Action::Visit(changes), _) => {
                let origin = self.options();
                self.open(origin.changed(changes));
                self.origin = Some(origin);
            }
            (Action::Return, _) => {
                if let Some(origin) = self.origin.take() {
                    self.open(origin);
                }
            }
            (Action::NewDeal, Phase::Running(request, _)) => {
                let changes = new_deal(&request.puzzle, browser::fresh_seed());
                self.open(self.options().changed(&changes));
            }
            (Action::Edit(edit), Phase::Running(request, _)) => {
                let changes = edit.changes(&request.puzzle);
                self.open(self.options().changed(&changes));
            }
            (_, Phase::Running(_, activity)) => activity.act(action, typed, &mut self.news),
            _ => {}
        }
        if matches!(action, Action::Visit(_) | Action::Return | Action::NewDeal) {
            self.news.announcement = self.poster(Layout::Narrow).alt();
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.phase, Phase::Solving(..)) || self.activity().is_some_and(Activity::is_working)
    }

    /// Does as much long work as the page can spare.
    pub fn work(&mut self) {
        browser::for_a_while(&mut || {
            match &mut self.phase {
                Phase::Solving(request, work) => {
                    if let Some(activity) = work.advance() {
                        let request = request.clone();
                        self.run(request, activity);
                    }
                }
                Phase::Running(_, activity) if activity.is_working() => activity.work(&mut self.news),
                _ => {}
            }
            self.is_working()
        });
    }

    fn run(&mut self, request: Request, activity: Box<dyn Activity>) {
        if request.settings.autoplay && !self.surroundings.reduced_motion {
            self.waiting.insert(0, Command::Play);
        }
        self.phase = Phase::Running(request, activity);
        self.surround(self.surroundings);
        self.news.events.push(FigureEvent::new(FigureEvent::READY));
        for command in std::mem::take(&mut self.waiting) {
            self.command(command);
        }
    }

    /// Lets time pass, and returns whether that may have changed the figure.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let Phase::Running(_, activity) = &mut self.phase else { return false };
        let was_resting = activity.is_resting();
        activity.tick(seconds, &mut self.news);
        !(was_resting && activity.is_resting() && self.news.events.is_empty())
    }

    /// Gets on with the work that an action has begun, and skips to the end of its motion. A playing story plays on.
    pub fn settle(&mut self) {
        const LONGER_THAN_ANY_MOTION: f32 = 60.0;
        self.work();
        if self.status().paused {
            self.tick(LONGER_THAN_ANY_MOTION);
        }
    }

    pub fn activity(&self) -> Option<&dyn Activity> {
        match &self.phase {
            Phase::Running(_, activity) => Some(&**activity),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        self.activity().map(Activity::status).unwrap_or_default()
    }

    /// The theme asked for, else the page's. It holds even while other options are refused.
    pub fn theme(&self) -> Theme {
        let asked = self.options.choice(Name::Theme).ok().flatten();
        asked.filter(|&theme| theme != Theme::Auto).unwrap_or(self.surroundings.page_theme)
    }

    /// The figure's accessible name.
    pub fn title(&self) -> String {
        match &self.phase {
            Phase::Running(request, activity) => request.settings.label.clone().unwrap_or_else(|| activity.title()),
            _ => chrome::UNTITLED.into(),
        }
    }

    pub fn view(&self) -> Node {
        let label = self.options.get(Name::Label).filter(|_| !matches!(self.phase, Phase::Refused(_)));
        let heading = div("heading")
            .flag("hidden", label.is_none() && self.origin.is_none())
            .child(button("choice", chrome::BACK, Action::Return).flag("hidden", self.origin.is_none()))
            .child(widgets::span("title", label.unwrap_or_default()));
        let body = match &self.phase {
            Phase::Unopened => div(""),
            Phase::Refused(error) => div("notice")
                .child(widgets::span("title", chrome::CANNOT_DRAW))
                .child(Node::styled("p", "error").attr("part", "error").attr("role", "alert").text(&error.to_string())),
            Phase::Solving(_, work) => div("notice")
                .child(widgets::span("title", chrome::WORKING))
                .child(widgets::progress(chrome::WORKING, work.percent())),
            Phase::Running(request, activity) => activity.view(&self.surroundings.frame(&request.settings)),
        };
        let announcer = div("unseen").attr("role", "status").child(widgets::span("", &self.news.announcement));
        div("sheet").child(heading).child(body).child(announcer)
    }

    pub fn poster(&self, layout: Layout) -> Poster {
        match &self.phase {
            Phase::Running(request, activity) => Poster {
                title: request.settings.label.clone(),
                ..activity.poster(&self.surroundings.frame(&request.settings), layout)
            },
            Phase::Refused(error) => Poster { caption: error.to_string(), ..Poster::default() },
            _ => Poster { caption: chrome::WORKING.into(), ..Poster::default() },
        }
    }
}
