//! The sheet that gives the plan: follow its weighings, find the fake, and judge the plan.

use crate::figure::Story;
use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::figure::words::{capital, number, sentences};
use crate::puzzles::balance::story::{BalanceStory, terms};
use crate::solver::balance::Pans;
use crate::teaching::worksheet::Question;
use crate::words::say;

/// The most weighings on a page, and the most characters in all their lists.
const ROOM: (usize, usize) = (7, 280);
/// How many balances fit across a page.
const MOST_DRAWN: usize = 4;

/// The plan in words, unless it is too long for a page.
pub fn plan(story: &BalanceStory) -> Result<String, String> {
    let own = story.setup.own_plan().unwrap_or_default();
    let length = |pans: &Pans| terms::against(pans).chars().count();
    if own.len() > ROOM.0 || own.iter().map(length).sum::<usize>() > ROOM.1 {
        return Err(say!(balance_worksheet.unprintable, weighings = ROOM.0));
    }
    Ok(story.plan())
}

/// `salt` deals the question that needs a second fake.
pub fn questions(story: &BalanceStory, salt: u64) -> Vec<Question> {
    let mut questions = vec![super::count(story)];
    questions.extend((!story.run.weighings().is_empty()).then(|| table(story)));
    questions.push(accusation(story));
    questions.extend(prediction(story, salt));
    questions.push(Question::new(say!(balance_worksheet.always), 3, super::merit(story)));
    questions
}

fn table(story: &BalanceStory) -> Question {
    let (rules, weighings) = (story.setup.rules(), story.run.weighings());
    let row = |tag, cells: &[String]| cells.iter().fold(Node::new("tr"), |row, it| row.child(Node::new(tag).text(it)));
    let mut columns = vec![say!(balance_worksheet.column_weighing), say!(balance_worksheet.column_pans)];
    columns.push(say!(balance_worksheet.column_result));
    columns.extend(rules.ways().map(|way| capital(&terms::mark(way, false))));
    let (mut body, mut answers) = (Node::new("tbody").child(row("th", &columns)), Vec::new());
    for (index, weighing) in weighings.iter().enumerate() {
        let mut cells = vec![number(index + 1), terms::against(&weighing.pans), terms::tip(weighing.tip)];
        cells.resize(columns.len(), String::new());
        body.push(row("td", &cells));
        let text = terms::marks(story.run.suspects_after(index + 1), false);
        answers.push(say!(balance.numbered, weighing = terms::weighing(index), text));
    }
    let balances: Option<Vec<Node>> = weighings.iter().map(|weighing| super::drawn(rules, weighing)).collect();
    let balances = balances.filter(|all| all.len() <= MOST_DRAWN).unwrap_or_default();
    let row = balances.into_iter().fold(div("paper-balances"), Node::child);
    Question {
        prompt: say!(balance_worksheet.complete),
        picture: Some(div("").child(row).child(Node::styled("table", "paper-suspects").child(body))),
        lines: 0,
        answer: answers.join("\n"),
    }
}

fn accusation(story: &BalanceStory) -> Question {
    let suspects = story.run.suspects();
    let answer = match suspects.doubt() {
        None => terms::verdict(suspects),
        Some(_) => story.passage(story.step_count() - 2).facts,
    };
    Question::new(say!(balance_worksheet.conclude), 1, answer)
}

/// The first weighing, with another fake that tips it another way.
fn prediction(story: &BalanceStory, salt: u64) -> Option<Question> {
    let (first, all) = (story.run.weighings().first()?, story.setup.suspects());
    let others = all.only(&|fake| first.pans.tip(fake) != first.tip);
    let other = super::pick(others.possibilities(), salt)?;
    let (tip, prompt) = (first.pans.tip(other), say!(balance_worksheet.suppose, fake = terms::fake(other)));
    let left = terms::marks(&all.split(&first.pans)[tip as usize], false);
    Some(Question::new(prompt, 2, sentences(&[&terms::tip(tip), &left])))
}
