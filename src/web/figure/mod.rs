//! The one figure component, which the app, the element and the iframe all use.

mod follow;
mod handle;
mod keys;
mod observers;
mod scheduler;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use follow::Follower;
pub use handle::Handle;
use observers::Observers;
use scheduler::Scheduler;

use super::{Dispatch, browser, to_html};
use crate::figure::options::{Choice, Options, Theme};
use crate::figure::scene::Layout;
use crate::figure::{Action, Contents, FigureEvent, Fit, Host, Surroundings, widgets};

#[derive(Clone, PartialEq, Properties)]
pub struct FigureProps {
    /// What the figure opens with. Any option that changes here is passed on to it.
    pub options: Options,
    /// With another handle it becomes another figure.
    pub handle: Handle,
    #[prop_or_default]
    pub on_event: Callback<FigureEvent>,
    /// Told whether it is playing, at first and whenever that changes.
    #[prop_or_default]
    pub on_play: Option<Callback<bool>>,
    /// What `theme=auto` means. `Auto` follows the system.
    #[prop_or_default]
    pub page_theme: Theme,
    /// Whether touching the picture changes the puzzle.
    #[prop_or_default]
    pub editable: bool,
    /// Whether it is in someone else's page, which may be a slide deck.
    #[prop_or_default]
    pub is_guest: bool,
    #[prop_or_default]
    pub host: Host,
}

impl FigureProps {
    pub fn new(options: Options, handle: Handle, on_event: Callback<FigureEvent>) -> Self {
        let (page_theme, host) = (Theme::Auto, Host::Any);
        Self { options, handle, on_event, on_play: None, page_theme, editable: false, is_guest: false, host }
    }
}

pub enum Message {
    Redraw,
    Act(Action, String),
    /// It has acted on a key.
    Keyed,
    Resized,
    Seen(bool),
    Frame,
    Work,
}

pub struct Figure {
    handle: Handle,
    root: NodeRef,
    send: Callback<Message>,
    dispatch: Dispatch,
    on_key: Callback<KeyboardEvent>,
    observers: Option<Observers>,
    follower: Follower,
    layout: Option<Layout>,
    fit: Fit,
    is_short: bool,
    /// The width that it was last fitted to.
    width: i32,
    /// What that was chosen for.
    contents: Contents,
    scheduler: Scheduler,
    /// Whether the focus was inside when the reader last acted, until that has been drawn.
    held_focus: bool,
    /// Whether the reader has just gone to another activity, which may begin above the screen.
    has_moved: bool,
    was_playing: Option<bool>,
}

