//! What a Rust program relies on, across the solvers.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker};

use hats_and_coins::figure::options::Settings;
use hats_and_coins::options::{Options, solve};
use hats_and_coins::puzzles::{self, Puzzle};
use hats_and_coins::solver::{Meter, Work, balance, bits, coins, hats};

struct Wakes(AtomicUsize);

impl Wake for Wakes {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Relaxed);
    }
}

/// The result, and how often it paused. An executor would hang at a pause with no wake.
fn awaited<T>(future: impl IntoFuture<Output = T>) -> (T, usize) {
    let (wakes, mut future) = (Arc::new(Wakes(AtomicUsize::new(0))), pin!(future.into_future()));
    let (waker, mut pauses) = (Waker::from(wakes.clone()), 0);
    loop {
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(result) => return (result, pauses),
            Poll::Pending => pauses += 1,
        }
        assert!(wakes.0.load(Relaxed) == pauses && pauses < 1_000_000);
    }
}

fn sendable<F: Future + Send>(future: F) -> F {
    future
}

fn hard_coins() -> coins::Setup {
    coins::Setup::new(coins::Rules { stacks: 8, coins: 1, fake_count: 0..=8, ..Default::default() }).unwrap()
}

#[test]
fn a_search_wakes_once_a_slice_and_has_the_slices_that_the_page_gives_it() {
    let setup = hard_coins();
    let (analysis, pauses) = awaited(sendable(setup.analyse(&Meter::new())));
    assert_eq!(analysis, setup.analysis());
    let mut work = Work::new(|meter| async move { setup.analyse(&meter).await });
    assert_eq!((0..).find(|_| work.advance().is_some()), Some(pauses));
    assert!(pauses > 20);
}

#[test]
fn every_other_long_method_can_be_awaited_on_any_thread() {
    let (setup, meter) = (hard_coins(), Meter::new());
    let play = sendable(async {
        let run = coins::Strategy::find(&setup, &meter).await.run(&meter).await;
        let scale = coins::Scale::adversary(&setup).weigh(&run.weighings()[0].take, &meter).await.unwrap();
        let verdict = scale.undo(&meter).await.accuse(&[1], &meter).await;
        (run, verdict, coins::solve_one_fake(&setup, &meter).await)
    });
    let ((run, verdict, one_fake), _) = awaited(play);
    assert_eq!((run, one_fake), (setup.run(), None));
    assert!(matches!(verdict, coins::Verdict::Premature(_)));

    let most_seen = hats::Condition::Compare(hats::Term::Seen(1).into(), hats::Comparison::Less, hats::Term::Me.into());
    let clauses = [(vec![most_seen], 0), (vec![], 1)]
        .map(|(conditions, color)| hats::Clause { conditions, answer: hats::Answer::Color(color) });
    let line = hats::Setup::default().with_plan(hats::Plan::Rule(hats::Rule { clauses: clauses.into() })).unwrap();
    let meter = Meter::new();
    let (analysis, pauses) = awaited(sendable(line.analyse(&meter)));
    assert_eq!((analysis, pauses > 0, meter.percent()), (line.analysis(), true, 100));
}

#[test]
fn work_can_be_awaited() {
    let work = || solve(&Options::from_query("puzzle=coins&stacks=8&coins=1&fake-count=any")).unwrap();
    let (report, pauses) = awaited(work());
    assert_eq!((report, pauses > 20), (work().finish(), true));
}

#[test]
fn each_default_setup_is_the_figure_with_no_options() {
    fn plain<P: Puzzle>() -> P {
        P::read(&Options::default(), &Settings::read(&Options::default()).unwrap()).unwrap()
    }
    assert_eq!(plain::<puzzles::hats::HatsPuzzle>().setup, hats::Setup::default());
    assert_eq!(plain::<puzzles::coins::CoinsPuzzle>().setup, coins::Setup::default());
    assert_eq!(plain::<puzzles::balance::BalancePuzzle>().setup, balance::Setup::default());
    assert_eq!(plain::<puzzles::bits::BitsPuzzle>().setup, bits::Setup::default());
}

#[test]
fn a_plan_can_be_changed_and_changed_back() {
    let best = balance::Setup::default();
    let own = best.with_plan(balance::Plan::Own(vec![balance::Pans::new(&[1], &[2]).unwrap()])).unwrap();
    assert!(!own.analysis().works());
    assert_eq!(own.with_plan(balance::Plan::Fewest), Ok(best));

    let hamming = bits::Setup::default().with_noise(bits::Noise::Flips(vec![2])).unwrap();
    let parity = hamming.with_plan(bits::Plan::Parity).unwrap();
    assert_eq!(parity.run().outcome(), bits::Outcome::Detected);
    assert_eq!(parity.with_plan(bits::Plan::Hamming).as_ref(), Ok(&hamming));
    let last = hamming.with_noise(bits::Noise::Flips(vec![7])).unwrap();
    assert_eq!(last.with_plan(bits::Plan::Parity), Err(bits::SetupError::Position(7)));
}
