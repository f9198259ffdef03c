//! `mode=invent`: the rule's chart and goals, and its editor.

use super::{InventGame, Move, rule_editor};
use crate::figure::game::controls::star;
use crate::figure::game::{Answer, Game, Keys, Kind, Now, Reply, Stars, Words};
use crate::figure::options::{Mode, Options, Value};
use crate::figure::scene::chart::Panel;
use crate::figure::scene::{Node, Picture, Poster};
use crate::figure::widgets::{button, div, span};
use crate::figure::words::sentences;
use crate::figure::{Action, Command, Notes};
use crate::puzzles::hats::WORD;
use crate::puzzles::hats::options::{HatsPuzzle, Telling, names};
use crate::puzzles::hats::scene::survivors_chart;
use crate::puzzles::hats::story::goals::Goal;
use crate::puzzles::hats::story::{invent_game as words, odds};
use crate::words::say;

/// The height of the chart's bars, and their height on a phone, where the editor needs the room.
const CHART_ROOM: [f32; 2] = [96.0, 44.0];

pub struct InventView {
    game: InventGame,
    telling: Telling,
    /// Drawn only when the rule changes, since it can hold thousands of menu entries.
    editor: [Node; 2],
    displaced: Option<Notes>,
}

impl InventView {
    pub fn new(puzzle: &HatsPuzzle, notes: &Notes) -> Self {
        let game = InventGame::new(puzzle, notes);
        let own = notes.text(names::RULE.key()).filter(|own| *own != game.text());
        let displaced = own.map(|own| Notes::default().with(names::RULE.key(), own));
        Self { editor: rule_editor::view(&game), game, telling: puzzle.telling, displaced }
    }
}

/// How many goals are behind the learner. A rule that reaches one reaches those before it.
fn won(now: &Now) -> usize {
    (0..Goal::ALL.len()).take_while(|&goal| now.stars.has(goal)).count()
}

impl Game for InventView {
    fn kind(&self) -> Kind {
        Kind::new(WORD, Mode::Invent, "rule")
    }

    fn play(&mut self, action: &Action, typed: &str, _: &Now) -> Option<Reply> {
        let game = &mut self.game;
        let reply = match (action, action.as_move()) {
            (_, Some(Move::Type)) => {
                game.write(typed);
                Some(Reply::edit())
            }
            (_, Some(Move::Reword(span, words))) => {
                // A run of arrow keys in a menu is one edit.
                let is_first = game.browsing().is_none_or(|browsing| browsing.reached.is_none());
                game.reword(span, &[words, typed].concat());
                Some(Reply::edit().undoable(is_first))
            }
            (&Action::Browse(goes_on), _) if goes_on != game.browsing().is_some() => {
                game.browse(goes_on);
                None
            }
            _ => return None,
        };
        self.editor = rule_editor::view(game);
        Some(reply?.telling(game.fault().map(|fault| fault.advice.clone()).unwrap_or_default()))
    }

    fn is_won(&self) -> bool {
        self.game.reached() > 0
    }

    fn reached(&self) -> Stars {
        (0..self.game.reached()).fold(Stars::default(), |stars, goal| stars.with(goal, self.game.text()))
    }

    fn is_working(&self) -> bool {
        self.game.is_working()
    }

    fn work(&mut self) -> Option<Reply> {
        let answer = self.game.work().then(|| self.game.analysis())?.map(|analysis| {
            let details = vec![
                ("goals", Value::count(self.game.reached())),
                ("guaranteed", Value::count(analysis.guaranteed)),
                ("mean", Value::Number(analysis.mean)),
            ];
            Answer { text: self.game.text().into(), is_correct: self.is_won(), details }
        });
        Some(Reply::edit().answering(answer))
    }

    fn save(&self) -> Notes {
        self.game.save()
    }

    fn restore(&mut self, notes: &Notes) {
        self.game.restore(notes);
        self.editor = rule_editor::view(&self.game);
    }

    fn displaced(&self) -> Option<Notes> {
        self.displaced.clone()
    }

    fn remember(&self, options: &mut Options) {
        if self.game.is_written() {
            *options = options.changed(&self.game.options());
        }
    }

    fn title(&self) -> String {
        say!(hats.invent_title, prisoners = self.game.prisoners())
    }

    fn description(&self, now: &Now) -> String {
        self.game.analysis().map_or_else(|| self.words(now).caption, odds::description)
    }

    fn words(&self, now: &Now) -> Words {
        let caption = match self.game.analysis() {
            Some(analysis) => sentences(&[&words::verdict(analysis, won(now)), &self.game.diagnosis()]),
            None if self.game.fault().is_some() => say!(hats.rule_faulty),
            None => say!(hats.rule_testing),
        };
        caption.into()
    }

    fn hints(&self, now: &Now) -> Vec<String> {
        Goal::ALL.get(won(now)).map(|goal| goal.hints(&self.game.colors).into()).unwrap_or_default()
    }

    fn task(&self, now: &Now) -> usize {
        won(now)
    }

    fn banner(&self, now: &Now) -> Option<Node> {
        let mut list = Node::styled("ol", "rule-goals").attr("aria-label", &say!(hats.goals));
        for (index, goal) in Goal::ALL.into_iter().enumerate() {
            let item = Node::new("li").state("aria-current", index == won(now)).child(star(now.stars.has(index)));
            list.push(
                item.child(span("title", &goal.name())).child(span("label", &goal.demand(self.game.prisoners()))),
            );
        }
        Some(list)
    }

    /// While the rule is faulty or being tested, the chart of the one before it is faded.
    fn stage(&self, now: &Now) -> Picture {
        let panel = |heading| Panel::alone(now.layout, heading, CHART_ROOM[usize::from(now.is_cramped)]);
        let Some(analysis) = self.game.latest() else {
            return survivors_chart::unknown(panel(&[say!(hats.your_rule), String::new()]), self.telling);
        };
        let chart = survivors_chart::draw(panel(&words::headline(analysis)), self.telling, analysis, None);
        let class = if self.game.analysis().is_some() { "" } else { "stale" };
        Picture { shapes: chart.shapes.fixed("class", class), ..chart }
    }

    fn keys(&self, _: &Now) -> Keys {
        if rule_editor::needs_typing(&self.game) { Keys::Needed } else { Keys::Spare }
    }

    /// A phone has room for the menus or the text, but not both.
    fn board(&self, now: &Now) -> Option<Node> {
        let [menus, typing] = self.editor.clone();
        let half = |half: Node, is_shown: bool| div("").flag("hidden", !is_shown).child(half);
        let editor = div("rule-editor").child(half(menus, !now.is_cramped || !now.shows_keys));
        Some(editor.child(half(typing, now.shows_keys)))
    }

    fn buttons(&self, _: &Now) -> Vec<Node> {
        // While there is no deal to watch, the button only pauses what is already still.
        let worst = self.game.worst_deal();
        let is_idle = worst.is_none();
        let watch = worst.map_or(Action::Playback(Command::Pause), Action::Visit);
        vec![button("primary", &say!(hats.watch_worst), watch).state("aria-disabled", is_idle)]
    }

    fn poster(&self, mut poster: Poster) -> Poster {
        poster.pictures.retain(|_| self.game.analysis().is_some());
        let rule = self.game.text().replace('\n', "; ");
        Poster { caption: sentences(&[&say!(hats.rule_quoted, rule), &poster.caption]), ..poster }
    }
}
