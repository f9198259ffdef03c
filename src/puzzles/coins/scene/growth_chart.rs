//! Weighings against the number of stacks, as three staircases. Each mark on the ground is ten times the last.

use crate::figure::scene::chart::Panel;
use crate::figure::scene::lettering::{label, strong};
use crate::figure::scene::motion::mix;
use crate::figure::scene::shapes::{circle, line, numbers, path};
use crate::figure::scene::{Layout, Picture, paint};
use crate::figure::words::number;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::compare::{self as words, SIZES};
use crate::solver::coins::{Plan, one_fake_worst_case};
use crate::words::say;

const SAMPLES: usize = 200;
/// From one sample to the next, so that 50 of them make ten times the stacks.
const RATIO: f64 = 1.047_128_548_050_9;
/// The most weighings that fit. One by one soon climbs out of the picture.
const CEILING: usize = 16;

pub fn draw(puzzle: &CoinsPuzzle, layout: Layout) -> Picture {
    let setup = &puzzle.setup;
    let mut panel = Panel::alone(layout, &words::growth(puzzle).heading, 140.0);
    let (left, right, top, ground) = (panel.left + 16.0, panel.right - 12.0, panel.top, panel.ground);
    let x = |sample: usize| mix(left, right, sample as f32 / SAMPLES as f32);
    let y = |weighings: usize| mix(ground, top, weighings.min(CEILING) as f32 / CEILING as f32);
    let sizes = std::iter::successors(Some(1.000_001), |size| Some(size * RATIO));
    let sizes: Vec<usize> = sizes.take(SAMPLES + 1).map(|size| size as usize).collect();
    let here = x(sizes.iter().position(|&stacks| stacks >= setup.stacks()).unwrap_or(SAMPLES));

    let mut dots = Vec::new();
    for (plan, fill) in [(Plan::OneByOne, paint::BLUSH), (Plan::Halving, paint::AQUA), (Plan::Fewest, paint::GLOW)] {
        let weighings = |stacks| one_fake_worst_case(&plan, stacks, setup.coins());
        let mut stairs = numbers("M# #", &[left, ground]);
        for (sample, &stacks) in sizes.iter().enumerate().skip(1) {
            if y(weighings(stacks)) < y(weighings(sizes[sample - 1])) {
                stairs += &numbers("H#V#", &[x(sample), y(weighings(stacks))]);
            }
        }
        let climbs_out = plan == Plan::OneByOne;
        let ending = if climbs_out { "l-4 6m4-6l4 6".into() } else { numbers("H#", &[right]) };
        if !climbs_out {
            panel.draw(path(&[&*stairs, &numbers("H#V#z", &[right, ground])].concat(), fill).opacity(0.45));
        }
        panel.draw(line(&(stairs.clone() + &ending), paint::LINE, 5.0));
        panel.draw(line(&(stairs + &ending), fill, 2.6));
        let (most, name) = (weighings(SIZES[4]), words::name(&plan));
        let text = say!(coins.plan_and_count, plan = name, count = most);
        dots.push(match plan {
            Plan::OneByOne => strong(x(66), top + 12.0, 13.0, paint::INK, &name).starting(),
            // With one coin a stack it is no better than halving, whose name has the place above.
            Plan::Fewest if setup.coins() == 1 => strong(right - 8.0, y(most) + 64.0, 13.0, paint::INK, &text).ending(),
            _ => strong(right - 8.0, y(most) - 6.0, 13.0, paint::INK, &text).ending(),
        });
        if weighings(setup.stacks()) < CEILING {
            dots.push(circle(here, y(weighings(setup.stacks())), 4.5, fill).stroke(paint::LINE, 1.7));
        }
    }
    for weighings in [5, 10, 15] {
        panel.draw(label(left - 14.0, y(weighings) + 4.0, 12.0, paint::INK, &number(weighings)));
    }
    for (index, stacks) in SIZES.into_iter().enumerate() {
        panel.mark(x(index * SAMPLES / 4), &if index == 0 { say!(coins.stack_count, stacks) } else { number(stacks) });
    }
    dots.into_iter().for_each(|dot| panel.draw(dot));
    panel.finish()
}
