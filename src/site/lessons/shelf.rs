//! Where the work that is done on a lesson's page is kept.

use super::{moved, presenting};
use crate::figure::Notes;
use crate::figure::options::Options;
use crate::site::storage::Slot;
use crate::teaching::lesson::Progress;

#[derive(Clone, PartialEq)]
pub enum Shelf {
    /// In the browser's storage, under this part of the app.
    Learner(String),
    /// Only for as long as the lesson is being presented.
    Presenter,
}

impl Shelf {
    /// The work in the figure that has these options.
    pub fn read(&self, options: &Options) -> Notes {
        match self {
            Shelf::Learner(part) => Slot::new(part, options).read(),
            Shelf::Presenter => presenting::read(&options.to_query()),
        }
    }

    pub fn write(&self, options: &Options, work: &Notes) {
        match self {
            Shelf::Learner(part) => Slot::new(part, options).write(work),
            Shelf::Presenter => presenting::write(&options.to_query(), work),
        }
    }

    pub fn progress(&self) -> Progress {
        self.gathered(Progress(self.read(&Options::default())), false)
    }

    pub fn keep(&self, progress: &Progress) {
        self.write(&Options::default(), &self.gathered(progress.clone(), true).0);
    }

    fn gathered(&self, mut progress: Progress, is_kept: bool) -> Progress {
        if let Shelf::Learner(part) = self {
            moved::gather(part, &mut progress, is_kept);
        }
        progress
    }
}
