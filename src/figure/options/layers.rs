//! `hide`: the layers that an author leaves out.

use super::{Choice, Name, OptionError, Options, choice, typed};

choice!(
    /// A part of a figure that can be left out.
    Layer { Scenery "scenery", Bubbles "bubbles", Overview "overview", Working "working", Caption "caption", Frame "frame" }
);

/// Other names for them.
pub const SYNONYMS: &[(&str, &str)] =
    &[("bubble", "bubbles"), ("captions", "caption"), ("background", "scenery"), ("border", "frame")];

/// Which layers are shown. The default is all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    hidden: u8,
}

impl Layers {
    pub fn read(options: &Options) -> Result<Self, OptionError> {
        let mut layers = Self::default();
        for item in typed::prose_items(options.get(Name::HIDE).unwrap_or_default()) {
            match typed::word_index(item, Layer::WORDS, SYNONYMS) {
                Some(index) => layers.hidden |= 1 << index,
                None if item.eq_ignore_ascii_case("none") => {}
                None => return Err(options.refuse_all_but(Name::HIDE, Layer::WORDS)),
            }
        }
        Ok(layers)
    }

    pub fn has(self, layer: Layer) -> bool {
        self.hidden & (1 << layer as u8) == 0
    }

    #[must_use]
    pub fn toggled(self, layer: Layer) -> Self {
        Self { hidden: self.hidden ^ (1 << layer as u8) }
    }

    #[must_use]
    pub fn showing(self, layer: Layer) -> Self {
        Self { hidden: self.hidden & !(1 << layer as u8) }
    }

    /// The words of those that are left out.
    pub fn hidden(self) -> Vec<&'static str> {
        Layer::ALL.iter().filter(|&&layer| !self.has(layer)).map(|layer| layer.word()).collect()
    }
}
