//! How much height a figure is given in someone else's page.

use super::SolvedFigure;
use crate::figure::Moment;
use crate::figure::options::{Controls, Layer, Layers, Mode, Options, Reasoning, Settings};
use crate::figure::scene::{DrawnStory, Frame, Layout};

/// A story with all its layers fits this on a phone.
const STORY: u32 = 540;
const CONTROLS: u32 = 55;
/// A row of quantities, of answers, or a title.
const ROW: u32 = 48;
const LEAST_CAPTION: u32 = 100;
const PHONE_COLUMN: f32 = 358.0;

/// About what a fallback's words and link take in a phone's column, and its link alone.
const FALLBACK_WORDS: u32 = 190;
const FALLBACK_LINK: u32 = 28;
const LEAST_PICTURE: u32 = 60;

/// The height of the link under the figure in `embed.html`, and the least frame that `embed.css` shows it in.
const IFRAME_LINK: u32 = 44;
const IFRAME_WITH_LINK: u32 = 480;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// A figure fits any box. This one is enough on a phone, and leaves room for an editor or several charts.
    pub height: u32,
    /// Whether it is a story without its paper or its words, in which spare room would show. Where it can, it then
    /// takes the height that it needs, rather than the box.
    pub is_drawing: bool,
    pub has_words: bool,
    has_frame: bool,
}

impl Room {
    pub fn of(options: &Options, solved: &SolvedFigure) -> Self {
        let boxed = |height, has_frame| Self { height, is_drawing: false, has_words: true, has_frame };
        let Ok(settings) = Settings::read(options) else { return boxed(STORY, true) };
        let (has_words, has_frame) = (settings.layers.has(Layer::Caption), settings.layers.has(Layer::Frame));
        match (solved.story(), settings.mode) {
            (Some(story), _) => {
                let height = story_height(&*story, &settings);
                Self { height, is_drawing: !(has_words && has_frame), has_words, has_frame }
            }
            (_, Mode::Watch) => boxed(STORY, has_frame),
            (_, Mode::Try) => boxed(580, has_frame),
            _ => boxed(720, has_frame),
        }
    }

    /// The height of the fallback's picture, which leaves the rest to its words.
    pub fn fallback_picture(self) -> u32 {
        self.height.saturating_sub(if self.has_words { FALLBACK_WORDS } else { FALLBACK_LINK }).max(LEAST_PICTURE)
    }

    pub fn iframe(self) -> u32 {
        let with_link = self.height + IFRAME_LINK;
        if self.has_frame && with_link >= IFRAME_WITH_LINK { with_link } else { self.height }
    }
}

/// The sum of the parts that are shown.
fn story_height(story: &dyn DrawnStory, settings: &Settings) -> u32 {
    let pictures = |layers: Layers, layout, width: f32| {
        let frame = Frame { layers, ..Frame::new(layout, Moment::complete(0)) };
        let overview = if layers.has(Layer::Overview) { story.overview(&frame).height } else { 0.0 };
        ((story.stage(&frame).height + overview) * width / layout.width()).ceil() as u32
    };
    let on_a_phone = |layers| pictures(layers, Layout::Narrow, PHONE_COLUMN);
    let layers = settings.layers;
    let (drawing, caption) = if layers.has(Layer::Caption) {
        let whole = on_a_phone(Layers::default());
        let caption = (STORY - CONTROLS - ROW).saturating_sub(whole).max(LEAST_CAPTION);
        // Where the two do not fit, the picture gives way.
        (on_a_phone(layers).min(STORY - CONTROLS - ROW - caption), caption)
    } else {
        let added_rows = u32::from(settings.label.is_some()) + u32::from(settings.reasoning == Reasoning::Ask);
        (on_a_phone(layers).max(pictures(layers, Layout::Wide, Layout::Wide.width())), added_rows * ROW)
    };
    let if_shown = |is_shown, height| if is_shown { height } else { 0 };
    drawing
        + caption
        + if_shown(settings.editable, ROW)
        + if_shown(layers.has(Layer::Working), ROW)
        + if_shown(settings.controls != Controls::None, CONTROLS)
}
