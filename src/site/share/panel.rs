//! The panel's two questions: how to share, and how much of the figure.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::embed::{Code, EmbedWay};
use super::files::FilesWay;
use super::gif::GifWay;
use super::link::LinkWay;
use super::parts::{advice, icon, note, step_field, switch};
use super::picture::{PictureWay, is_dark};
use super::preview::Preview;
use super::{SolvedFigure, steps};
use crate::figure::options::{Choice, Layer, Layers, Name, Options, Settings, Theme};
use crate::figure::{MAX_STEPS, Playback, icons};
use crate::puzzles::ALL;
use crate::site::{Dialog, buttons};
use crate::web::drive;
use crate::words::{Word, say, word};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Link,
    Embed,
    Picture,
    Gif,
    Files,
}

const WAYS: [(Way, Word, &str); 5] = [
    (Way::Link, word!(share.link), icons::LINK),
    (Way::Embed, word!(share.embed), icons::CODE),
    (Way::Picture, word!(share.picture), icons::PICTURE),
    (Way::Gif, word!(share.gif), icons::FILM),
    (Way::Files, word!(share.files), icons::FILE),
];

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Whole,
    Moment,
    Range,
}

/// What each way of sharing is given.
#[derive(Clone, PartialEq, Properties)]
pub struct WayProps {
    pub options: Options,
    pub solved: Rc<SolvedFigure>,
    /// The controls that choose `options`, for it to place.
    pub choices: Html,
    /// The live figure, which `options` follow.
    pub preview: Html,
    /// Whether those controls hold something unreadable, so that there is nothing to hand out.
    pub blocked: bool,
}

