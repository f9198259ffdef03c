//! Making a pack of worksheets without blocking the page.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::figure::options::Options;
use crate::puzzles::{WITHOUT_FIGURES, pack_maker};
use crate::solver::Work;
use crate::teaching::worksheet::{Kind, Pack};
use crate::web::browser;
use crate::words::say;

type Outcome = Result<Rc<Pack>, String>;

enum Job {
    Working(Work<Result<Pack, String>>),
    Done(Outcome),
}

impl Job {
    fn advance(&mut self) {
        browser::for_a_while(&mut || {
            let Job::Working(work) = self else { return false };
            work.advance().map(|outcome| *self = Job::Done(outcome.map(Rc::new))).is_none()
        });
    }
}

/// The pack, once it is ready. Work on an earlier one is dropped.
#[hook]
pub fn use_pack(options: &Options, kind: Kind, count: usize) -> Option<Outcome> {
    let job = use_memo((options.clone(), kind, count), |wanted| {
        let (options, kind, count) = wanted.clone();
        let mut job = match (WITHOUT_FIGURES.catalog.read(&options), pack_maker(WITHOUT_FIGURES.puzzle_of(&options))) {
            (Err(error), _) => Job::Done(Err(error.to_string())),
            (_, None) => Job::Done(Err(say!(worksheet.none))),
            (_, Some(make_pack)) => Job::Working(make_pack(options, kind, count)),
        };
        job.advance();
        RefCell::new(job)
    });
    let outcome = match &*job.borrow() {
        Job::Working(_) => None,
        Job::Done(outcome) => Some(outcome.clone()),
    };
    let (redraw, unfinished) = (use_force_update(), outcome.is_none());
    use_effect(move || {
        if unfinished {
            browser::soon(Box::new(move || {
                job.borrow_mut().advance();
                redraw.force_update();
            }));
        }
    });
    outcome
}
