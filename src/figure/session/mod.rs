//! One figure's whole state: the author's options, the reader's work, and the activity that they call for.

mod view;

use super::game::{Outcome, Record};
use super::options::{Mode, Name, OptionError, Options, Settings, Theme, cleared};
use super::scene::Layout;
use super::{
    Action, Activity, Catalog, Changes, Command, FigureEvent, Host, Notes, Outbox, Place, Request, Saved, Showing,
    Status,
};
use crate::solver::Work;
use crate::words::Voice;

enum Phase {
    Unopened,
    Refused(OptionError),
    Solving(Request, Work<Box<dyn Activity>>),
    Running(Request, Box<dyn Activity>),
}

/// What the page around a figure decides.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub layout: Option<Layout>,
    /// Whether it has been given a box with little height.
    pub is_short: bool,
    pub reduced_motion: bool,
    pub editable: bool,
    pub page_theme: Theme,
    /// Whether the page is dark just now, even if it only follows the system.
    pub is_dark: bool,
    pub host: Host,
}

impl Surroundings {
    fn showing<'a>(self, settings: &'a Settings, saved: &Saved) -> Showing<'a> {
        let Self { layout, reduced_motion, editable, host, .. } = self;
        Showing {
            settings,
            layout,
            is_cramped: self.is_short || layout == Some(Layout::Narrow),
            reduced_motion,
            editable,
            is_changed: saved.is_changed(),
            host,
        }
    }
}

/// What a session needs from the program that it runs in.
#[derive(Clone, Copy)]
pub struct Platform {
    /// Repeats a slice of work until it returns false, or until other things are due a turn.
    pub for_a_while: fn(&mut dyn FnMut() -> bool),
    pub fresh_seed: fn() -> u32,
}

impl Platform {
    /// For a program with no page to keep responsive, and no need for chance.
    pub const PLAIN: Self = Self { for_a_while: |slice| while slice() {}, fresh_seed: || 0 };
    /// Likewise, but it does no more long work than it is asked to.
    pub const SLICED: Self = Self { for_a_while: |slice| _ = slice(), ..Self::PLAIN };
}

pub struct Session {
    catalog: &'static Catalog,
    platform: Platform,
    /// The author's options, even if they are refused.
    options: Options,
    /// The reader's work, as it stood when the activity was last asked.
    saved: Saved,
    phase: Phase,
    surroundings: Surroundings,
    voice: Voice,
    /// Commands that came before there was an activity to take them.
    waiting: Vec<Command>,
    /// Whether screen readers are to be told of the next activity, since the reader asked for it.
    introduces: bool,
    /// How it words a refusal. A page with fields of its own can give that in their notation.
    pub refusal: fn(&Options, &OptionError) -> String,
    pub outbox: Outbox,
}

impl Session {
    /// A session that is yet to be opened, with work to go on from.
    pub fn new(catalog: &'static Catalog, platform: Platform, saved: Saved) -> Self {
        Self {
            catalog,
            platform,
            options: Options::default(),
            saved,
            phase: Phase::Unopened,
            surroundings: Surroundings::default(),
            voice: Voice::new("", ""),
            waiting: Vec::new(),
            introduces: false,
            refusal: |_, error| error.to_string(),
            outbox: Outbox::default(),
        }
    }

    /// Starts afresh from the author's `options`.
    pub fn open(&mut self, options: Options) {
        let nothing = Saved::new(&options, Notes::default());
        self.resume(options, nothing);
    }

    /// Goes on with `saved` work, as far as it suits the author's `options`.
    pub fn resume(&mut self, options: Options, saved: Saved) {
        (self.options, self.saved, self.phase) = (options, saved, Phase::Unopened);
        self.change(&Changes::new());
    }

    /// Changes some of the author's options. While they are refused, the reader's work waits for them to be mended.
    pub fn change(&mut self, changes: &Changes) {
        self.saved = self.save();
        self.options = self.options.changed(changes);
        let _speaking = self.voice_for("").speak();
        if let Err(error) = self.catalog.read(&self.options) {
            return self.refuse(error);
        }
        // Setting an option again to the value that it has takes back a reader's change to it.
        let repeated = changes.iter().filter(|_| !matches!(self.phase, Phase::Refused(_)));
        let touched: Vec<Name> =
            self.saved.options.changes_to(&self.options).iter().chain(repeated).map(|it| it.0).collect();
        self.saved.follow(self.catalog, &self.options, &touched);
        if touched.contains(&Name::CAPTIONS) && self.saved.is_changed() {
            self.saved.choose(&self.untold(Changes::new()));
        }
        self.refresh(&touched);
    }

