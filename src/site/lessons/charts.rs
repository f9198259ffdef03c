//! Paging through a comparison that is taller than its box, since a clicker cannot scroll.

use wasm_bindgen::JsCast;

use crate::site::dom::{self, PageElement};

/// Allows for a box whose height is not a whole number of pixels.
const SLACK: f64 = 2.0;

/// Brings the next chart that is not wholly in sight to the top. Returns whether there was one.
pub fn forward() -> bool {
    turn(|charts, frame| charts.into_iter().find(|chart| chart.bounds().bottom() > frame.bounds().bottom() + SLACK))
}

pub fn backward() -> bool {
    turn(|charts, frame| charts.into_iter().rfind(|chart| chart.bounds().top() < frame.bounds().top() - SLACK))
}

fn turn(choose: fn(Vec<PageElement>, &PageElement) -> Option<PageElement>) -> bool {
    let Some(frame) = dom::find(".beat .compare > .pictures") else { return false };
    let next = |chart: &PageElement| chart.next_element_sibling().map(JsCast::unchecked_into);
    let charts = std::iter::successors(dom::find(".beat .compare-chart"), next).collect();
    let before = frame.scroll_top();
    if let Some(chart) = choose(charts, &frame) {
        frame.set_scroll_top(before + (chart.bounds().top() - frame.bounds().top()).round() as i32);
    }
    frame.scroll_top() != before
}
