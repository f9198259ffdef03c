//! All that everyone knows before the first answer.

use std::fmt;

use super::{Deal, People};

/// The fewest people.
pub const MIN_PEOPLE: usize = 2;
/// The most people, who have 1,024 deals.
pub const MAX_PEOPLE: usize = 10;

/// Who sees whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    /// Each sees all the others.
    #[default]
    Circle,
    /// Each sees those ahead, and No. 1 is at the back.
    Line,
    /// A line whose last is behind a wall, and neither sees nor is seen.
    Wall,
}

/// What everyone is told about the hats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// They came from a box with this many of each colour.
    Box([usize; 2]),
    /// A promise.
    AtLeast {
        /// The fewest hats of that colour.
        count: usize,
        /// 0 or 1.
        color: u8,
    },
    /// Nothing.
    Any,
}

/// How a round of answers goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turns {
    /// One by one, from No. 1.
    #[default]
    InOrder,
    /// All at once.
    Together,
}

/// Why there is no such puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too few people, or too many.
    People,
    /// The supply allows no deal for this many people.
    Supply,
    /// The deal is not one hat each, of colour 0 or 1.
    Hats,
    /// The supply does not allow the deal.
    NotAllowed,
}

/// A puzzle without its deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How many wear hats.
    pub people: usize,
    /// Who sees whom.
    pub sight: Sight,
    /// What they are told.
    pub supply: Supply,
    /// How they answer.
    pub turns: Turns,
}

impl Supply {
    /// The box of the classic puzzle, which is one short of giving everyone colour 1.
    pub fn classic(people: usize) -> Self {
        Self::Box([people, people.saturating_sub(1)])
    }
}

impl Rules {
    /// Rules that allow at least one deal.
    pub fn new(people: usize, sight: Sight, supply: Supply, turns: Turns) -> Result<Self, SetupError> {
        let rules = Self { people, sight, supply, turns };
        if !(MIN_PEOPLE..=MAX_PEOPLE).contains(&people) {
            return Err(SetupError::People);
        }
        (0..=people).any(|count| rules.allows(People::first(count))).then_some(rules).ok_or(SetupError::Supply)
    }

    /// All the people.
    pub fn everyone(&self) -> People {
        People::first(self.people)
    }

    /// Those whose hats the one at `position` sees.
    pub fn seen_by(&self, position: usize) -> People {
        match self.sight {
            Sight::Circle => self.everyone() - People::only(position),
            Sight::Line => self.everyone() - People::first(position),
            Sight::Wall => People::first(self.people - 1) - People::first(position),
        }
    }

    /// How many hats of each colour a deal has.
    pub fn worn(&self, deal: Deal) -> [usize; 2] {
        [(self.everyone() - deal).len(), deal.len()]
    }

    /// Whether the supply allows a deal.
    pub fn allows(&self, deal: Deal) -> bool {
        let worn = self.worn(deal);
        match self.supply {
            Supply::Box(held) => worn[0] <= held[0] && worn[1] <= held[1],
            Supply::AtLeast { count, color } => worn.get(usize::from(color)).is_some_and(|&worn| worn >= count),
            Supply::Any => true,
        }
    }

    /// Every deal that the supply allows, in colour order from No. 1.
    pub fn deals(&self) -> Vec<Deal> {
        let deal = |rank: u16| People(rank.reverse_bits() >> (16 - self.people));
        (0..1 << self.people).map(deal).filter(|&deal| self.allows(deal)).collect()
    }

    /// Who is asked at each turn of a round.
    pub(super) fn round(&self) -> Vec<People> {
        match self.turns {
            Turns::InOrder => (1..=self.people).map(People::only).collect(),
            Turns::Together => vec![self.everyone()],
        }
    }

    /// For each of the `possible` deals, by its index: which of those `asked` would know their hats in it.
    pub(super) fn knowers(&self, possible: &[Deal], asked: People) -> Vec<People> {
        let mut knowers = vec![People::NOBODY; 1 << self.people];
        for position in asked.positions() {
            // For each sight that they might have, whether each colour of their own fits it.
            let (seen, mut fits) = (self.seen_by(position), vec![[false; 2]; knowers.len()]);
            for &deal in possible {
                fits[(deal & seen).index()][usize::from(deal.hat(position))] = true;
            }
            for &deal in possible.iter().filter(|&&deal| fits[(deal & seen).index()] != [true; 2]) {
                knowers[deal.index()] = knowers[deal.index()] | People::only(position);
            }
        }
        knowers
    }

    /// Each deal in colour order, with the turn, from 0, at which someone first names a hat in it, if anyone does.
    pub fn first_namings(&self) -> Vec<(Deal, Option<usize>)> {
        // Until then every deal sounds the same, so one pass serves them all.
        let (mut unnamed, round) = (self.deals(), self.round());
        let mut namings: Vec<_> = unnamed.iter().map(|&deal| (deal, None)).collect();
        let (mut turn, mut last) = (0, round.len());
        while turn < last {
            let knowers = self.knowers(&unnamed, round[turn % round.len()]);
            for (_, naming) in namings.iter_mut().filter(|(deal, _)| !knowers[deal.index()].is_empty()) {
                (*naming, last) = (Some(turn), turn + 1 + round.len());
            }
            unnamed.retain(|deal| knowers[deal.index()].is_empty());
            turn += 1;
        }
        namings
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::People => "there must be from 2 to 10 people",
            Self::Supply => "the supply allows no deal for this many people",
            Self::Hats => "each person needs one hat, of colour 0 or 1",
            Self::NotAllowed => "the supply does not allow this deal",
        })
    }
}

impl std::error::Error for SetupError {}