    /// The reader's work as it now stands.
    pub fn save(&self) -> Saved {
        let mut saved = self.saved.clone();
        if let Some(activity) = self.activity() {
            saved.show(&self.options());
            saved.shown().notes = activity.save();
        }
        saved
    }

    /// The options that show this moment to someone else.
    pub fn options(&self) -> Options {
        if matches!(self.phase, Phase::Refused(_)) {
            return self.saved.beside(&self.options);
        }
        let mut options = self.saved.shown_options();
        if let Some(activity) = self.activity() {
            activity.remember(&mut options);
        }
        options
    }

    /// The options of the activity that a visit has suspended, if one has.
    pub fn suspended(&self) -> Option<Options> {
        let is_visiting = self.saved.visit.is_some() && !matches!(self.phase, Phase::Refused(_));
        is_visiting.then(|| self.saved.own_options())
    }

    /// Brings the activity into line with a change to the `touched` options.
    fn refresh(&mut self, touched: &[Name]) {
        let same_puzzle = touched.iter().all(|name| name.is_presentation());
        let (Phase::Running(request, activity), Ok(settings), true) =
            (&mut self.phase, Settings::read(&self.saved.shown_options()), same_puzzle)
        else {
            return self.start();
        };
        if touched.iter().any(|name| name.is_wording()) {
            self.waiting.extend((!activity.status().paused).then_some(Command::Play));
            return self.start();
        }
        let (opening, autoplay) = (Command::opening(&settings), settings.autoplay);
        request.settings = settings;
        self.surround(self.surroundings);
        if touched.contains(&Name::STEP) {
            self.command(opening);
        }
        if touched.contains(&Name::AUTOPLAY) {
            self.command(if autoplay { Command::Play } else { Command::Pause });
        }
        self.outbox.events.push(FigureEvent::new(FigureEvent::READY));
    }

    /// Sets up the activity that the saved work calls for.
    fn start(&mut self) {
        let (options, notes) = (self.saved.shown_options(), self.saved.shown().notes.clone());
        let begin = |request: Request| {
            let work = request.puzzle.start.ok_or_else(|| options.refuse_unlinked(Name::PUZZLE))?(
                &options,
                &request.settings,
                notes,
            )?;
            Ok(Phase::Solving(request, work))
        };
        match self.catalog.read(&options).and_then(begin) {
            Ok(phase) => {
                if let Phase::Solving(request, _) = &phase {
                    self.voice = self.voice_for(request.telling);
                }
                self.phase = phase;
                self.work();
            }
            Err(error) => self.refuse(error),
        }
    }

    fn refuse(&mut self, error: OptionError) {
        self.waiting.clear();
        self.outbox.events.extend([FigureEvent::error(&error), FigureEvent::new(FigureEvent::READY)]);
        (self.phase, self.voice) = (Phase::Refused(error), self.voice_for(""));
    }

    fn voice_for(&self, telling: &'static str) -> Voice {
        Voice::new(self.options.get(Name::LANG).unwrap_or_default(), telling)
    }

    pub fn voice(&self) -> &Voice {
        &self.voice
    }

    pub fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    pub fn surround(&mut self, surroundings: Surroundings) {
        let _speaking = self.voice.speak();
        self.surroundings = surroundings;
        if let Phase::Running(request, activity) = &mut self.phase {
            activity.configure(&surroundings.showing(&request.settings, &self.saved));
        }
    }

    pub fn command(&mut self, command: Command) {
        match self.phase {
            Phase::Running(..) => self.act(&Action::Playback(command), ""),
            Phase::Unopened | Phase::Solving(..) => self.waiting.push(command),
            Phase::Refused(_) => {}
        }
    }

    /// Answers the reader. Nothing that they do changes the author's options.
    pub fn act(&mut self, action: &Action, typed: &str) {
        let _speaking = self.voice.speak();
        let Phase::Running(request, activity) = &mut self.phase else {
            if *action == Action::Return {
                self.move_to(&|saved| saved.visit = None);
            }
            return;
        };
        match action {
            Action::Enter(name) => self.choose(&vec![(*name, typed.into())]),
            Action::Change(changes) => self.choose(changes),
            Action::Edit(edit) => {
                activity.act(action, typed, &mut self.outbox);
                let changes = (request.puzzle.edit)(&self.saved.shown_options(), edit);
                self.choose(&self.untold(changes));
            }
            Action::NewDeal => {
                let changes = (request.puzzle.new_deal)(&self.saved.shown_options(), (self.platform.fresh_seed)());
                self.replay(&self.untold(changes));
            }
            Action::PutBack => self.move_to(&Saved::put_back),
            Action::Replay => self.replay(&Changes::new()),
            Action::Visit(changes) => {
                self.move_to(&|saved| saved.visit = Some(Place { changes: changes.clone(), ..Place::default() }));
            }
            Action::Return => self.move_to(&|saved| saved.visit = None),
            _ => {
                activity.act(action, typed, &mut self.outbox);
                self.outbox.events.extend(activity.outcome().is_none().then(|| FigureEvent::new(FigureEvent::WORK)));
                // Simple work is done within the first slices, and its result need not flicker.
                if self.is_working() {
                    self.work();
                }
            }
        }
    }

