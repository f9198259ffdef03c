//! The sheet that gives the plan: send a message, receive two, and judge the plan.

use super::picture;
use crate::figure::words::sentences;
use crate::puzzles::bits::options::digit;
use crate::puzzles::bits::story::{BitsStory, in_rows};
use crate::solver::bits::{Finding, Noise, Plan, readable};
use crate::teaching::worksheet::Question;
use crate::words::say;

pub fn questions(story: &BitsStory, [sent, second]: &[BitsStory; 2]) -> Vec<Question> {
    // One check bit has two uses, and a sheet has both.
    let second = match story.is_parity() && story.erased().is_none() {
        true => second.under(Noise::Erased(second.setup.noise().positions()[0])),
        false => second.clone(),
    };
    vec![sending(sent), receiving(story), receiving(&second), two_flips(story.setup.plan())]
}

pub fn sending(story: &BitsStory) -> Question {
    let sent = &story.run.sent;
    let word = if story.is_grid() { in_rows(&readable(sent)) } else { story.order.text(sent) };
    Question { picture: Some(picture::unsent(story)), ..Question::new(say!(bits_worksheet.send), 0, word) }
}

fn receiving(story: &BitsStory) -> Question {
    let prompt = match story.erased() {
        Some(_) => say!(bits_worksheet.receive_gap),
        None if story.is_parity() => say!(bits_worksheet.receive_parity),
        None => say!(bits_worksheet.receive),
    };
    let finding = story.run.reception.finding;
    let read = if finding == Finding::Unplaced {
        String::new()
    } else {
        say!(bits.message_read, message = story.message_read())
    };
    let answer = sentences(&[&working(story), &read]);
    Question { picture: Some(picture::word(story, &story.run.received)), ..Question::new(prompt, 1, answer) }
}

/// What the checks show, and what follows.
pub fn working(story: &BitsStory) -> String {
    let passage = story.tell(story.finding_stage());
    match story.run.reception.finding {
        Finding::Erased(position) => {
            let bit = digit(Some(story.run.reception.repaired[position - 1]));
            sentences(&[&passage.inference, &say!(bits.so_it_is, bit)])
        }
        _ if story.is_parity() => sentences(&[&passage.inference, &passage.outcome]),
        // A grid on paper has no positions.
        Finding::Flipped(_) if story.is_grid() => sentences(&[&passage.facts, &say!(bits_worksheet.crossing)]),
        _ => sentences(&[&passage.facts, &passage.inference]),
    }
}

pub fn two_flips(plan: Plan) -> Question {
    let answer = match plan {
        Plan::Parity => say!(bits_worksheet.two_flips_parity),
        Plan::Hamming => say!(bits_worksheet.two_flips_hamming),
        Plan::Grid => say!(bits_worksheet.two_flips_grid),
    };
    Question::new(say!(bits_worksheet.two_flips), 2, answer)
}