impl Component for Figure {
    type Message = Message;
    type Properties = FigureProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let send = context.link().callback(|message| message);
        let (acted, redrawn, keyed, handle) = (send.clone(), send.clone(), send.clone(), props.handle.clone());
        let (root, is_guest) = (NodeRef::default(), props.is_guest);
        let figure = Self {
            handle: handle.clone(),
            root: root.clone(),
            send,
            dispatch: Callback::from(move |(action, typed)| acted.emit(Message::Act(action, typed))),
            on_key: Callback::from(move |event| {
                // A slide that has faded out may still hold the focus.
                if is_shown(&root) && keys::answer(&handle, &event, is_guest) {
                    keyed.emit(Message::Keyed);
                }
            }),
            observers: None,
            follower: Follower::default(),
            layout: None,
            fit: Fit::Free,
            is_short: false,
            width: 0,
            contents: Contents::default(),
            scheduler: Scheduler::default(),
            held_focus: false,
            has_moved: false,
            was_playing: None,
        };
        figure.survey(props);
        figure.handle.resume(&props.options, &figure.handle.save());
        figure.handle.connect(Some(Callback::from(move |()| redrawn.emit(Message::Redraw))));
        figure
    }

    fn changed(&mut self, context: &Context<Self>, old: &FigureProps) -> bool {
        let props = context.props();
        if props.handle != old.handle {
            self.handle.connect(None);
            *self = Self { scheduler: self.scheduler.handed_on(), ..Component::create(context) };
            return true;
        }
        let changes = old.options.changes_to(&props.options);
        if !changes.is_empty() {
            self.handle.update_quietly(&mut |session| session.change(&changes));
        }
        self.survey(props) || !changes.is_empty()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Redraw => {}
            Message::Act(action, typed) => {
                self.held_focus |= self.has_focus_inside();
                self.has_moved |= matches!(action, Action::Visit(_) | Action::Return);
                self.survey(context.props());
                self.handle.update_quietly(&mut |session| session.act(&action, &typed));
            }
            Message::Keyed => {
                self.held_focus |= self.has_focus_inside();
                self.survey(context.props());
            }
            Message::Resized => {
                let Some(root) = self.root.cast::<Element>() else { return false };
                let is_same_width = std::mem::replace(&mut self.width, root.client_width()) == self.width;
                let given_height = root.first_element_child().map_or(0, |gauge| gauge.client_height());
                self.contents = self.handle.session().contents();
                let choose = if context.props().host == Host::Any { Fit::choose } else { Fit::in_lesson };
                let (fit, layout) = choose(self.width, given_height, self.contents);
                // A phone's keyboard takes some of the height, which must not take away the field that called for it.
                if !(is_same_width && self.has_focus_on(":is(.tray input, textarea):focus")) {
                    (self.layout, self.is_short) = (Some(layout), fit.is_short(given_height));
                }
                return self.survey(context.props()) | (std::mem::replace(&mut self.fit, fit) != fit);
            }
            Message::Seen(on_screen) => {
                self.scheduler.off_screen = !on_screen;
                self.scheduler.schedule(&self.handle.session(), &self.send);
                return false;
            }
            Message::Frame => {
                let (seconds, mut changed) = (self.scheduler.take_frame(), false);
                // No observer tells when a slide's hidden part is shown, so the frames go on while time stands still.
                if is_shown(&self.root) {
                    self.handle.update_quietly(&mut |session| changed = session.tick(seconds));
                }
                self.scheduler.schedule(&self.handle.session(), &self.send);
                return changed;
            }
            Message::Work => {
                self.scheduler.take_turn();
                self.handle.update_quietly(&mut |session| session.work());
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let session = self.handle.session();
        // In a browser the first render only finds the width, and the second follows at once.
        let measuring = self.layout.is_none() && cfg!(target_arch = "wasm32");
        let sheet = if measuring { widgets::div("measuring") } else { session.view() };
        html! {
            <div
                ref={&self.root}
                class="puzzle"
                lang={session.voice().language().to_owned()}
                dir={session.voice().direction()}
                role="group"
                tabindex="0"
                aria-label={session.title()}
                data-theme={session.theme().word()}
                data-fit={self.fit.word()}
                onkeydown={&self.on_key}
            >
                <div class="gauge" />
                { to_html(&sheet, &self.dispatch) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.layout.is_none() {
            self.observers = self.root.cast::<Element>().and_then(|root| Observers::attach(&root, &self.send));
            return self.send.emit(Message::Resized);
        }
        if self.contents != self.handle.session().contents() {
            self.send.emit(Message::Resized);
        }
        self.scheduler.schedule(&self.handle.session(), &self.send);
        self.root.cast::<Element>().and_then(|root| self.follower.follow(&root));
        // The control that was used may have gone, as when it opens another mode.
        if std::mem::take(&mut self.held_focus) && !self.has_focus_inside() {
            _ = self.root.cast::<HtmlElement>().map(|root| root.focus());
        }
        if let Some(root) = self.root.cast::<Element>().filter(|_| std::mem::take(&mut self.has_moved)) {
            // Taller than the screen or not, its top is where the way back is.
            if root.get_bounding_client_rect().top() < 0.0 {
                root.scroll_into_view();
            }
        }
        let is_playing = !self.handle.status().paused;
        if let Some(on_play) = &context.props().on_play
            && self.was_playing.replace(is_playing) != Some(is_playing)
        {
            on_play.emit(is_playing);
        }
        self.send_events(context.props());
    }

    fn destroy(&mut self, context: &Context<Self>) {
        self.handle.connect(None);
        // A lesson can take a figure away before its last move has been drawn, and must still keep that move.
        if context.props().host != Host::Any {
            self.send_events(context.props());
        }
    }
}

fn is_shown(root: &NodeRef) -> bool {
    root.cast().is_some_and(|root| browser::is_shown(&root))
}

impl Figure {
    fn send_events(&self, props: &FigureProps) {
        let mut events = Vec::new();
        self.handle.update_quietly(&mut |session| events.append(&mut session.outbox.events));
        for event in events {
            props.on_event.emit(event);
        }
    }

    fn has_focus_inside(&self) -> bool {
        self.has_focus_on(":focus:not([hidden], [hidden] *)")
    }

    fn has_focus_on(&self, selector: &str) -> bool {
        self.root.cast().and_then(|root: Element| root.query_selector(selector).ok()?).is_some()
    }

    /// Tells the session about the page around it, and returns whether that had changed.
    fn survey(&self, props: &FigureProps) -> bool {
        let surroundings = Surroundings {
            layout: self.layout,
            is_short: self.is_short,
            reduced_motion: observers::matches_media("(prefers-reduced-motion: reduce)"),
            editable: props.editable,
            page_theme: props.page_theme,
            is_dark: match props.page_theme {
                Theme::Auto => observers::matches_media("(prefers-color-scheme: dark)"),
                theme => theme == Theme::Dark,
            },
            host: props.host,
        };
        let changed = self.handle.session().surroundings() != surroundings;
        if changed {
            self.handle.update_quietly(&mut |session| session.surround(surroundings));
        }
        changed
    }
}