    /// `changes` to the deal, and one that sets a story's captions aside: they might not be true of it.
    fn untold(&self, changes: Changes) -> Changes {
        let mode = self.saved.shown_options().choice::<Mode>(Name::MODE).ok().flatten().unwrap_or_default();
        cleared(changes, if mode == Mode::Watch { &[Name::CAPTIONS] } else { &[] })
    }

    /// Changes some options for the reader, who keeps their notes.
    fn choose(&mut self, changes: &Changes) {
        self.saved = self.save();
        self.saved.choose(changes);
        self.outbox.events.push(FigureEvent::new(FigureEvent::CHANGE));
        self.refresh(&changes.iter().map(|change| change.0).collect::<Vec<_>>());
    }

    /// Plays again from the start, after these changes.
    fn replay(&mut self, changes: &Changes) {
        self.move_to(&|saved| {
            saved.choose(changes);
            saved.shown().notes = Notes::default();
        });
    }

    /// Takes the reader to another activity.
    fn move_to(&mut self, change: &dyn Fn(&mut Saved)) {
        self.saved = self.save();
        change(&mut self.saved);
        self.introduces = true;
        self.outbox.events.push(FigureEvent::new(FigureEvent::CHANGE));
        self.start();
    }

    pub fn is_working(&self) -> bool {
        matches!(self.phase, Phase::Solving(..)) || self.activity().is_some_and(Activity::is_working)
    }

    /// Does as much long work as the page can spare.
    pub fn work(&mut self) {
        let _speaking = self.voice.speak();
        (self.platform.for_a_while)(&mut || {
            match &mut self.phase {
                Phase::Solving(request, work) => {
                    if let Some(activity) = work.advance() {
                        let request = request.clone();
                        self.run(request, activity);
                    }
                }
                Phase::Running(_, activity) if activity.is_working() => {
                    activity.work(&mut self.outbox);
                    if activity.outcome().is_none() && !activity.is_working() && !activity.is_moving() {
                        self.outbox.events.push(FigureEvent::new(FigureEvent::WORK));
                    }
                }
                _ => {}
            }
            self.is_working()
        });
    }

    /// Does all the long work at once, for a picture that cannot wait.
    pub fn finish(&mut self) {
        while self.is_working() {
            self.work();
        }
    }

    /// Does at once just the long work that comes before there is an activity.
    pub fn finish_opening(&mut self) {
        while matches!(self.phase, Phase::Solving(..)) {
            self.work();
        }
    }

    fn run(&mut self, request: Request, activity: Box<dyn Activity>) {
        let has_stepped = self.saved.shown().changes.iter().any(|(name, step)| *name == Name::STEP && !step.is_empty());
        if request.settings.autoplay && !self.surroundings.reduced_motion && !has_stepped {
            self.waiting.insert(0, Command::Play);
        }
        self.phase = Phase::Running(request, activity);
        self.surround(self.surroundings);
        self.outbox.events.push(FigureEvent::new(FigureEvent::READY));
        for command in std::mem::take(&mut self.waiting) {
            self.command(command);
        }
        if std::mem::take(&mut self.introduces) {
            self.outbox.announcement = self.poster(Layout::Narrow).alt();
        }
    }

    /// Lets time pass, and returns whether that may have changed the figure.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let _speaking = self.voice.speak();
        let Phase::Running(_, activity) = &mut self.phase else { return false };
        let was_resting = activity.is_resting();
        activity.tick(seconds, &mut self.outbox);
        !(was_resting && activity.is_resting() && self.outbox.events.is_empty())
    }

    pub fn activity(&self) -> Option<&dyn Activity> {
        match &self.phase {
            Phase::Running(_, activity) => Some(&**activity),
            _ => None,
        }
    }

    /// What a key does, if it is the activity's.
    pub fn key(&self, key: &str) -> Option<Action> {
        let _speaking = self.voice.speak();
        self.activity()?.key(key)
    }

    pub fn status(&self) -> Status {
        self.activity().map(Activity::status).unwrap_or_default()
    }

    /// How the game stands, if one is showing.
    pub fn outcome(&self) -> Option<Outcome> {
        self.activity()?.outcome()
    }

    /// What the player has to show for the game, if one is showing.
    pub fn record(&self) -> Option<Record> {
        let _speaking = self.voice.speak();
        self.activity()?.record()
    }
}
