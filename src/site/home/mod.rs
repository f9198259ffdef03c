//! The home page, which poses the puzzles and answers none.

mod map;

use yew::prelude::*;

use super::route::sandbox_of;
use super::{Route, buttons, prose};
use crate::figure::icons;
use crate::figure::options::Tone;
use crate::puzzles::LISTINGS;
use crate::teaching::Listing;
use crate::words::say;
use map::Map;

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    pub tone: Tone,
}

#[component]
pub fn Home(&HomeProps { tone }: &HomeProps) -> Html {
    let solution = |puzzle: &Listing| {
        buttons::link("choice", icons::BULB, &puzzle.name.text(), Route::Solution(puzzle.word).in_tone(tone))
    };
    let more = |icon, text: String, about: String, href| {
        html! { <div>{ buttons::link("choice", icon, &text, href) }{ prose::paragraph("home-about", &about) }</div> }
    };
    let sandbox = sandbox_of(LISTINGS[0].word, tone);
    html! {
        <div class="home">
            <Map {tone} />
            <section class="home-solutions">
                <h2>{ say!(home.solutions) }</h2>
                { LISTINGS.iter().filter(|puzzle| puzzle.has_solution).map(solution).collect::<Html>() }
            </section>
            <section class="home-more">
                <h2>{ say!(home.more) }</h2>
                { more(icons::SLIDERS, say!(home.sandbox), say!(home.sandbox_about), sandbox) }
                { more(icons::PRESENT, say!(home.teachers), say!(home.teachers_about), Route::Teachers.in_tone(tone)) }
            </section>
        </div>
    }
}
