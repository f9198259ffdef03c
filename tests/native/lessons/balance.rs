//! Every number and claim in the balance's lesson.

use hats_and_coins::figure::Host;
use hats_and_coins::figure::game::Outcome;
use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::balance::BalancePuzzle;
use hats_and_coins::puzzles::balance::games::Move;
use hats_and_coins::puzzles::{ALL, Puzzle};
use hats_and_coins::solver::balance::{Pans, Rules, Setup, Suspects};
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::{Stage, Task};

use super::audit::{Audit, says};
use super::{games, lesson, stages};

fn balance() -> &'static PuzzleInfo {
    ALL.puzzle_of(&Options::from_query("puzzle=balance"))
}

fn setups(id: &str) -> Vec<Setup> {
    let read = |stage: &Stage| BalancePuzzle::from_options(stage.options().unwrap()).unwrap().0.setup;
    stages(balance(), lesson(balance()).beat(id)).iter().map(read).collect()
}

fn counts(suspects: &Suspects, pans: &Pans) -> [usize; 3] {
    suspects.split(pans).map(|left| left.count())
}

/// What each first weighing leaves, from one coin a side up. None uses a spare.
fn starts(setup: &Setup) -> Vec<[usize; 3]> {
    let coins: Vec<usize> = (1..=setup.rules().coins).collect();
    let split = |each| counts(&setup.suspects(), &Pans::new(&coins[..each], &coins[each..2 * each]).unwrap());
    (1..=coins.len() / 2).map(split).collect()
}

fn worst(counts: [usize; 3]) -> usize {
    counts.into_iter().max().unwrap()
}

/// How many possibilities are left after each weighing of a figure.
fn left(setup: &Setup) -> Vec<usize> {
    let run = setup.run();
    (1..=run.weighings().len()).map(|done| run.suspects_after(done).count()).collect()
}

fn ways(weighings: usize) -> usize {
    3_usize.pow(weighings as u32)
}

