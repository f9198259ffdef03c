//! How a figure uses the room that its page gives it.

use super::scene::Layout;

/// How a figure's parts are arranged. The stylesheet knows these by their words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// It has no height given, and takes what it needs.
    #[default]
    Free,
    /// It fills a box, with the words under the picture.
    Stacked,
    /// It fills a box, with the words beside the picture.
    Beside,
}

/// What a figure has to find room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    #[default]
    PictureAndWords,
    /// A picture whose scenery should reach both sides of its box.
    Scene,
    /// A picture with no scenery.
    Bare,
    /// A chart for each plan, and words.
    Charts,
    /// A game, whose controls share a column with its words.
    Game,
}

/// About the height of a game's words and buttons when they are under its picture, and their width when beside it.
const UNDER_A_GAME: i32 = 170;
const BESIDE_A_GAME: f32 = 315.0;

/// A stage that is wider than a phone, or far wider than it is high, has room to set things further apart.
fn spread(layout: Layout, width: i32, height: i32) -> Layout {
    if layout == Layout::Narrow && (width >= 440 || 3 * width >= 5 * height) { Layout::Medium } else { layout }
}

/// The least height at which a picture is still large with its words under it.
const ROOM_TO_STACK: i32 = 400;

impl Fit {
    /// The arrangement and the picture's layout for a width and a given height, in CSS pixels. A height of 0 is none.
    pub fn choose(width: i32, height: i32, contents: Contents) -> (Self, Layout) {
        // As in the stylesheet: the type grows with the box, and the picture should grow with the type.
        let growth = (width as f32 / 682.0).min(height as f32 / 440.0).max(1.0);
        let layout = |share: f32| Layout::fitting((share * width as f32 / growth) as i32);
        match contents {
            _ if height == 0 => (Self::Free, Layout::fitting(width)),
            Contents::Game if width >= 520 && 5 * width >= 8 * height => {
                let stage = (width / 2).max(width - (BESIDE_A_GAME * growth) as i32);
                (Self::Beside, spread(layout(stage as f32 / width as f32), stage, height))
            }
            Contents::Game => (Self::Stacked, spread(layout(1.0), width, height - UNDER_A_GAME)),
            Contents::PictureAndWords | Contents::Charts if 4 * width >= 7 * height => (Self::Beside, layout(0.62)),
            // Here the picture's share is about square.
            Contents::PictureAndWords | Contents::Charts if 5 * width >= 8 * height => (Self::Beside, Layout::Narrow),
            // At this height, each layout's limit is about its own shape.
            Contents::Scene => (Self::Stacked, Layout::fitting(325 * width / height)),
            _ => (Self::Stacked, layout(1.0)),
        }
    }

    /// A lesson's figure says little, so wherever there is the height for it, the picture has the whole width.
    pub fn in_lesson(width: i32, height: i32, contents: Contents) -> (Self, Layout) {
        match Self::choose(width, height, contents) {
            // A wide chart is too flat to be shown by itself.
            (Self::Beside, _) | (_, Layout::Wide) if contents == Contents::Charts && height >= ROOM_TO_STACK => {
                (Self::Stacked, Layout::Medium)
            }
            (Self::Beside, _) if height >= ROOM_TO_STACK => (Self::Stacked, Layout::fitting(width)),
            chosen => chosen,
        }
    }

    /// Whether a box of this height, so arranged, has no more room than a phone.
    pub fn is_short(self, height: i32) -> bool {
        height < [0, 500, 340][self as usize]
    }

    pub fn word(self) -> Option<&'static str> {
        [None, Some("stacked"), Some("beside")][self as usize]
    }
}
