//! Long computations that can be done a slice at a time.
//!
//! A figure has no worker thread (strict pages forbid one), so searches are `async` functions that pause at a
//! [`Meter`]. Any executor can run them, and [`Work`] does so without one.

use std::future::{Future, poll_fn};
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};
use std::task::{Context, Poll, Waker};

/// Units of effort in one slice. A unit is about one pass of a simple inner loop.
const SLICE: usize = 20_000;

/// Where a computation reports its effort and progress. After each slice of effort it yields to the executor, and
/// asks to go on at once. A clone shares its reading.
///
/// ```
/// use hats_and_coins::solver::Meter;
/// use hats_and_coins::solver::coins::Setup;
///
/// async fn worst_case(setup: &Setup) -> usize {
///     setup.analyse(&Meter::new()).await.worst_case
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Meter(Arc<Reading>);

/// Atomic only so that a search can move between threads. A lost count would do no more than move a pause.
#[derive(Debug, Default)]
struct Reading {
    spent: AtomicUsize,
    percent: AtomicU8,
}

impl Meter {
    /// A meter on which nothing has been spent.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts `units` of effort, and pauses if that fills the slice.
    pub async fn spend(&self, units: usize) {
        let spent = &self.0.spent;
        spent.store(spent.load(Relaxed).saturating_add(units), Relaxed);
        poll_fn(|context| self.pause_if_full(context)).await;
    }

    fn pause_if_full(&self, context: &Context) -> Poll<()> {
        if self.0.spent.load(Relaxed) < SLICE {
            return Poll::Ready(());
        }
        self.0.spent.store(0, Relaxed);
        context.waker().wake_by_ref();
        Poll::Pending
    }

    /// Calls `batch` on each stretch of `0..len` in turn, at a unit of effort for each index.
    pub(crate) async fn sweep(&self, len: usize, batch: &mut (dyn FnMut(Range<usize>) + Send)) {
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
        self.0.percent.store((done as u64 * 100 / total.max(1) as u64).min(100) as u8, Relaxed);
    }

    /// How far the computation has come, from 0 to 100, as it last reported.
    pub fn percent(&self) -> u8 {
        self.0.percent.load(Relaxed)
    }
}

/// A computation under way, which needs no executor. Dropping it cancels it. It can also be awaited, on the thread
/// that made it.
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
        let meter = Meter::new();
        Self { future: Box::pin(start(meter.clone())), meter }
    }

    /// Does one slice. Once this has given the result, the work must be dropped.
    pub fn advance(&mut self) -> Option<T> {
        match self.future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// How far it has come, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.meter.percent()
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

impl<T> IntoFuture for Work<T> {
    type Output = T;
    type IntoFuture = Pin<Box<dyn Future<Output = T>>>;

    fn into_future(self) -> Self::IntoFuture {
        self.future
    }
}
