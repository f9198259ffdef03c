//! The options that every puzzle has.

use super::Values::{self, Long, Short};
use super::{Controls, Fold, Mode, Reasoning, Theme, Tone, View};
use crate::figure::common_words;

const TELLING: Fold = Fold::Titled("How it is told");
const PLAYING: Fold = Fold::Titled("How it plays");
const STEPPED: &[Mode] = &[Mode::Watch];

crate::declare_options! {
    shared

    /// An element's name implies it, and so does any option that only one puzzle has.
    PUZZLE "puzzle": Setup Single { values: Long("a puzzle's name"), default: "implied", label: "Puzzle", fold: Fold::Tabs }

    /// Step through a plan, play the puzzle, write a plan, or see the plans side by side.
    MODE "mode": Setup Single {
        values: Values::choice::<Mode>(), default: "`watch`", label: "Mode", fold: Fold::Tabs, restarts: true,
    }

    /// Deals whatever is not given. A seed's deal never changes between releases.
    SEED "seed": Setup Single {
        values: Short("0 to 9,007,199,254,740,991"), default: "`1`",
        label: "Seed", unset: "1", hint: "Decides the deal.", fold: Fold::First, is_numeric: true,
    }

    /// Your own title for the figure.
    LABEL "label": Presentation Writing { values: Long("up to 200 characters"), label: "Title", unset: "none", fold: TELLING }

    /// Only what the character knows, or all that is hidden from them too.
    VIEW "view": Presentation Single {
        values: Values::choice::<View>(), default: "`speaker`",
        label: "The picture shows", labels: common_words::VIEWS, fold: TELLING,
    }

    /// `ask` holds each step before its inference until the reader answers or goes on.
    REASONING "reasoning": Presentation Single {
        values: Values::choice::<Reasoning>(), default: "`shown`",
        label: common_words::REASONING, labels: common_words::REASONINGS, fold: TELLING,
    }

    /// With `auto`, an element matches the page around it; the app and the iframe match the system.
    THEME "theme": Presentation Single {
        values: Values::choice::<Theme>(), default: "`auto`",
        label: "Theme", labels: &["Match the page", "Light", "Dark"], fold: TELLING,
    }

    /// In `gentle`, nobody is shot.
    TONE "tone": Presentation Single { values: Values::choice::<Tone>(), default: "`classic`", label: "Wording", fold: TELLING }

    /// How much of the player appears.
    CONTROLS "controls": Presentation Single {
        values: Values::choice::<Controls>(), default: "`full`",
        label: "Controls", labels: &["All", "Steps only", "None"], fold: PLAYING, modes: STEPPED,
    }

    /// Starts playing, unless the reader asks for reduced motion.
    AUTOPLAY "autoplay": Presentation Flag { default: "`false`", label: "Play at once", fold: PLAYING }

    /// Playing starts again after the last step.
    LOOP "loop": Presentation Flag { default: "`false`", label: "Repeat at the end", fold: PLAYING }

    /// The first step that the reader can reach.
    FROM "from": Presentation Single {
        values: Short("a step"), default: "`0`", label: "First step", unset: "0", fold: PLAYING, modes: STEPPED,
    }

    /// The last.
    TO "to": Presentation Single {
        values: Short("a step"), default: "`end`", label: "Last step", unset: "end", fold: PLAYING, modes: STEPPED,
    }

    /// Up to two decimal places.
    SPEED "speed": Presentation Single {
        values: Short("0.25 to 16"), default: "`1`",
        label: "Playing speed", unset: "1", hint: "From 0.25 to 16.", fold: PLAYING,
    }

    /// Where the figure opens. Under `reasoning=ask`, `5-question` opens step 5 on its question.
    STEP "step": Presentation Single {
        values: Short("a step"), default: "that of `from`",
        label: "Open at step", unset: "the first", fold: PLAYING, modes: STEPPED,
    }
}
