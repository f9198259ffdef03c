//! The text that people paste into their posts, and the page that works offline.
//!
//! A snippet has no blank or indented line and is wrapped in a `div`, so that every kind of Markdown leaves it alone.

use super::{Home, Still, room, still};
use crate::options::{Choice, Kind, Mode, Name, Options, Puzzle, Request, Theme};
use crate::scene::{self, vignette};
use crate::story::Story;
use crate::story::coins::terms;
use crate::story::hats::HatsStory;
use crate::story::site::share as words;

pub const SCRIPT_FILE: &str = "hats-and-coins.js";

/// A figure to hand out.
pub struct Snippets<'a> {
    pub home: &'a Home,
    pub options: &'a Options,
    pub still: &'a Still,
}

impl Snippets<'_> {
    pub fn script(&self) -> String {
        format!("<div>\n{}\n{}\n</div>", script_tag(self.home), self.element(&self.fallback()))
    }

    pub fn iframe(&self, height: i32) -> String {
        let (source, title) = (escape(&self.home.page("embed.html", self.options)), escape(&self.still.title()));
        let size = format!(r#"width="100%" height="{height}" frameborder="0""#);
        format!(r#"<iframe src="{source}" title="{title}" {size} loading="lazy"></iframe>"#)
    }

    /// A use of [`hugo_template`].
    pub fn hugo(&self) -> String {
        let (kind, attributes) = (self.kind().word(), self.attributes());
        let named = if attributes.starts_with(" puzzle=") { String::new() } else { format!(r#" puzzle="{kind}""#) };
        ["{{< puzzle", &named, &attributes, " >}}\n", &self.fallback(), "\n{{< /puzzle >}}"].concat()
    }

    /// A whole page with the text of the script inside it.
    pub fn offline_page(&self, script: &str) -> String {
        let theme = self.options.choice(Name::Theme).ok().flatten().unwrap_or(Theme::Auto);
        let scheme = if theme == Theme::Auto { "light dark" } else { theme.word() };
        let poster = self.still.poster(self.options);
        let picture =
            scene::standalone(&poster.compose(still::LAYOUT.width(), 0.0), &poster.alt(), theme == Theme::Dark);
        let (title, figure) = (escape(&self.still.title()), self.element(&picture));
        let script = script.replace("</script", r"<\/script").replace("<!--", r"\x3C!--");
        format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="{scheme}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>main {{ max-width: max(720px, 110vh); margin: 3vh auto }} svg {{ max-width: 100%; height: auto }}</style>
</head>
<body>
<main>
{figure}
</main>
<script>{script}</script>
</body>
</html>
"#
        )
    }

    fn kind(&self) -> Kind {
        let named = || self.options.choice(Name::Puzzle).ok().flatten();
        self.options.kind().ok().or_else(named).unwrap_or(Kind::Hats)
    }

    fn element(&self, children: &str) -> String {
        let kind = self.kind().word();
        format!("<{kind}-puzzle{}>\n{children}\n</{kind}-puzzle>", self.attributes())
    }

    /// The element's name says which puzzle it is, so `puzzle` is here only if it is refused.
    fn attributes(&self) -> String {
        let is_needed = |name| name != Name::Puzzle || self.options.choice::<Kind>(name).is_err();
        let pairs = self.options.pairs().filter(|(name, _)| is_needed(*name));
        pairs.map(|(name, value)| format!(r#" {}="{}""#, name.key(), escape(value))).collect()
    }

    /// Words that stand without the figure: the puzzle, and then the step that a story opens at.
    fn summary(&self, request: Option<&Request>) -> String {
        let caption = self.still.poster(self.options).caption;
        let Some(Request { puzzle, settings }) = request else { return caption };
        let posed = match puzzle {
            Puzzle::Hats(hats) => HatsStory::new(hats, settings.tone).passage(0).facts,
            Puzzle::Coins(coins) => terms::rules(coins),
        };
        match settings.mode {
            Mode::Watch if caption.starts_with(&posed) => caption,
            Mode::Watch => [posed, caption].join(" "),
            _ => posed,
        }
    }

    /// The picture is drawn in place, so that it needs no server and costs readers no request.
    fn fallback(&self) -> String {
        let request = Request::read(self.options).ok();
        let picture = match request.as_ref().map(|request| &request.puzzle) {
            Some(Puzzle::Hats(puzzle)) => vignette::hats(&puzzle.colors, puzzle.setup.prisoners()),
            _ if self.kind() == Kind::Coins => vignette::coins(),
            _ => vignette::hats(&[], 1),
        };
        let caption = self.summary(request.as_ref());
        let picture = picture.num("height", room::picture_height(request.as_ref(), &caption));
        let picture = scene::inline(&picture.attr("aria-label", words::vignette(self.kind())), false);
        let (title, caption) = (escape(&self.still.title()), escape(&caption));
        let (link, open) = (escape(&self.home.link(self.options)), words::OPEN_FIGURE);
        // A last paragraph would share its margin with the post's next one, but only until the script arrived.
        format!("{picture}\n<p><b>{title}</b><br />{caption}</p>\n<div><a href=\"{link}\">{open}</a></div>")
    }
}

/// `layouts/shortcodes/puzzle.html`. Hugo drops HTML from Markdown, but not from a shortcode.
pub fn hugo_template(home: &Home) -> String {
    const ELEMENT: &str = r#"{{- $tag := printf "%s-puzzle" (.Get "puzzle" | urlize) }}
{{- $attributes := "" }}
{{- range $name, $value := .Params }}
  {{- $attributes = printf `%s %s="%s"` $attributes $name ($value | string | htmlUnescape | htmlEscape) }}
{{- end }}
{{ printf "<%s%s>%s</%s>" $tag $attributes .Inner $tag | safeHTML }}
"#;
    [&script_tag(home), "\n", ELEMENT].concat()
}

fn script_tag(home: &Home) -> String {
    format!(r#"<script defer src="{}"></script>"#, escape(&home.file(SCRIPT_FILE)))
}

/// Text that stays text in HTML, and in Markdown, MDX, Liquid, Go templates and WordPress shortcodes too.
fn escape(text: &str) -> String {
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