#[derive(PartialEq, Properties)]
pub struct ShareDialogProps {
    /// The figure and its present step.
    pub options: Options,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &ShareDialogProps) -> Html {
    // The figure in the preview can be used, and what is shared follows it.
    let shared = use_state_eq(|| props.options.clone());
    let solved = use_state(|| None);
    let report = solved.setter();
    use_effect_with(shared.with(Name::STEP, ""), move |options| {
        let wanted = Rc::new(Cell::new(true));
        let still_wanted = wanted.clone();
        drive(SolvedFigure::of(options), move |solved| {
            if still_wanted.get() {
                report.set(Some(Rc::new(solved)));
            }
        });
        move || wanted.set(false)
    });
    html! {
        <Dialog title={say!(site.share_title)} on_close={&props.on_close}>
            <div class="share">
                if let Some(solved) = (*solved).clone() {
                    <Ways options={(*shared).clone()} captions={props.options.raw(Name::CAPTIONS).to_owned()} {solved} on_change={shared.setter()} />
                } else {
                    { advice(&say!(share.preparing)) }
                }
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct WaysProps {
    options: Options,
    /// The author's captions as written. They stand aside while the preview has another deal.
    captions: String,
    solved: Rc<SolvedFigure>,
    on_change: UseStateSetter<Options>,
}

#[component]
fn Ways(WaysProps { options, captions, solved, on_change }: &WaysProps) -> Html {
    let story = solved.story();
    let playback = story.as_ref().zip(Settings::read(options).ok()).map(|(story, at)| Playback::new(&**story, &at));
    let (now, (first, last)) = playback.map_or((0, (0, 0)), |playback| (playback.step(), playback.range()));
    let is_confined = story.as_ref().is_some_and(|story| last - first + 1 < story.step_count());
    let (first, last) = if last - first < MAX_STEPS || is_confined { (first, last) } else { (now, last.min(now + 10)) };

    let way = use_state(|| Way::Link);
    // These outlast a look at another way.
    let (is_alone, code) = (use_state(|| false), use_state(|| Code::Script));
    let scope = use_state(|| match () {
        () if options.get(Name::STEP).is_some() => Scope::Moment,
        () if is_confined => Scope::Range,
        () => Scope::Whole,
    });
    let typed = [use_state(|| None), use_state(|| None), use_state(|| None)];
    let [at, from, to] =
        [(0, now), (1, first), (2, last)].map(|(field, step)| (*typed[field]).clone().unwrap_or(step.to_string()));
    let theme =
        use_state(|| options.choice(Name::THEME).ok().flatten().filter(|&t| t == Theme::Dark).unwrap_or(Theme::Light));

    let steps = |step: &str, from: &str, to: &str| match &story {
        Some(story) => steps::confined(options, story.step_count() - 1, [step, from, to]),
        None => options.clone(),
    };
    let ending = story.as_ref().map(|story| advice(&say!(share.last_step, last = story.step_count() - 1)));
    let fields = |fields: Html| html! { <div class="share-steps"><div class="share-row">{ fields }</div>{ ending.clone() }</div> };
    let range = fields(
        html! { <>{ step_field(word!(share.from), &from, typed[1].setter()) }{ step_field(word!(share.to), &to, typed[2].setter()) }</> },
    );
    let (chosen, choices) = match (*way, *scope) {
        (Way::Picture, _) => {
            let is_question = typed[0].is_none() && Settings::read(options).is_ok_and(|settings| settings.at_question);
            let step = if is_question { Settings::step_text(now, true) } else { at.clone() };
            (steps(&step, "", ""), fields(step_field(word!(share.at), &at, typed[0].setter())))
        }
        (Way::Gif, _) | (_, Scope::Range) => (steps("", &from, &to), range),
        (_, Scope::Moment) => (options.clone(), html! {}),
        (_, Scope::Whole) => (steps("", "", ""), html! {}),
    };
    let is_image = matches!(*way, Way::Picture | Way::Gif);
    let chosen = if is_image { chosen.with(Name::THEME, theme.word()).with(Name::EDITABLE, "") } else { chosen };
    // A GIF's edges cannot be partly clear, so it keeps its paper.
    let layers = lacks_frame(&chosen).filter(|_| *way == Way::Gif);
    let chosen = layers
        .map_or_else(|| chosen.clone(), |it| chosen.with(Name::HIDE, &it.showing(Layer::Frame).hidden().join(",")));
    let follows_step = !is_image && *scope == Scope::Moment;
    let fault =
        story.as_ref().filter(|_| !follows_step).and_then(|story| steps::fault(&chosen, story.step_count() - 1));
    let stray_caption = story.as_ref().and_then(|story| steps::stray_caption(options, story.step_count() - 1));
    let refusal = ALL.catalog.read(options).is_err().then(|| say!(share.refused));
    // In the sandbox, where a link with settings leads, a story can always be touched.
    let offers_touch = story.is_some() && !is_image && (*way != Way::Link || *is_alone);
    let scopes =
        [(Scope::Whole, say!(share.whole)), (Scope::Moment, say!(share.moment)), (Scope::Range, say!(share.range))];
    let themes = [(Theme::Light, say!(share.light)), (Theme::Dark, say!(share.dark))];
    let choices = html! {
        <div class="share-choices">
            <div class="share-more">
                if story.is_some() && !is_image { { switch(word!(share.what), &scopes, &scope) } }
            </div>
            <div class="share-more">if story.is_some() { { choices } }</div>
            <div class="share-more">if offers_touch { { editable_button(options, on_change) } }</div>
            <div class="share-more">
                if is_image { { switch(word!(share.colours), &themes, &theme) } }
            </div>
            { note(fault.clone().or(refusal).or(stray_caption)) }
        </div>
    };

    let follow = {
        let (shared, captions, on_change) = (options.clone(), captions.clone(), on_change.clone());
        let kept: &[Name] = if follows_step { &[] } else { &[Name::STEP, Name::FROM, Name::TO] };
        move |shown: Options| {
            let own = kept.iter().chain(&[Name::AUTOPLAY, Name::THEME, Name::HIDE, Name::EDITABLE]);
            let shown = shown.with(Name::CAPTIONS, if shown.raw(Name::CAPTIONS).is_empty() { "" } else { &captions });
            on_change.set(own.fold(shown, |shown, &name| shown.with(name, shared.raw(name))));
        }
    };
    let key = [Name::FROM, Name::TO, Name::THEME, Name::EDITABLE].map(|name| chosen.raw(name)).join(" ");
    let key = key + &scopes[*scope as usize].1;
    // An iframe without paper cannot see its host's page, and takes it to be light unless told otherwise.
    let is_clear = *way == Way::Embed && *code == Code::Iframe && lacks_frame(options).is_some();
    let page_theme = match is_dark(options) {
        _ if !is_clear => Theme::Auto,
        true => Theme::Dark,
        false => Theme::Light,
    };
    let preview = html! { <><Preview {key} {page_theme} options={chosen.clone()} on_change={follow} /></> };
    let given = WayProps { options: chosen, solved: solved.clone(), choices, preview, blocked: fault.is_some() };
    let tab = |(value, name, data): (Way, Word, &'static str)| {
        let (pressed, way) = (*way == value, way.clone());
        let face = html! { <><span class="share-badge">{ icon(data) }</span><span>{ name.text() }</span></> };
        buttons::toggle("", pressed, Callback::from(move |_| way.set(value)), face)
    };
    html! {
        <>
            <div class="share-ways" role="group" aria-label={say!(share.how)}>{ for WAYS.map(tab) }</div>
            {match *way {
                Way::Link => html! { <LinkWay {given} {is_alone} /> },
                Way::Embed => html! { <EmbedWay {given} {code} /> },
                Way::Picture => html! { <PictureWay ..given /> },
                Way::Gif => html! { <GifWay ..given /> },
                Way::Files => html! { <FilesWay ..given /> },
            }}
        </>
    }
}

fn editable_button(options: &Options, on_change: &UseStateSetter<Options>) -> Html {
    let is_on = options.flag(Name::EDITABLE) == Ok(true);
    let (toggled, on_change) = (options.with(Name::EDITABLE, if is_on { "" } else { "true" }), on_change.clone());
    let face = html! { <>{ icon(if is_on { icons::TICK } else { icons::HAND }) }<span>{ say!(figure.field_editable) }</span></> };
    buttons::toggle("choice", is_on, Callback::from(move |_| on_change.set(toggled.clone())), face)
}

/// The layers, if the frame is not among them.
fn lacks_frame(options: &Options) -> Option<Layers> {
    Layers::read(options).ok().filter(|layers| !layers.has(Layer::Frame))
}
