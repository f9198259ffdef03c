//! Long computations that can be done a slice at a time.
//!
//! A figure has no worker thread (strict pages forbid one), so searches are
//! `async` functions that pause at a [`Meter`]. No executor is involved.

use std::cell::Cell;
use std::future::{Future, poll_fn};
use std::ops::Range;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Units of effort in one slice. A unit is about one pass of a simple inner loop.
const SLICE: usize = 20_000;

/// Where a computation reports its effort and progress.
#[derive(Clone, Debug, Default)]
pub struct Meter(Rc<Reading>);

#[derive(Debug, Default)]
struct Reading {
    spent: Cell<usize>,
    percent: Cell<u8>,
}

impl Meter {
    /// Counts `units` of effort, and pauses if that fills the slice.
    pub async fn spend(&self, units: usize) {
        let spent = &self.0.spent;
        spent.set(spent.get().saturating_add(units));
        poll_fn(|_| if spent.get() < SLICE { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    /// Calls `batch` on each stretch of `0..len` in turn, at a unit of effort for each index.
    pub(crate) async fn sweep(&self, len: usize, batch: &mut dyn FnMut(Range<usize>)) {
        const STRETCH: usize = SLICE / 4;
        let mut start = 0;
        while start < len {
            let end = len.min(start + STRETCH);
            batch(start..end);
            self.spend(end - start).await;
            start = end;
        }
    }

    /// Notes that `done` parts of `total` are finished.
    pub fn report(&self, done: usize, total: usize) {
        self.0.percent.set((done as u64 * 100 / total.max(1) as u64).min(100) as u8);
    }
}

/// A computation under way. Dropping it cancels it.
///
/// ```
/// use hats_and_coins::solver::Work;
///
/// let sum = Work::new(|meter| async move {
///     meter.spend(1_000_000).await;
///     6 * 7
/// });
/// assert_eq!(sum.finish(), 42);
/// ```
#[must_use = "work does nothing until it is advanced or finished"]
pub struct Work<T> {
    future: Pin<Box<dyn Future<Output = T>>>,
    meter: Meter,
}

impl<T> Work<T> {
    /// Wraps a computation without starting it.
    pub fn new<F: Future<Output = T> + 'static>(start: impl FnOnce(Meter) -> F) -> Self {
        let meter = Meter::default();
        Self { future: Box::pin(start(meter.clone())), meter }
    }

    /// Does one slice. Once this has given the result, the work must be dropped.
    pub fn advance(&mut self) -> Option<T> {
        self.meter.0.spent.set(0);
        match self.future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// How far it has come, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.meter.0.percent.get()
    }

    /// Does all that is left.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}
