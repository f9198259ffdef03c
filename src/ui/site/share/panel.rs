//! The panel's two questions: how to share, and how much of the figure.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::parts::{advice, icon, note, step_field, switch};
use super::{Still, embed::EmbedWay, files::FilesWay, gif::GifWay, link::LinkWay, picture::PictureWay};
use crate::options::{Choice, Name, Options, Request, Settings, Theme};
use crate::player::{MAX_STEPS, Playback};
use crate::story::site::share as words;
use crate::ui::drive;
use crate::ui::icons;
use crate::ui::site::buttons;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Link,
    Embed,
    Picture,
    Gif,
    Files,
}

const WAYS: [(Way, &str, &str); 5] = [
    (Way::Link, words::LINK, icons::LINK),
    (Way::Embed, words::EMBED, icons::CODE),
    (Way::Picture, words::PICTURE, icons::PICTURE),
    (Way::Gif, words::GIF, icons::FILM),
    (Way::Files, words::FILES, icons::FILE),
];

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Whole,
    Moment,
    Range,
}

const SCOPES: [(Scope, &str); 3] =
    [(Scope::Whole, words::WHOLE), (Scope::Moment, words::MOMENT), (Scope::Range, words::RANGE)];

/// What each way of sharing is given.
#[derive(Clone, PartialEq, Properties)]
pub struct WayProps {
    pub options: Options,
    pub still: Rc<Still>,
    /// The controls that choose `options`, for it to place.
    pub choices: Html,
    /// Whether those controls hold something unreadable, so that there is nothing to hand out.
    pub blocked: bool,
}

#[derive(PartialEq, Properties)]
pub struct SharePanelProps {
    /// The figure and its present step.
    pub options: Options,
}

#[component]
pub fn SharePanel(props: &SharePanelProps) -> Html {
    let solved = use_state(|| None::<(Options, Rc<Still>)>);
    let report = solved.setter();
    use_effect_with(props.options.clone(), move |options| {
        let wanted = Rc::new(Cell::new(true));
        let (options, still_wanted) = (options.clone(), wanted.clone());
        drive(Still::of(&options), move |still| {
            if still_wanted.get() {
                report.set(Some((options, Rc::new(still))));
            }
        });
        move || wanted.set(false)
    });
    html! {
        <div class="share">
            if let Some((options, still)) = (*solved).clone() {
                <Ways key={options.to_query()} options={options.clone()} {still} />
            } else {
                { advice(words::PREPARING) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WaysProps {
    options: Options,
    still: Rc<Still>,
}

#[component]
fn Ways(WaysProps { options, still }: &WaysProps) -> Html {
    let show = still.show();
    let playback = show.as_ref().zip(Settings::read(options).ok()).map(|(show, at)| Playback::new(&**show, &at));
    let (now, (first, last)) = playback.map_or((0, (0, 0)), |playback| (playback.step(), playback.range()));
    let is_confined = show.as_ref().is_some_and(|show| last - first + 1 < show.step_count());
    let (first, last) = if last - first < MAX_STEPS || is_confined { (first, last) } else { (now, last.min(now + 10)) };

    let way = use_state(|| Way::Link);
    let scope = use_state(|| match () {
        () if options.get(Name::Step).is_some() => Scope::Moment,
        () if is_confined => Scope::Range,
        () => Scope::Whole,
    });
    let (at, from, to) =
        (use_state(|| now.to_string()), use_state(|| first.to_string()), use_state(|| last.to_string()));
    let theme =
        use_state(|| options.choice(Name::Theme).ok().flatten().filter(|&t| t == Theme::Dark).unwrap_or(Theme::Light));

    let steps = |step: &str, from: &str, to: &str| match show {
        Some(_) => options.with(Name::Step, step).with(Name::From, from).with(Name::To, to),
        None => options.clone(),
    };
    let ending = show.as_ref().map(|show| advice(&words::last_step(show.step_count() - 1)));
    let fields = |fields: Html| html! { <div class="share-steps"><div class="share-row">{ fields }</div>{ ending.clone() }</div> };
    let range = fields(html! { <>{ step_field(words::FROM, &from) }{ step_field(words::TO, &to) }</> });
    let (chosen, choices) = match (*way, *scope) {
        (Way::Picture, _) => (steps(&at, "", ""), fields(step_field(words::AT, &at))),
        (Way::Gif, _) | (_, Scope::Range) => (steps("", &from, &to), range),
        (_, Scope::Moment) => (options.clone(), html! {}),
        (_, Scope::Whole) => (steps("", "", ""), html! {}),
    };
    let is_image = matches!(*way, Way::Picture | Way::Gif);
    let chosen = if is_image { chosen.with(Name::Theme, theme.word()) } else { chosen };
    let fault = Settings::read(&chosen).err().filter(|_| show.is_some()).map(|error| error.to_string());
    let choices = html! {
        <div class="share-choices">
            <div class="share-more">
                if show.is_some() && !is_image { { switch(words::WHAT, &SCOPES, &scope) } }
            </div>
            <div class="share-more">if show.is_some() { { choices } }</div>
            <div class="share-more">
                if is_image { { switch(words::COLOURS, &[(Theme::Light, words::LIGHT), (Theme::Dark, words::DARK)], &theme) } }
            </div>
            { note(fault.as_deref().or(Request::read(options).is_err().then_some(words::REFUSED))) }
        </div>
    };

    let given = WayProps { options: chosen, still: still.clone(), choices, blocked: fault.is_some() };
    let tab = |(value, name, data): (Way, &str, &'static str)| {
        let (pressed, way) = (*way == value, way.clone());
        let face = html! { <><span class="share-badge">{ icon(data) }</span><span>{ name }</span></> };
        buttons::toggle("", pressed, Callback::from(move |_| way.set(value)), face)
    };
    html! {
        <>
            <div class="share-ways" role="group" aria-label={words::HOW}>{ for WAYS.map(tab) }</div>
            {match *way {
                Way::Link => html! { <LinkWay ..given /> },
                Way::Embed => html! { <EmbedWay ..given /> },
                Way::Picture => html! { <PictureWay ..given /> },
                Way::Gif => html! { <GifWay ..given /> },
                Way::Files => html! { <FilesWay ..given /> },
            }}
        </>
    }
}
