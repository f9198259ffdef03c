//! Starts a page's program, and tells `static/js/site/handover.js` when it can take the plain page's place.

use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::VChild;

/// Draws a page inside `root`.
pub fn mount_page<C: BaseComponent>(root: Element, props: C::Properties) {
    let page = VChild::<C>::new(props, None).into();
    super::mount::<Started>(root.clone(), StartedProps { root, page });
}

#[derive(PartialEq, Properties)]
struct StartedProps {
    root: Element,
    page: Html,
}

/// Yew may pause between drawing and its effects, and the page listens for nothing until those have run. This one is last.
#[component]
fn Started(StartedProps { root, page }: &StartedProps) -> Html {
    use_effect_with(root.clone(), |root| _ = root.set_attribute("data-started", ""));
    page.clone()
}
