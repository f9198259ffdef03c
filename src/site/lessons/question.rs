//! A prediction, and the reply to the learner's choice.

use yew::prelude::*;

use super::{Page, prose};
use crate::figure::scene::Node;
use crate::site::buttons;
use crate::site::drawn;
use crate::teaching::lesson::prose::stressed;
use crate::teaching::lesson::{Answer, Block, LessonAction, Place, labels};

pub fn view(page: &Page, place: Place, prompt: &str, answers: &[Answer]) -> Html {
    let gate = page.progress.parts[place.0].gates[place.1];
    let button = |(index, answer): (usize, &Answer)| {
        let chosen = gate.chosen == Some(index);
        let class = match answer.right {
            true if gate.open => "choice lesson-right",
            false if chosen => "choice lesson-wrong",
            _ => "choice",
        };
        let onclick = page.on_click(LessonAction::Choose(place, index));
        buttons::toggle(class, chosen, onclick, answer.text.into())
    };
    let told = match gate.chosen.map(|index| &answers[index]) {
        Some(answer) => reply(answer, if answer.right { labels::RIGHT } else { labels::WRONG }),
        None if gate.open => answers.iter().find(|answer| answer.right).map(given_away).unwrap_or_default(),
        None => Html::default(),
    };
    let brief = answers.iter().all(|answer| answer.text.len() <= 3);
    let class = if brief { "lesson-answers lesson-brief" } else { "lesson-answers" };
    html! {
        <fieldset class="lesson-question">
            { drawn(&stressed(Node::new("legend"), prompt)) }
            <div {class}>{ answers.iter().enumerate().map(button).collect::<Html>() }</div>
            <div role="status">{ told }</div>
        </fieldset>
    }
}

/// Every reply to a question, for a reader whose buttons do nothing.
pub fn without_script(block: &Block) -> Html {
    let (Block::Ask(_, answers), false) = (block, cfg!(target_arch = "wasm32")) else { return Html::default() };
    let right = answers.iter().filter(|answer| answer.right).map(given_away);
    let wrong = answers.iter().filter(|answer| !answer.right);
    let wrong = wrong.map(|answer| reply(answer, &labels::why_not(answer.text)));
    html! { <noscript>{ right.chain(wrong).collect::<Html>() }</noscript> }
}

fn given_away(answer: &Answer) -> Html {
    reply(answer, &labels::answer_is(answer.text))
}

fn reply(answer: &Answer, verdict: &str) -> Html {
    let class = if answer.right { "lesson-reply lesson-good" } else { "lesson-reply lesson-bad" };
    prose::paragraph(class, &["*", verdict, "* ", answer.reply].concat())
}
