//! The coins of one weighing.

/// How many coins each stack gives to one weighing.
///
/// ```
/// use hats_and_coins::solver::coins::Take;
///
/// let take = Take::from_counts(&[2, 0, 5]);
/// assert_eq!(take.parts(), [(1, 2), (3, 5)]);
/// assert_eq!((take.count(2), take.coins()), (0, 7));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Take {
    parts: Vec<(usize, u32)>,
    coins: u64,
}

impl Take {
    /// A count for each stack from the first.
    pub fn from_counts(counts: &[u32]) -> Self {
        Self::starting_at(1, counts)
    }

    /// A count for each stack from `first`.
    pub(super) fn starting_at(first: usize, counts: &[u32]) -> Self {
        let mut take = Self::default();
        for (stack, &count) in (first..).zip(counts) {
            if count > 0 {
                take.parts.push((stack, count));
                take.coins += u64::from(count);
            }
        }
        take
    }

    /// `(stack, count)` for each stack that gives coins, ascending.
    pub fn parts(&self) -> &[(usize, u32)] {
        &self.parts
    }

    /// How many coins `stack` gives.
    pub fn count(&self, stack: usize) -> u32 {
        self.parts.binary_search_by_key(&stack, |part| part.0).map_or(0, |index| self.parts[index].1)
    }

    /// How many coins there are in all.
    pub fn coins(&self) -> u64 {
        self.coins
    }

    /// The count of each of the first `stacks` stacks, zeros included.
    pub fn counts(&self, stacks: usize) -> Vec<u32> {
        let mut counts = vec![0; stacks];
        for &(stack, count) in self.parts.iter().take_while(|part| part.0 <= stacks) {
            counts[stack - 1] = count;
        }
        counts
    }
}
