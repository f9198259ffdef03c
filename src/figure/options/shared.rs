//! The options that every puzzle has.

use super::Values::{self, Lines, Long, Short};
use super::{Choice, Controls, Fold, Layer, Mode, Reasoning, Theme, Tone, View, layers};
use crate::words::{Word, word};

pub const VIEWS: &[Word] = &[word!(figure.view_speaker), word!(figure.view_all)];
pub const REASONINGS: &[Word] =
    &[word!(figure.reasoning_shown), word!(figure.reasoning_ask), word!(figure.reasoning_hidden)];
pub const TELLING: Fold = Fold::Titled(word!(figure.fold_telling));
const PLAYING: Fold = Fold::Titled(word!(figure.fold_playing));
const STEPPED: &[Mode] = &[Mode::Watch];

crate::declare_options! {
    shared

    /// An element's name implies it. An option of the hats or the coins implies that puzzle; the others must be named.
    PUZZLE "puzzle": Setup Single {
        values: Long("a puzzle's name"), default: "implied", label: word!(figure.field_puzzle), fold: Fold::Tabs,
    }

    /// Step through a plan, play the puzzle, write a plan, or see the plans side by side.
    MODE "mode": Setup Single {
        values: Values::choice::<Mode>(), default: "`watch`", label: word!(figure.field_mode), fold: Fold::Tabs,
        restarts: true,
        labels: &[
            word!(figure.mode_watch),
            word!(figure.mode_try),
            word!(figure.mode_invent),
            word!(figure.mode_compare),
        ],
    }

    /// Deals whatever is not given. A seed's deal never changes between releases.
    SEED "seed": Setup Single {
        values: Short("0 to 9,007,199,254,740,991"), default: "`1`", label: word!(figure.field_seed),
        hint: Some(word!(figure.field_seed_hint)), fold: Fold::First, is_numeric: true,
    }

    /// Your own title for the figure.
    LABEL "label": Presentation Writing {
        values: Long("up to 200 characters"), label: word!(figure.field_label), unset: Some(word!(figure.unset_none)),
        fold: TELLING,
    }

    /// Your own captions, one a line, as in `3: text`, `2-5: text` or `end: text`. On an element, children with
    /// `data-step` set this.
    CAPTIONS "captions": Wording Writing {
        values: Lines("up to 20,000 characters"), label: word!(figure.field_captions),
        hint: Some(word!(figure.field_captions_hint)), fold: TELLING, modes: STEPPED,
    }

    /// Any of these layers are left out, and take no room. `working` is the row of quantities, `overview` the strip or
    /// line under the picture, and `frame` the border and paper. Screen readers still get the words.
    HIDE "hide": Presentation List {
        values: Values::Choice { words: Layer::WORDS, synonyms: layers::SYNONYMS }, label: word!(figure.field_hide),
        labels: &[
            word!(figure.layer_scenery), word!(figure.layer_bubbles), word!(figure.layer_overview),
            word!(figure.layer_working), word!(figure.layer_caption), word!(figure.layer_frame),
        ],
        fold: TELLING,
    }

    /// Only what the character knows, or all that is hidden from them too.
    VIEW "view": Presentation Single {
        values: Values::choice::<View>(), default: "`speaker`", label: word!(figure.field_view), labels: VIEWS,
        fold: TELLING,
    }

    /// `ask` holds each step before its inference until the reader answers or goes on.
    REASONING "reasoning": Presentation Single {
        values: Values::choice::<Reasoning>(), default: "`shown`", label: word!(figure.reasoning), labels: REASONINGS,
        fold: TELLING,
    }

    /// With `auto`, an element matches the page around it; the app and the iframe match the system.
    THEME "theme": Presentation Single {
        values: Values::choice::<Theme>(), default: "`auto`", label: word!(figure.field_theme),
        labels: &[word!(figure.theme_auto), word!(figure.theme_light), word!(figure.theme_dark)], fold: TELLING,
    }

    /// In `gentle`, a prisoner who calls wrongly stays behind. In `classic`, they are shot.
    TONE "tone": Wording Single {
        values: Values::choice::<Tone>(), default: "`gentle`", label: word!(figure.field_tone),
        labels: &[word!(figure.tone_gentle), word!(figure.tone_classic)], fold: TELLING,
    }

    /// The figure speaks it if [that language's script](languages.md) is on the page, and otherwise English. An element
    /// inherits it.
    LANG "lang": Wording Single {
        values: Short("a language tag"), default: "`en`", label: word!(figure.field_language), fold: TELLING,
        modes: &[],
    }

    /// How much of the player appears.
    CONTROLS "controls": Presentation Single {
        values: Values::choice::<Controls>(), default: "`full`", label: word!(figure.field_controls),
        labels: &[word!(figure.controls_full), word!(figure.controls_steps), word!(figure.controls_none)],
        fold: PLAYING, modes: STEPPED,
    }

    /// In `watch`, a touch on the picture [changes the deal](embedding.md#letting-readers-change-it), as in the
    /// sandbox. It needs the puzzle's full script.
    EDITABLE "editable": Presentation Flag {
        default: "`false`", label: word!(figure.field_editable), fold: PLAYING, modes: STEPPED,
    }

    /// Starts playing, unless the reader asks for reduced motion.
    AUTOPLAY "autoplay": Presentation Flag { default: "`false`", label: word!(figure.field_autoplay), fold: PLAYING }

    /// Playing starts again after the last step.
    LOOP "loop": Presentation Flag { default: "`false`", label: word!(figure.field_loop), fold: PLAYING }

    /// The first step that the reader can reach.
    FROM "from": Presentation Single {
        values: Short("a step"), default: "`0`", label: word!(figure.field_from), fold: PLAYING, modes: STEPPED,
    }

    /// The last.
    TO "to": Presentation Single {
        values: Short("a step"), default: "`end`", label: word!(figure.field_to), fold: PLAYING, modes: STEPPED,
    }

    /// Up to two decimal places.
    SPEED "speed": Presentation Single {
        values: Short("0.25 to 16"), default: "`1`", label: word!(figure.field_speed),
        hint: Some(word!(figure.field_speed_hint)), fold: PLAYING, is_decimal: true,
    }

    /// Where the figure opens. Under `reasoning=ask`, `5-question` opens step 5 on its question.
    STEP "step": Presentation Single {
        values: Short("a step"), default: "that of `from`", label: word!(figure.field_step),
        unset: Some(word!(figure.unset_step)), fold: PLAYING, modes: STEPPED,
    }
}
