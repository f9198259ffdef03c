//! What the sheets ask, and their key.

use crate::figure::Story;
use crate::figure::options::{Layer, Layers};
use crate::figure::scene::{Layout, Node};
use crate::figure::widgets::{div, span};
use crate::figure::words::{and, sentences};
use crate::puzzles::silence::SilencePuzzle;
use crate::puzzles::silence::scene::{Instant, lone_card};
use crate::puzzles::silence::story::{SilenceStory, who};
use crate::solver::silence::{Deal, People};
use crate::solver::{Dice, Purpose};
use crate::teaching::worksheet::{Question, picture};
use crate::words::say;

/// A page has room to follow this many turns.
const MOST_TURNS: usize = 5;

/// Follow the answers on the cards, and then be one of the people under other hats, which `salt` deals.
pub fn practice(story: &SilenceStory, puzzle: &SilencePuzzle, salt: u64) -> Vec<Question> {
    let mut questions: Vec<Question> =
        (1..=story.run.turns.len().min(MOST_TURNS)).map(|step| turn(story, step)).collect();
    let first = &mut questions[0];
    first.prompt = sentences(&[&say!(silence_worksheet.real_hats), &first.prompt]);
    first.picture = Some(div("").child(people(story, 0, story.rules.everyone())).child(cards(story)));
    if story.run.turns.len() <= MOST_TURNS {
        questions.push(Question::new(say!(silence_worksheet.who_never), 1, story.ending().outcome));
    }
    let others =
        story.run.deals.iter().filter(|&&deal| deal != story.deal).flat_map(|&deal| puzzle.setup.with_deal(deal));
    let (hard, easy): (Vec<_>, Vec<_>) =
        others.map(|setup| SilenceStory::new(&SilencePuzzle { setup, ..*puzzle })).partition(needs_listening);
    let others = if hard.is_empty() { easy } else { hard };
    if let Some(other) = others.get(Dice::new(salt, Purpose::Trial).roll(others.len() as u32) as usize) {
        let riddle = riddle(other);
        questions.push(Question { prompt: sentences(&[&say!(silence_worksheet.new_hats), &riddle.prompt]), ..riddle });
    }
    questions
}

/// Whether the viewer comes to know, but could not have by looking alone.
fn needs_listening(story: &SilenceStory) -> bool {
    let is_rival = |&deal: &Deal| story.fits(deal, story.viewer) && (deal ^ story.deal).has(story.viewer);
    story.run.first_knower().is_some() && story.run.deals.iter().any(is_rival)
}

/// List the ways, find those in which the first answer is a colour, and use them.
pub fn discovery(story: &SilenceStory) -> Vec<Question> {
    let (deals, first) = (&story.run.deals, &story.run.turns[0]);
    let ways = |deals: &[Deal]| {
        let spelt: Vec<String> = deals.iter().map(|&deal| story.spelt(deal, story.rules.everyone())).collect();
        say!(silence_worksheet.ways, count = deals.len(), ways = spelt.join("; "))
    };
    let telling: Vec<Deal> = deals.iter().copied().filter(|&deal| !first.would_know(deal).is_empty()).collect();
    let at_once = match story.speaker_at(1) {
        Some(_) => say!(silence_worksheet.first_knows),
        None => say!(silence_worksheet.anyone_knows),
    };
    vec![
        Question::new(say!(silence_worksheet.list), 4, ways(deals)),
        Question::new(at_once, 2, ways(&telling)),
        riddle(story),
        Question::new(say!(silence_worksheet.explain), 2, say!(silence_worksheet.explain_answer)),
    ]
}

fn turn(story: &SilenceStory, step: usize) -> Question {
    let turn = &story.run.turns[step - 1];
    let prompt = match story.speaker_at(step) {
        Some(_) if turn.round == 1 => say!(silence_worksheet.turn, who = who(turn.asked)),
        Some(_) => sentences(&[
            &say!(silence_worksheet.in_round, round = turn.round),
            &say!(silence_worksheet.turn, who = who(turn.asked)),
        ]),
        None => sentences(&[&say!(silence_worksheet.in_round, round = turn.round), &say!(silence_worksheet.round)]),
    };
    let dropped = story.run.deals.iter().enumerate().filter(|it| story.run.dropped_at(*it.1) == Some(step - 1));
    let letters: Vec<String> = dropped.map(|it| letter(it.0)).collect();
    let crossed = say!(silence_worksheet.crossed, count = letters.len(), cards = and(&letters));
    Question::new(prompt, 1, sentences(&[&story.passage(step).brief, &crossed]))
}

/// The viewer's last turn, through their eyes. Nobody has known before it.
fn riddle(story: &SilenceStory) -> Question {
    let step = (1..=story.run.turns.len()).rfind(|&step| story.is_viewers(step)).unwrap_or(1);
    let (passage, round) = (story.passage(step), story.run.turns[step - 1].round);
    let heard = if step > 1 { say!(silence.game_heard) } else { String::new() };
    let round = if round > 1 { say!(silence_worksheet.in_round, round) } else { String::new() };
    let prompt = sentences(&[&round, &heard, &passage.facts, &passage.question, &say!(silence_worksheet.why)]);
    let fitting =
        story.run.deals.iter().filter(|&&deal| story.fits(deal, story.viewer) && story.run.is_left(deal, step - 1));
    let ways = fitting.map(|&deal| story.spelt(deal, story.rules.everyone())).collect::<Vec<_>>().join("; ");
    let answer = say!(silence_worksheet.riddle_answer, answer = passage.choices.answers[passage.choices.right], ways);
    Question { picture: Some(people(story, step, story.known_after(0))), ..Question::new(prompt, 2, answer) }
}

/// The people, just before the answers of a step.
fn people(story: &SilenceStory, step: usize, shown: People) -> Node {
    let instant = Instant { layers: Layers::default().toggled(Layer::Scenery), shown, ..Instant::of(story, step, 0.0) };
    let description = say!(silence.picture, hats = story.spelt(story.deal, shown));
    picture("paper-company", &description).child(instant.people(Layout::Narrow.width()).svg())
}

fn cards(story: &SilenceStory) -> Node {
    let card = |(index, &deal): (usize, &Deal)| {
        let description = [letter(index), story.spelt(deal, story.rules.everyone())].join(": ");
        picture("", &description).child(lone_card(story, deal).svg()).child(span("", &letter(index)))
    };
    story.run.deals.iter().enumerate().map(card).fold(div("paper-deals"), Node::child)
}

fn letter(index: usize) -> String {
    char::from(b'A' + index as u8).into()
}
