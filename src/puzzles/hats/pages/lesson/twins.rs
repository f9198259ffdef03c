//! Two lines that No. 1 cannot tell apart.

use crate::figure::options::Choice;
use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::figure::words;
use crate::puzzles::hats::options::Color;
use crate::puzzles::hats::pages::pictures;
use crate::teaching::lesson::prose;
use crate::words::say;

const AHEAD: [Color; 3] = [Color::Blue, Color::Red, Color::Blue];

/// Both lines, after No. 1 has called the colour with the `chosen` number in each.
pub fn draw(chosen: Option<usize>) -> Node {
    let call = chosen.map(|number| Color::ALL[number]);
    div("lesson-twins").child(line(Color::Red, call)).child(line(Color::Blue, call))
}

fn line(own: Color, call: Option<Color>) -> Node {
    let seen = say!(hats_lesson.twins_line, ahead = words::and(&AHEAD.map(Color::name)));
    let verdict = call.map(|call| match call == own {
        true => say!(hats_lesson.twins_right, color = own.name()),
        false => say!(hats_lesson.twins_wrong, color = own.name()),
    });
    let picture = pictures::first_call(&[&[own], &AHEAD[..]].concat(), call);
    prose::picture(&picture, &words::sentences(&[&seen, &verdict.unwrap_or_default()]))
}
