//! A story's steps drawn ahead, as HTML that radio buttons page through without any script.
//!
//! Each step is the live figure's own view. `static/ahead` shows the one whose radio button is checked, and
//! `static/js/element/ahead.js` hands that step to the live figure.

mod repeats;
mod steps;

use super::options::{Choice, Controls, Mode, Options, Reasoning, Settings, Theme};
use super::scene::{Element, Layout, Node, html};
use super::widgets::{div, span};
use super::{Action, Catalog, Command, Fit, Platform, Playback, Saved, Session, Surroundings};
use crate::words::say;
pub use steps::Extent;
use steps::steps_to_draw;

/// It can be read on a phone, and still fills much of a wide box.
const LAYOUT: Layout = Layout::Medium;

/// Games and questions need a script to hear the reader's answers.
pub fn can_be_drawn_ahead(settings: &Settings) -> bool {
    settings.mode == Mode::Watch && settings.reasoning != Reasoning::Ask
}

/// A figure that fills its box. `name` must be unique in its page.
pub fn drawn_ahead(catalog: &'static Catalog, options: &Options, extent: Extent, name: &str) -> Option<String> {
    let settings = Settings::read(options).ok().filter(can_be_drawn_ahead)?;
    let mut session = Session::new(catalog, Platform::PLAIN, Saved::default());
    // Its page has the theme that it asks for.
    let is_dark = settings.theme == Theme::Dark;
    session.surround(Surroundings { layout: Some(LAYOUT), reduced_motion: true, is_dark, ..Surroundings::default() });
    session.open(options.clone());
    let story = session.activity()?.story()?;
    let playback = Playback::new(&*story, &settings);
    let steps = match settings.controls {
        Controls::None => vec![playback.step()],
        _ => steps_to_draw(&*story, &playback, extent),
    };

    let _speaking = session.voice().clone().speak();
    let id = |place: usize| steps.get(place).map(|step| [name, "-", &step.to_string()].concat());
    let mut figure = div("puzzle ahead")
        .attr("lang", session.voice().language())
        .attr("dir", &session.voice().direction())
        .fixed("role", "group")
        .attr("aria-label", &session.title())
        .fixed("data-theme", session.theme().word())
        .fixed("data-fit", Fit::Stacked.word()?);
    for (place, &step) in steps.iter().enumerate() {
        session.command(Command::Go(step));
        let radio = Node::new("input")
            .fixed("type", "radio")
            .fixed("dir", "ltr")
            .attr("name", name)
            .attr("id", &id(place)?)
            .attr("value", &step.to_string())
            .attr("aria-label", &[story.counter(step), session.poster(LAYOUT).caption].join(": "))
            .flag("checked", step == playback.step());
        let before = place.checked_sub(1);
        let mut sheet =
            without_script(&session.view(), &Neighbours { previous: before.and_then(id), next: id(place + 1) });
        let count = before.map_or(0, |before| step - steps[before] - 1);
        if count > 0 {
            sheet.push(span("left-out", &say!(figure.steps_left_out, count)));
        }
        figure = figure.child(radio).child(sheet);
    }
    Some(html(&repeats::drawn_once(&figure, name)))
}

/// The ids of the radio buttons before and after a step's own.
struct Neighbours {
    previous: Option<String>,
    next: Option<String>,
}

/// Previous and Next become labels. Any other control keeps its room, so that nothing moves when the figure runs.
fn without_script(node: &Node, neighbours: &Neighbours) -> Node {
    let Element { tag, children, action, .. } = node.element();
    let class = node.value_of("class").unwrap_or_default();
    let mut copy = match (action, *tag) {
        (None, "svg") => return node.clone(),
        (None, _) => node.emptied().without("part"),
        (Some(Action::Playback(command @ (Command::Previous | Command::Next))), _) => {
            let target = if *command == Command::Next { &neighbours.next } else { &neighbours.previous };
            let label = Node::new("label").attr("class", class).state("aria-hidden", true);
            match target {
                Some(id) => label.attr("for", id),
                None => label.state("aria-disabled", true),
            }
        }
        (Some(_), _) => Node::new("span").attr("class", &[class, " untold"].concat()),
    };
    let is_shown = |child: &&Node| child.value_of("hidden").is_none() && child.value_of("role") != Some("status");
    for child in children.iter().filter(is_shown) {
        copy.push(without_script(child, neighbours));
    }
    copy
}