pub fn check(id: &str, audit: &mut Audit) {
    let figures = setups(id);
    let (setup, rules) = (&figures[0], *figures[0].rules());
    let (all, fewest) = (setup.suspects(), rules.fewest());
    let best = counts(&all, &all.best_weighing().unwrap());
    let pans = |setup: &Setup| setup.run().weighings()[0].pans.counts()[0];
    match id {
        "start" => {
            assert!(!setup.analysis().works(), "the opening gives no plan away");
            says!(audit, "with {} coins first", setups("three")[0].rules().coins);
        }
        "three" => {
            assert_eq!((fewest, best), (1, [1; 3]));
            says!(audit, "there are {} possibilities", all.count());
        }
        "nine" => {
            says!(audit, "in {} weighings", fewest);
            says!(audit, "Make {} groups", best.len());
        }
        "tree" => {
            assert!(figures[3].rules().coins == 10 && figures[3].rules().fewest() > fewest);
            for figure in &figures[1..3] {
                assert_eq!(left(figure), [4, 2]);
                says!(audit, "✗ Yes: start {0} against {0}", pans(figure));
            }
            audit.says("leaves 4 coins. After one more weighing, 2 could");
            says!(audit, "{} weighings can go only 3 × 3 = {} ways", fewest, ways(fewest));
            says!(audit, "{} weighings", fewest);
        }
        "eight" => {
            says!(audit, "in {} weighings", fewest);
            says!(audit, "Halves would leave {} coins. 3 groups", worst(*starts(setup).last().unwrap()));
            says!(audit, "{}, {} and {}", best[0], best[2], best[1]);
        }
        "twenty-seven" => {
            let [first, second, third] = left(&figures[1])[..] else { panic!() };
            says!(audit, "in {} weighings", fewest);
            says!(audit, "to {}, to {}, to {}.", first, second, third);
            says!(audit, "{} times as many", rules.coins / first);
        }
        "which-way" => {
            let tips = |index: usize| audit.figures[index]["weighings"][0]["result"].clone();
            assert_eq!([0, 1, 3].map(tips), ["left", "left", "level"]);
            let run = figures[2].run();
            assert_eq!(
                [1, 2, 3].map(|it| run.suspects_after(1).ways_of(it)),
                [[true, false], [false, true], [false; 2]]
            );
            says!(audit, "✗ Only coin 1: If coin {} is light", figures[1].truth().coin);
            audit.says("✓ Coin 1 or 2: Coin 1 may be heavy, or coin 2 may be light");
            says!(audit, "✗ Any of them: If coin {} were", figures[3].truth().coin);
        }
        "three-either" => says!(audit, "have {} possibilities. In {} weighings", all.count(), fewest),
        "four" => {
            assert!(Rules { spare: false, ..rules }.fewest() > fewest);
            says!(audit, "coin 0, which is real. You have {} weighings", fewest);
            says!(audit, "into 3 groups. The last weighing can tell only {} apart", ways(1));
        }
        "twelve" => {
            let second =
                all.split(&all.best_weighing().unwrap()).map(|it| worst(counts(&it, &it.best_weighing().unwrap())));
            says!(audit, "and {} weighings", fewest);
            says!(
                audit,
                "Its {} possibilities go down to {}, then to {} at most, then to 1",
                all.count(),
                worst(best),
                worst(second)
            );
        }
        "limit" => {
            assert!(fewest > 3 && figures[1].rules().fewest() == 3 && !figures[1].rules().coins.is_multiple_of(3));
            let least = starts(setup).into_iter().map(worst).min().unwrap();
            assert_eq!(left(&figures[3]), [least]);
            says!(audit, "3 weighings can go only {} ways. Here are {} possibilities", ways(3), all.count());
            says!(audit, "leave {} marks or more, and 2 weighings can tell only {} apart", least, ways(2));
            ["3 weighings", "split in 3"].into_iter().for_each(|phrase| audit.says(phrase));
        }
        "end" => says!(audit, "{} weighings are enough", fewest),
        "thirteen" => {
            let worsts: Vec<usize> = starts(setup).into_iter().map(worst).collect();
            assert_eq!(worsts, [22, 18, 14, 10, 10, 12]);
            assert_eq!(left(&figures[3])[0], worsts[3], "the tree follows the branch that is too big");
            says!(audit, "only {} possibilities. The last 2 weighings can tell {} apart", all.count(), ways(2));
            says!(audit, "leaves {} or fewer", ways(2));
            says!(
                audit,
                "✗ {0} against {0}: If the beam stays level, {1} coins are left, with 2 marks each. That is {2} possibilities",
                pans(&figures[1]),
                left(&figures[1])[0] / 2,
                left(&figures[1])[0]
            );
            says!(
                audit,
                "✗ {0} against {0}: If a pan sinks, each coin on the pans keeps a mark. That is {1}",
                pans(&figures[2]),
                left(&figures[2])[0]
            );
            says!(audit, "4 against 4 can leave {}, and so can 5 against 5", worsts[3]);
            says!(audit, "need {} weighings", fewest);
        }
        "spare" => {
            says!(audit, "coin 0, which is real. Now {} weighings", fewest);
            says!(audit, "test {} coins at once", 2 * pans(setup) - 1);
            says!(audit, "splits {} possibilities into {}, {} and {}", all.count(), best[0], best[1], best[2]);
        }
        "plan-nine" => {
            assert!(fewest == 2 && figures[1].analysis().proven_fewest());
            says!(audit, "rows of {}", rules.coins.isqrt());
        }
        "plan-twelve" => {
            assert!(figures[1].analysis().proven_fewest());
            says!(audit, "all {} weighings", fewest);
            says!(audit, "its own {} results", fewest);
        }
        _ => panic!("nothing checks {id}"),
    }
}

#[test]
fn show_me_plays_each_level_to_its_end_a_weighing_at_a_time() {
    for beat in lesson(balance()).beats() {
        let Task::Play { shown, .. } = beat.task else { continue };
        let figures = setups(beat.id);
        assert_eq!(figures[1].rules(), figures[0].rules());
        assert_eq!([shown.len(), figures[1].run().weighings().len()], [figures[0].rules().fewest(); 2], "{}", beat.id);
        for (index, query) in shown.iter().enumerate() {
            assert!(query.ends_with(&format!("from={}&to={}", 3 * index + 1, 3 * index + 3)), "{query}");
        }
    }
}

#[test]
fn the_likeliest_first_move_finds_a_coin_that_was_never_weighed() {
    let mut reader = games::open(&stages(balance(), lesson(balance()).beat("three"))[0], Host::Lesson);
    reader.play(&[Move::Tap(1), Move::Tap(2), Move::Weigh]).sees("The beam stays level.");
    assert_eq!(reader.play(&[Move::Tap(3), Move::Accuse]).outcome(), Outcome::Won);
}
