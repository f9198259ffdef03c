//! The plan and the viewing options, which open under the controls.

use crate::figure::options::{Choice, Name, Reasoning, Settings, View};
use crate::figure::scene::{DrawnStory, Node, shapes};
use crate::figure::widgets::{button, div, menu, span};
use crate::figure::{Action, Drawer, common_words};

const SPEED_PERCENTS: [u32; 7] = [25, 50, 100, 200, 400, 800, 1600];

pub fn view(story: &dyn DrawnStory, settings: &Settings, open: Drawer) -> Node {
    match open {
        Drawer::Plan => div("drawer").child(Node::styled("p", "plan").text(&story.plan())),
        Drawer::Options => {
            let mut views = setting(common_words::VIEW);
            for &view in View::ALL {
                views.push(switch(Name::VIEW, view.word(), common_words::VIEWS[view as usize], view == settings.view));
            }
            let mut reasonings = setting(common_words::REASONING);
            for &choice in Reasoning::ALL {
                let chosen = choice == settings.reasoning;
                reasonings.push(switch(
                    Name::REASONING,
                    choice.word(),
                    common_words::REASONINGS[choice as usize],
                    chosen,
                ));
            }
            div("drawer settings").child(views).child(reasonings).child(speed(settings.speed_percent))
        }
        _ => div("drawer").flag("hidden", true),
    }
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
    let menu = menu(common_words::SPEED, &entries, &write("#", chosen), Action::Enter(Name::SPEED));
    div("setting").child(span("label", common_words::SPEED)).child(menu)
}
