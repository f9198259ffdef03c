//! How a session looks: the sheet round its activity, and the notices that stand in for one.

use super::{Phase, Session};
use crate::figure::options::{Layer, Mode, Name, Reasoning, Settings, Theme};
use crate::figure::scene::{Layout, Node, Poster};
use crate::figure::widgets::{self, button, div};
use crate::figure::{Action, Contents, Host};
use crate::words::say;

impl Session {
    fn settings(&self) -> Option<&Settings> {
        match &self.phase {
            Phase::Solving(request, _) | Phase::Running(request, _) => Some(&request.settings),
            _ => None,
        }
    }

    pub fn contents(&self) -> Contents {
        let (layers, reasoning) = match self.settings() {
            Some(Settings { mode: Mode::Watch, layers, reasoning, .. }) => (layers, reasoning),
            Some(Settings { mode: Mode::Compare, .. }) => return Contents::Charts,
            _ if self.outcome().is_some() => return Contents::Game,
            _ => return Contents::PictureAndWords,
        };
        let has_answers = *reasoning == Reasoning::Ask && self.surroundings.host == Host::Any;
        if has_answers || layers.has(Layer::Caption) || layers.has(Layer::Working) {
            Contents::PictureAndWords
        } else if layers.has(Layer::Scenery) {
            Contents::Scene
        } else {
            Contents::Bare
        }
    }

    /// The theme asked for, else the page's. It holds even while other options are refused.
    pub fn theme(&self) -> Theme {
        let asked = self.options.choice(Name::THEME).ok().flatten();
        asked.filter(|&theme| theme != Theme::Auto).unwrap_or(self.surroundings.page_theme)
    }

    /// The figure's accessible name.
    pub fn title(&self) -> String {
        let _speaking = self.voice.speak();
        match &self.phase {
            Phase::Running(request, activity) => request.settings.label.clone().unwrap_or_else(|| activity.title()),
            _ => say!(figure.untitled),
        }
    }

    pub fn view(&self) -> Node {
        let _speaking = self.voice.speak();
        let is_sound = !matches!(self.phase, Phase::Refused(_));
        let (label, is_visiting) =
            (self.options.get(Name::LABEL).filter(|_| is_sound), is_sound && self.saved.visit.is_some());
        let heading = div("heading")
            .flag("hidden", label.is_none() && !is_visiting)
            .child(button("choice", &say!(figure.back), Action::Return).flag("hidden", !is_visiting))
            .child(widgets::span("title", label.unwrap_or_default()));
        let body = match &self.phase {
            Phase::Unopened => div(""),
            Phase::Refused(error) => div("notice").child(widgets::span("title", &say!(figure.cannot_draw))).child(
                Node::styled("p", "error")
                    .attr("part", "error")
                    .attr("role", "alert")
                    .text(&(self.refusal)(&self.options, error)),
            ),
            Phase::Solving(_, work) => div("notice")
                .child(widgets::span("title", &say!(figure.working)))
                .child(widgets::progress(&say!(figure.working), work.percent())),
            Phase::Running(request, activity) => {
                activity.view(&self.surroundings.showing(&request.settings, &self.saved))
            }
        };
        let announcer = div("unseen").attr("role", "status").child(widgets::span("", &self.outbox.announcement));
        let sheet = match self.settings() {
            Some(&Settings { layers, theme, .. }) => {
                // A theme that the author has chosen is not mixed with the page's colours. Against them, it needs paper.
                let is_opposite = theme == if self.surroundings.is_dark { Theme::Light } else { Theme::Dark };
                let layers = if is_opposite { layers.showing(Layer::Frame) } else { layers };
                div("sheet")
                    .attr("data-hide", &layers.hidden().join(" "))
                    .flag("data-blends", !layers.has(Layer::Frame) && theme == Theme::Auto)
            }
            None => div("sheet"),
        };
        sheet.child(heading).child(body).child(announcer)
    }

    pub fn poster(&self, layout: Layout) -> Poster {
        let _speaking = self.voice.speak();
        match &self.phase {
            Phase::Running(request, activity) => Poster {
                title: request.settings.label.clone(),
                layers: request.settings.layers,
                ..activity.poster(&self.surroundings.showing(&request.settings, &self.saved), layout)
            },
            Phase::Refused(error) => Poster { caption: error.to_string(), ..Poster::default() },
            _ => Poster { caption: say!(figure.working), ..Poster::default() },
        }
    }
}
