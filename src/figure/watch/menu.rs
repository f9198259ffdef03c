//! The rare controls, the plan and the transcript. They open over the words, so the figure keeps its size.

use crate::figure::options::{Choice, Name, Reasoning, Settings, View, shared};
use crate::figure::scene::{DrawnStory, Node, shapes};
use crate::figure::widgets::{button, div, icon_button, menu, span};
use crate::figure::{Action, Command, Drawer, Showing, icons};
use crate::words::say;

const SPEED_PERCENTS: [u32; 7] = [25, 50, 100, 200, 400, 800, 1600];

pub fn view(story: &dyn DrawnStory, showing: &Showing, open: Drawer, transcript: Node) -> Node {
    let (mut tabs, menu) = (div("tabs"), div("more-menu").flag("hidden", open == Drawer::Closed));
    let drawer = match open {
        Drawer::Closed => return menu.child(transcript),
        Drawer::Plan => div("drawer").child(Node::styled("p", "plan").text(&story.plan())),
        Drawer::Transcript => transcript,
        _ => options(showing),
    };
    for (name, drawer) in [
        (&say!(figure.options), Drawer::Options),
        (&say!(figure.plan), Drawer::Plan),
        (&say!(figure.transcript), Drawer::Transcript),
    ] {
        tabs.push(button("quiet", name, Action::Toggle(drawer)).state("aria-expanded", open == drawer));
    }
    menu.child(tabs).child(drawer)
}

fn options(&Showing { settings, is_changed, .. }: &Showing) -> Node {
    let go = |name: &str, data, step| icon_button("choice play", name, data, Action::Playback(Command::Go(step)));
    let jumps = div("setting")
        .child(go(&say!(figure.go_to_start), icons::START, 0))
        .child(go(&say!(figure.go_to_end), icons::END, Settings::END))
        .child(button("choice", &say!(figure.shuffle), Action::NewDeal))
        .child(button("choice", &say!(figure.put_back), Action::PutBack).flag("hidden", !is_changed));
    let mut views = setting(&say!(figure.view));
    for &view in View::ALL {
        views.push(switch(Name::VIEW, view.word(), &shared::VIEWS[view as usize].text(), view == settings.view));
    }
    let mut reasonings = setting(&say!(figure.reasoning));
    for &choice in Reasoning::ALL {
        let (label, chosen) = (shared::REASONINGS[choice as usize].text(), choice == settings.reasoning);
        reasonings.push(switch(Name::REASONING, choice.word(), &label, chosen));
    }
    div("drawer settings").child(jumps).child(speed(settings.speed_percent)).child(reasonings).child(views)
}

fn setting(name: &str) -> Node {
    div("setting").attr("role", "group").attr("aria-label", name).child(span("label", name))
}

fn switch(name: Name, value: &str, text: &str, chosen: bool) -> Node {
    button("choice", text, Action::Change(vec![(name, value.into())])).state("aria-pressed", chosen)
}

fn speed(chosen: u32) -> Node {
    let mut percents = SPEED_PERCENTS.to_vec();
    if let Err(index) = percents.binary_search(&chosen) {
        percents.insert(index, chosen);
    }
    let write = |template, percent: u32| shapes::numbers(template, &[percent as f32 / 100.0]);
    let entries: Vec<_> = percents.into_iter().map(|percent| (write("#", percent), write("#×", percent))).collect();
    let menu = menu(&say!(figure.speed), &entries, &write("#", chosen), Action::Enter(Name::SPEED));
    div("setting").child(menu)
}
