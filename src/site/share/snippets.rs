//! The text that people paste into their posts.
//!
//! A snippet has no blank or indented line and is wrapped in a `div`, so that every kind of Markdown leaves it alone.

use super::room::Room;
use super::{AppAddress, SolvedFigure};
use crate::figure::options::{Mode, Name, Options};
use crate::figure::scene;
use crate::figure::words::sentences;
use crate::puzzles::ALL;
use crate::site::language;
use crate::teaching::fallback::Fallback;
use crate::words::writing::is_wide;
use crate::words::{Voice, say};

/// A longer word than this might not fit a phone's column.
const LONGEST_WORD: usize = 20;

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
        iframe(&self.app.frame(self.options), &self.solved.title(), self.room().iframe())
    }

    /// A use of [`hugo_template`].
    pub fn hugo(&self) -> String {
        let (puzzle, attributes) = (self.puzzle(), self.attributes());
        let named = if attributes.starts_with(" puzzle=") { String::new() } else { format!(r#" puzzle="{puzzle}""#) };
        ["{{< puzzle", &named, &attributes, " >}}\n", &self.fallback(), "\n{{< /puzzle >}}"].concat()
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

    fn own_fallback(&self) -> Fallback {
        (ALL.puzzle_of(self.options).pages.fallback)(self.options)
    }

    /// Words that stand without the figure: the puzzle, and then the step that a story opens at.
    fn summary(&self, fallback: &Fallback) -> String {
        let settings = ALL.catalog.read(self.options).ok().map(|request| request.settings);
        let caption = self.solved.poster(self.options).caption;
        let (Some(posed), Some(settings)) = (&fallback.posed, settings) else { return caption };
        match settings.mode {
            Mode::Watch if caption.starts_with(posed) => caption,
            Mode::Watch => sentences(&[posed, &caption]),
            _ => posed.clone(),
        }
    }

    /// The title and the words under the fallback's picture.
    pub fn fallback_words(&self) -> [String; 2] {
        [self.solved.title(), self.summary(&self.own_fallback())]
    }

    pub fn room(&self) -> Room {
        Room::of(self.options, self.solved)
    }

    /// The picture is drawn in place, so that it needs no server and costs readers no request.
    fn fallback(&self) -> String {
        let fallback = self.own_fallback();
        let (room, title, words) = (self.room(), self.solved.title(), self.summary(&fallback));
        let alt = if room.has_words { fallback.alt } else { sentences(&[&fallback.alt, &words]) };
        let (height, alt, shapes) =
            (room.fallback_picture(), escape(&alt), scene::inline(&fallback.picture.attr("role", "none"), false));
        // With a view box of its own it would have a shape, and `svg { height: auto }` would make it as high as that.
        let picture = format!(
            r#"<svg width="100%" height="{height}" role="img" aria-label="{alt}" direction="ltr">{shapes}</svg>"#
        );
        // An element takes the box of a fallback that starts with its picture.
        let picture = if room.is_drawing { ["<div>", &picture, "</div>"].concat() } else { picture };
        let (link, open) = (escape(&self.app.link(self.options)), escape(&say!(share.open_figure)));
        let (language, title, words) = (language_attributes(), breakable(&title), breakable(&words));
        let words =
            if room.has_words { format!("<p {language}><b>{title}</b><br />{words}</p>\n") } else { String::new() };
        // A last paragraph would share its margin with the post's next one, but only until the script arrived.
        format!("{picture}\n{words}<div {language}><a href=\"{link}\">{open}</a></div>")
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

/// [`escape`]d text whose long words can wrap, in a page whose styles are not ours.
fn breakable(text: &str) -> String {
    let (mut markup, mut length) = (String::new(), 0);
    for character in text.chars() {
        length = if character == ' ' || is_wide(character) { 0 } else { length + 1 };
        if length > LONGEST_WORD {
            (markup, length) = (markup + "<wbr />", 1);
        }
        markup += &escape(character.encode_utf8(&mut [0; 4]));
    }
    markup
}

pub fn iframe(source: &str, title: &str, height: u32) -> String {
    let (source, title) = (escape(source), escape(title));
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" frameborder="0" loading="lazy"></iframe>"#
    )
}
