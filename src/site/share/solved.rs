//! A figure that is solved but not on any page, to take words and pictures from.

use std::rc::Rc;

use crate::figure::Saved;
use crate::figure::options::{Name, Options, Settings};
use crate::figure::scene::{DrawnStory, Frame, Layout, Poster};
use crate::figure::{Moment, Playback, Session};
use crate::puzzles::ALL;
use crate::solver::Work;
use crate::web::browser;

/// Exports have one width, whatever the screen that they were made on.
pub const LAYOUT: Layout = Layout::Wide;

pub struct SolvedFigure(Session);

impl PartialEq for SolvedFigure {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl SolvedFigure {
    /// The work of solving `options`. If they are refused, the refusal is the caption.
    pub fn of(options: &Options) -> Work<Self> {
        let paused = options.with(Name::AUTOPLAY, "");
        Work::new(|meter| async move {
            let mut session = Session::new(&ALL.catalog, browser::PLATFORM, Saved::default());
            session.open(paused);
            while session.is_working() {
                meter.spend(usize::MAX).await;
                session.work();
            }
            Self(session)
        })
    }

    pub fn title(&self) -> String {
        self.0.title()
    }

    /// The story, in a mode that has steps.
    pub fn story(&self) -> Option<Rc<dyn DrawnStory>> {
        self.0.activity()?.story()
    }

    /// The picture that the same puzzle opens with under `options`.
    pub fn poster(&self, options: &Options) -> Poster {
        match (self.story(), Settings::read(options)) {
            (Some(story), Ok(settings)) => poster_at(&*story, &settings, Playback::new(&*story, &settings).at_rest()),
            _ => self.0.poster(LAYOUT),
        }
    }
}

pub fn poster_at(story: &dyn DrawnStory, settings: &Settings, moment: Moment) -> Poster {
    let frame = Frame { layout: LAYOUT, moment, view: settings.view, layers: settings.layers, editable: false };
    Poster { title: settings.label.clone(), ..Poster::of(story, &frame) }
}
