//! The home page.

use yew::prelude::*;

use super::lessons::prose;
use super::{FigureCard, Route, buttons, use_site};
use crate::options::{Choice, Kind, Name, Options};
use crate::scene::illustrations;
use crate::story::site::home::{self, Teaser};
use crate::story::site::lessons::lesson;
use crate::ui::icons;

#[component]
pub fn Home() -> Html {
    let share = use_site().share.reform(|_| Options::default().with(Name::Puzzle, Kind::Hats.word()));
    let link = |icon, [name, about]: [&'static str; 2], href| more(buttons::link("choice", icon, name, href), about);
    html! {
        <div class="home">
            <div class="home-cover">
                { prose::picture("lesson-picture", &illustrations::cover(), home::PICTURE.into()) }
                <div>
                    <h1 class="site-title">{ home::TITLE }</h1>
                    { prose::paragraph("home-lead", home::LEAD) }
                    <a class="primary home-start" href={Route::Lesson(Kind::Hats).file()}>{ home::START }</a>
                </div>
            </div>
            { home::TEASERS.iter().map(teaser).collect::<Html>() }
            <section class="home-more">
                <h2>{ home::MORE }</h2>
                { link(icons::SLIDERS, home::SANDBOX, Route::Sandbox.classic(Kind::Hats)) }
                { link(icons::PRINT, home::WORKSHEET, Route::Worksheet.file().into()) }
                { more(buttons::button("choice", icons::SHARE, home::SHARE[0], share), home::SHARE[1]) }
            </section>
        </div>
    }
}

fn teaser(Teaser { kind, rules, question, exhibit, invitation }: &Teaser) -> Html {
    html! {
        <section class="home-puzzle">
            <div class="home-posed">
                <h2>{ lesson(*kind).title }</h2>
                { prose::paragraph("lesson-text", rules) }
                { prose::paragraph("home-question", question) }
            </div>
            <div class="home-figure">
                { prose::paragraph("lesson-cue", exhibit.cue) }
                <FigureCard page={Route::Home} options={exhibit.options(*kind)} />
            </div>
            <a class="primary home-invitation" href={Route::Lesson(*kind).file()}>{ *invitation }</a>
        </section>
    }
}

fn more(control: Html, about: &str) -> Html {
    html! { <div>{ control }{ prose::paragraph("home-about", about) }</div> }
}
