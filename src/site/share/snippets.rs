//! The text that people paste into their posts.
//!
//! A snippet has no blank or indented line and is wrapped in a `div`, so that every kind of Markdown leaves it alone.

use super::{AppAddress, SolvedFigure, solved};
use crate::figure::options::Settings;
use crate::figure::options::{Mode, Name, Options};
use crate::figure::scene;
use crate::figure::words::sentences;
use crate::puzzles::ALL;
use crate::site::language;
use crate::teaching::fallback::Fallback;
use crate::words::{Voice, say};

/// The height of the link under the figure in `embed.html`.
const IFRAME_LINK: u32 = 44;
/// About what a fallback's words and link take in a phone's column.
const FALLBACK_WORDS: u32 = 190;
const LEAST_PICTURE: u32 = 60;

/// A figure to hand out.
pub struct Snippets<'a> {
    pub app: &'a AppAddress,
    pub options: &'a Options,
    pub solved: &'a SolvedFigure,
}

impl Snippets<'_> {
    pub fn script(&self) -> String {
        let scripts = script_tags(self.app, ALL.script_for(self.options).file);
        format!("<div>\n{scripts}{}\n</div>", self.element(&self.fallback()))
    }

    pub fn iframe(&self) -> String {
        iframe(&self.app.frame(self.options), &self.solved.title(), self.box_height() + IFRAME_LINK)
    }

    /// A use of [`hugo_template`].
    pub fn hugo(&self) -> String {
        let (puzzle, attributes) = (self.puzzle(), self.attributes());
        let named = if attributes.starts_with(" puzzle=") { String::new() } else { format!(r#" puzzle="{puzzle}""#) };
        ["{{< puzzle", &named, &attributes, " >}}\n", &self.fallback(), "\n{{< /puzzle >}}"].concat()
    }

    /// A figure fits any box. This one is enough on a phone, and leaves room for an editor or several charts.
    /// It is less by the room that hidden layers would take.
    fn box_height(&self) -> u32 {
        let whole: u32 = match self.options.choice(Name::MODE) {
            Ok(Some(Mode::Invent | Mode::Compare)) => 720,
            Ok(Some(Mode::Try)) => 580,
            _ => 540,
        };
        let height = |options| self.solved.poster(options).compose(solved::LAYOUT.width(), 0.0).height;
        let spared = height(&self.options.with(Name::HIDE, "")) - height(self.options);
        whole.saturating_sub(spared as u32).max(FALLBACK_WORDS + LEAST_PICTURE)
    }

    fn puzzle(&self) -> &'static str {
        ALL.puzzle_of(self.options).word
    }

    pub(super) fn element(&self, children: &str) -> String {
        let puzzle = self.puzzle();
        format!("<{puzzle}-puzzle{}>\n{children}\n</{puzzle}-puzzle>", self.attributes())
    }

    /// The element's name says which puzzle it is, so `puzzle` is here only if it is refused.
    fn attributes(&self) -> String {
        let is_needed = |name| name != Name::PUZZLE || self.options.word_index(name, &[self.puzzle()], &[]).is_err();
        let options = language::named_in(self.options);
        let pairs = options.pairs().filter(|(name, _)| is_needed(*name));
        pairs.map(|(name, value)| format!(r#" {}="{}""#, name.key(), escape(value))).collect()
    }

    /// Words that stand without the figure: the puzzle, and then the step that a story opens at.
    fn summary(&self, fallback: &Fallback, settings: Option<&Settings>) -> String {
        let caption = self.solved.poster(self.options).caption;
        let (Some(posed), Some(settings)) = (&fallback.posed, settings) else { return caption };
        match settings.mode {
            Mode::Watch if caption.starts_with(posed) => caption,
            Mode::Watch => sentences(&[posed, &caption]),
            _ => posed.clone(),
        }
    }

    /// The picture is drawn in place, so that it needs no server and costs readers no request.
    /// The figure takes the fallback's box, so nothing moves when it arrives.
    fn fallback(&self) -> String {
        let settings = ALL.catalog.read(self.options).ok().map(|request| request.settings);
        let fallback = (ALL.puzzle_of(self.options).pages.fallback)(self.options);
        let caption = self.summary(&fallback, settings.as_ref());
        let picture = fallback.picture.clone().num("height", (self.box_height() - FALLBACK_WORDS) as f32);
        let picture = scene::inline(&picture.attr("aria-label", &fallback.alt).attr("direction", "ltr"), false);
        let (title, caption) = (escape(&self.solved.title()), escape(&caption));
        let (link, open) = (escape(&self.app.link(self.options)), escape(&say!(share.open_figure)));
        // A last paragraph would share its margin with the post's next one, but only until the script arrived.
        let language = language_attributes();
        format!(
            "{picture}\n<p {language}><b>{title}</b><br />{caption}</p>\n<div {language}><a href=\"{link}\">{open}</a></div>"
        )
    }
}

/// `layouts/shortcodes/puzzle.html`. Hugo drops HTML from Markdown, but not from a shortcode.
pub fn hugo_template(app: &AppAddress) -> String {
    const ELEMENT: &str = r#"{{- $tag := printf "%s-puzzle" (.Get "puzzle" | urlize) }}
{{- $attributes := "" }}
{{- range $name, $value := .Params }}
  {{- $attributes = printf `%s %s="%s"` $attributes $name ($value | string | htmlUnescape | htmlEscape) }}
{{- end }}
{{ printf "<%s%s>%s</%s>" $tag $attributes .Inner $tag | safeHTML }}
"#;
    // One template serves every figure, so it takes a script that runs a whole puzzle.
    let script = ALL.puzzles[0].scripts.last().map_or("", |script| script.file);
    script_tags(app, script) + ELEMENT
}

/// A line for the language's script, if it has one, and a line for `file`.
fn script_tags(app: &AppAddress, file: &str) -> String {
    // React runs a script that it inserts only if that is `async`.
    let tag = |file: &str| format!("<script async src=\"{}\"></script>\n", escape(&app.shared_file(file)));
    language::script().as_deref().map(tag).unwrap_or_default() + &tag(file)
}

pub(super) fn language_attributes() -> String {
    let voice = Voice::present();
    format!(r#"lang="{}" dir="{}""#, voice.language(), voice.direction())
}

/// Text that stays text in HTML, and in Markdown, MDX, Liquid, Go templates and WordPress shortcodes too.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '{' | '}' | '[' | ']' | '*' | '_' | '`' | '~' | '$' | '|' | '\\' | '\0'..' ' | '\u{2028}' | '\u{2029}' => {
                escaped.push_str(&format!("&#{};", u32::from(character)));
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

pub fn iframe(source: &str, title: &str, height: u32) -> String {
    let (source, title) = (escape(source), escape(title));
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" frameborder="0" loading="lazy"></iframe>"#
    )
}
