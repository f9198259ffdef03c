//! What one take would read under any possibility, by table.

use super::space::{Code, Key, Space};

/// The keys of one take. Each field of a code looks up its share of the key.
#[derive(Debug, Default, PartialEq)]
pub struct Gauge {
    shares: Box<[Key]>,
    /// The bits in a field.
    width: u32,
    /// How far apart the fields' tables are. Listed items all use one table.
    stride: usize,
}

impl Gauge {
    /// The gauge of a count for each stack.
    pub fn new(space: &Space, counts: &[u32]) -> Self {
        let excesses = &space.excesses[..];
        let (mut items, mut item) = (vec![0; space.rules.stacks * excesses.len()].into_boxed_slice(), 0);
        for &count in &counts[..space.rules.stacks] {
            for &excess in excesses {
                items[item] = Key::from(count) * excess;
                item += 1;
            }
        }
        Self::of_items(space, &items)
    }

    /// The gauge of a share for each item.
    pub fn of_items(space: &Space, items: &[Key]) -> Self {
        if !space.bitwise {
            return Self { shares: [&[0], items].concat().into(), width: 16, stride: 0 };
        }
        let mut shares: Vec<Key> = Vec::new();
        for byte in items.chunks(8) {
            let start = shares.len();
            shares.push(0);
            for &item in byte {
                for without in start..shares.len() {
                    shares.push(shares[without].wrapping_add(item));
                }
            }
        }
        Self { shares: shares.into(), width: 8, stride: 256 }
    }

    #[inline(always)]
    pub fn key(&self, mut code: Code) -> Key {
        let (mut key, mut table, mask): (Key, _, _) = (0, 0, (1 << self.width) - 1);
        while code != 0 {
            key = key.wrapping_add(self.shares[table + (code as usize & mask)]);
            code >>= self.width;
            table += self.stride;
        }
        key
    }
}
