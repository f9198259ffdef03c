//! A figure as one HTML file.

use super::snippets::{escape, language_attributes};
use super::{Snippets, solved};
use crate::figure::options::{Choice, Controls, Name, Options, Theme};
use crate::figure::{Extent, drawn_ahead, scene};
use crate::puzzles::ALL;

const CLICKER: &str = include_str!("../../../static/js/clicker.js");

impl Snippets<'_> {
    /// A page with a story's steps drawn ahead, and their `styles`. The text of its `script` comes last, so that
    /// it steps while that is still arriving.
    pub fn offline_page(&self, styles: &str, script: &str) -> String {
        let script = script.replace("</script", r"<\/script").replace("<!--", r"\x3C!--");
        let scripts = format!("<script>{script}</script>\n<script>{CLICKER}</script>\n");
        self.page(styles, &self.element(&self.steps(self.options)), &scripts)
    }

    /// The same page with no script, and so with no room kept for Play, More or a touch.
    pub fn page_without_script(&self, styles: &str) -> String {
        let has_controls = self.options.choice(Name::CONTROLS) != Ok(Some(Controls::None));
        let options =
            self.options.with(Name::CONTROLS, if has_controls { "steps" } else { "none" }).with(Name::EDITABLE, "");
        self.page(styles, &format!("<div>{}</div>", self.steps(&options)), "")
    }

    /// What cannot be drawn ahead is one picture.
    fn steps(&self, options: &Options) -> String {
        drawn_ahead(&ALL.catalog, options, Extent::Ample, "s").unwrap_or_else(|| {
            let poster = self.solved.poster(options);
            scene::standalone(&poster.compose(solved::LAYOUT.width(), 0.0), &poster.alt(), self.theme() == Theme::Dark)
        })
    }

    fn theme(&self) -> Theme {
        self.options.choice(Name::THEME).ok().flatten().unwrap_or(Theme::Auto)
    }

    fn page(&self, styles: &str, figure: &str, scripts: &str) -> String {
        let scheme = if self.theme() == Theme::Auto { "light dark" } else { self.theme().word() };
        let (title, language) = (escape(&self.solved.title()), language_attributes());
        format!(
            r#"<!doctype html>
<html {language}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="{scheme}">
<meta name="darkreader-lock">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
</head>
<body class="ahead-page">
<main>
{figure}
</main>
{scripts}</body>
</html>
"#
        )
    }
}
