//! The prisoners and the guard. Each stands on the origin and faces right.

use super::motion::{scatter, wave};
use super::paint::{self, LINE, NONE, Paint, WHITE};
use super::shapes::{Sprite, ellipse, group, line, numbers, outlined, path, sprite};
use super::{Node, memo};

/// How far above a standing prisoner's feet his hat sits.
pub const HAT_HEIGHT: f32 = 82.0;
/// How far above a standing prisoner's feet his eyes are.
pub const EYE_HEIGHT: f32 = 70.0;
/// How much lower a seated prisoner is.
pub const SEATED_DROP: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Waiting,
    Thinking,
    Calling,
    Glad,
    /// He called wrongly, and sits with his eyes shut.
    Out,
}

pub const SKINS: [Paint; 4] = [paint::MINT, paint::LILAC, paint::AQUA, paint::LIME];

/// What tells one people from another.
#[derive(PartialEq)]
pub struct Outfit {
    pub clothes: Sprite,
    /// Drawn on the clothes, without an outline.
    pub pattern: Sprite,
    /// Drawn on the head, under the eyes and mouth.
    pub whiskers: Sprite,
    pub ears: [&'static str; 3],
    pub tail: &'static str,
}

pub const STRIPES: Outfit = Outfit {
    clothes: &[("M-14-21v-21q0-13 14-13t14 13v21q0 5-5 5h-18q-5 0-5-5z", WHITE)],
    pattern: &[("M-13-45h26v4h-26zm0 9h26v4h-26zm0 9h26v4h-26z", paint::STRIPE)],
    whiskers: &[],
    ears: ["M-9-80q-17-1-15 22 12 0 15-22z", "M-12-72l-15-9q-2 17 13 19z", "M-13-76a7.5 7.5 0 1 0-2 12z"],
    tail: "M-14-22q-11 1-10-11 4 5 10 3z",
};

/// The prisoner at `position`, who always looks the same. `stride` is in steps, and 0 stands still.
pub fn prisoner(position: usize, mood: Mood, stride: f32) -> Node {
    dressed(&STRIPES, position, mood, stride)
}

/// As [`prisoner`], in another outfit.
pub fn dressed(outfit: &'static Outfit, position: usize, mood: Mood, stride: f32) -> Node {
    let skin = (position + (scatter(position / 4) * 2.0) as usize) % SKINS.len();
    let ear = (scatter(position) * 3.0) as usize;
    memo((skin, ear, mood, stride, outfit), |&(skin, ear, mood, stride, outfit)| {
        let body = memo((skin, ear, mood, outfit), |&(skin, ear, mood, outfit)| {
            body(outfit, SKINS[skin], outfit.ears[ear], mood)
        });
        let figure = group().child(shadow(19.0));
        if mood == Mood::Out {
            return figure.child(body.at(0.0, SEATED_DROP)).child(line("M9-3h14l2-7", LINE, 3.0));
        }
        figure.child(legs(stride, 3.0)).child(body.at(0.0, bob(stride)))
    })
}

/// A dozen of these are in view, so parts of one colour share a path.
fn body(outfit: &Outfit, skin: Paint, ear: &str, mood: Mood) -> Node {
    const EYES: &str = "M4-76a4 4.8 0 1 0 .1 0zm9.5 0a3.7 4.8 0 1 0 .1 0z";
    let (arms, hands) = match mood {
        Mood::Thinking => ("M-1-45q12 13 14-5", "M13-55a3.5 3.5 0 1 0 .1 0z"),
        Mood::Glad => ("M-11-46l-12-9M11-46l13-9", "M-25-60a3.5 3.5 0 1 0 .1 0zm51 0a3.5 3.5 0 1 0 .1 0z"),
        _ => ("M-2-45q-3 8 1 14", "M0-32a3.5 3.5 0 1 0 .1 0z"),
    };
    let (eyes, whites, features) = match mood {
        Mood::Waiting => {
            (EYES, WHITE, "M5.5-72a1.1 1.3 0 1 0 .1 0zm9.3 0a1.1 1.3 0 1 0 .1 0zM6-60q3 1.5 6 0-3 1.5-6 0")
        }
        Mood::Thinking => (EYES, WHITE, "M4.5-74.8a1.1 1.3 0 1 0 .1 0zm9.3 0a1.1 1.3 0 1 0 .1 0zM5-60l6-1"),
        Mood::Calling => (EYES, WHITE, "M5-72a1.1 1.3 0 1 0 .1 0zm9.3 0a1.1 1.3 0 1 0 .1 0zM9-62.5a3 3.2 0 1 0 .1 0z"),
        Mood::Glad => ("M1-69q3-6 6 0m4 0q3-6 5.5 0", NONE, "M4-63h10q-1 7-5.5 7T4-63z"),
        Mood::Out => ("M1-71q3 4 6 0m4 0q3 4 5.5 0", NONE, "M5-58q3.5-3 7 0-3.5-3-7 0"),
    };
    outlined()
        .child(sprite(outfit.clothes))
        .child(sprite(outfit.pattern).fixed("stroke", NONE))
        .child(ellipse(1.0, -69.0, 18.0, 17.0, skin))
        .child(ellipse(-3.0, -61.5, 3.6, 2.4, paint::BLUSH).fixed("stroke", NONE))
        .child(sprite(outfit.whiskers))
        .child(path(eyes, whites).num("stroke-width", 1.5))
        .child(path(features, LINE).num("stroke-width", 1.5))
        .child(path(arms, NONE))
        .child(path(&[outfit.tail, ear, hands].concat(), skin).num("stroke-width", 1.8))
}

/// The guard. `stride` is in steps, and `pointing` raises his arm from 0 to 1.
pub fn guard(stride: f32, pointing: f32) -> Node {
    const BODY: Sprite = &[
        ("M-19-15l6-36q13-7 26 0l6 36q-19 5-38 0z", paint::COAT),
        ("M-16-33q16 3 32 0l1 6q-17 3-34 0z", paint::GLOW),
        ("M-12-66l-12-6q0 13 12 14z", paint::SLATE),
        ("M1-79a16 15 0 1 0 .1 0z", paint::SLATE),
        ("M15-68a5 4.5 0 1 0 .1 0z", paint::SLATE),
        ("M12-59q-7-2-13 3 8 5 13 0 5 4 10-2-5-2-10-1zM7-68a1 1.4 0 1 0 .1 0z", LINE),
        ("M-14-73l-4-13q19-9 38 0l-4 13z", paint::COAT),
        ("M-14-73h30l9 3H8z", LINE),
        ("M7-85a3 3 0 1 0 .1 0z", paint::GLOW),
    ];
    const ARM: Sprite = &[("M0 18a4.5 4.5 0 1 0 .1 0z", paint::SLATE), ("M-4.5 0q4.5-6 9 0v19h-9z", paint::COAT)];
    walker(BODY, ARM, stride, pointing)
}

/// As [`guard`], with another body and arm.
pub fn walker(body: Sprite, arm: Sprite, stride: f32, pointing: f32) -> Node {
    let swing = 22.0 * wave(stride / 2.0) * (1.0 - pointing) - 62.0 * pointing;
    let body = outlined().child(sprite(body)).child(sprite(arm).transformed("translate(1 -44) rotate(#)", &[swing]));
    group().child(shadow(23.0)).child(legs(stride, 5.5)).child(body.at(0.0, bob(stride)))
}

fn shadow(radius: f32) -> Node {
    ellipse(1.0, 1.0, radius, 4.0, LINE).tint(0.14)
}

fn legs(stride: f32, thickness: f32) -> Node {
    let (reach, lift) = (10.0 * wave(stride / 2.0), 4.0 * wave(stride / 2.0 + 0.25) * wave(stride / 2.0).abs());
    let feet = [reach - 6.0, -1.0 - lift.max(0.0), 6.0 - reach, -1.0 + lift.min(0.0)];
    line(&numbers("M-6-20L# #h5M6-20L# #h5", &feet), LINE, thickness)
}

fn bob(stride: f32) -> f32 {
    -2.5 * wave(stride / 2.0).abs()
}
