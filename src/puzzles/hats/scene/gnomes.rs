//! The gnomes, their home and the troll who has caught them.

use crate::figure::scene::paint::{self, LINE, NONE, WHITE};
use crate::figure::scene::people::Outfit;
use crate::figure::scene::shapes::Sprite;

const POINTED_EAR: &str = "M-12-73l-15-7q0 16 14 17z";

pub const OUTFIT: Outfit = Outfit {
    clothes: &[
        ("M-18-14l4-28q0-13 14-13t14 13l4 28-9-3-9 4-9-4z", paint::LEAF),
        ("M-16-29h32l1 5h-34z", paint::WOOD),
        ("M5-30h7v7H5z", paint::GLOW),
    ],
    pattern: &[],
    whiskers: &[
        ("M-11-65q5 3 12 0 10-2 18-1 3 19-8 31-20-9-22-30z", WHITE),
        ("M20-69a4.5 4 0 1 0 .1 0z", paint::BLUSH),
    ],
    ears: [POINTED_EAR; 3],
    tail: "",
};

pub const TROLL: Sprite = &[
    ("M-21-14q-4-40 20-41 23 1 20 41l-7-4-6 5-7-5-7 5-6-5z", paint::WOOD),
    ("M-13-70l-8-14 11 4-2-13 10 9 5-11 3 12 10-6-3 18z", paint::ORANGE),
    ("M-12-67l-14-5q2 14 15 13z", paint::SLATE),
    ("M1-79a17 15 0 1 0 .1 0z", paint::SLATE),
    ("M3-57q7 2 13-1M2-73l9 2", NONE),
    ("M4-57l1-7 4 8z", WHITE),
    ("M18-70a7 5.5 0 1 0 .1 0z", paint::SLATE),
    ("M7-69a1 1.4 0 1 0 .1 0z", LINE),
];

pub const TROLL_ARM: Sprite = &[("M-5 0q5-7 10 0v17q3 9-5 9t-5-9z", paint::SLATE)];

/// A toadstool. Its right-hand edge is above the origin.
pub const HOME: Sprite = &[
    ("M-56 0q5-30 3-60h40q-2 30 3 60z", WHITE),
    ("M-76-56q5-48 43-48T10-56q-43 12-86 0z", paint::ORANGE),
    ("M-50-84a6 5 0 1 0 .1 0zm24-12a7 5 0 1 0 .1 0zm16 22a6 5 0 1 0 .1 0zm-24 2a5 4 0 1 0 .1 0z", WHITE),
    ("M-40 0v-22q8-12 16 0V0z", paint::WOOD),
    ("M-21-47a4 4 0 1 0 .1 0z", paint::GLOW),
];
