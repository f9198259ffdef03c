//! The rule as menus and as text.

use std::ops::Range;

use super::{InventGame, Move};
use crate::figure::Action;
use crate::figure::options::Choice;
use crate::figure::scene::Node;
use crate::figure::widgets::{button, div, menu, span};
use crate::puzzles::hats::options::RuleError;
use crate::puzzles::hats::scene::hat;
use crate::puzzles::hats::story::menus::{self, LONGEST_IN_MENUS, Piece};
use crate::words::say;

/// How many characters are quoted on each side of a faulty word.
const CONTEXT: usize = 24;

/// The menus and the typed text.
pub fn view(game: &InventGame) -> [Node; 2] {
    let (colors, text, fault) = (&game.colors, game.text(), game.fault());
    let spelt = menus::spelt(game.rule_in_menus(), colors);
    let fits = spelt.len() <= LONGEST_IN_MENUS;
    let reached = game.browsing().and_then(|browsing| browsing.reached.as_ref());
    let chosen = |span: &Range<usize>| match reached {
        Some((browsed, entry)) if browsed == span => entry.clone(),
        _ => spelt[span.clone()].into(),
    };
    let sentences = match fits {
        true => piece(&menus::menus(game.rule_in_menus(), colors, game.prisoners()), &chosen),
        false => span("", &say!(hats.too_long_for_menus)),
    };
    let field = Node::styled("textarea", "rule-text")
        .attr("value", text)
        .num("rows", (text.split('\n').count() + text.len() / 60).clamp(2, 8) as f32)
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off")
        .state("spellcheck", false)
        .state("aria-invalid", fault.is_some())
        .on(Action::play(Move::Type));
    let revert = button("choice", &say!(hats.revert), Action::play(Move::Reword(0..0, String::new())));
    let menus = div("rule-half")
        .child(
            div("rule-brief").child(span("title", &say!(hats.your_rule))).child(span("label", &say!(hats.rule_brief))),
        )
        // Using a menu would write over faulty text.
        .child(
            Node::new("fieldset")
                .attr("aria-label", &say!(hats.your_rule))
                .flag("disabled", fault.is_some())
                .child(sentences),
        );
    // What is wrong comes before the text, where a phone's keyboard cannot cover it.
    let advice = match fault {
        Some(fault) => div("rule-advice error").attr("part", "error").text(&fault.advice),
        None => div("rule-advice label").text(&say!(hats.rule_words, words = vocabulary(colors[0].word()))),
    };
    let mut typing =
        div("rule-half").child(advice).child(Node::new("label").child(span("label", &say!(hats.type_it))).child(field));
    if let Some(fault) = fault {
        typing.push(div("rule-fault").child(quotation(text, fault)).child(revert.flag("hidden", !fits)));
    }
    [menus, typing]
}

/// The rule language, which is English everywhere.
fn vocabulary(color: &str) -> String {
    format!(
        "if, and, say, opposite, first, last, next, me, seen {color}, heard {color}, is {color}, is even, is odd, + − = < >"
    )
}

/// Whether the menus cannot show the rule as it stands.
pub fn needs_typing(game: &InventGame) -> bool {
    game.fault().is_some() || menus::spelt(game.rule_in_menus(), &game.colors).len() > LONGEST_IN_MENUS
}

/// The faulty word among its neighbours.
fn quotation(text: &str, RuleError { span: at, .. }: &RuleError) -> Node {
    let first_few = |text: &str| text.chars().take(CONTEXT).take_while(|&c| c != '\n').collect::<String>();
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    div("rule-quotation")
        .child(span("", &reversed(&first_few(&reversed(&text[..at.start])))))
        .child(Node::new("mark").text(&first_few(&text[at.clone()])))
        .child(span("", &first_few(&text[at.end..])))
}

/// `chosen` gives the words that a menu stands at, from its span.
fn piece(piece: &Piece, chosen: &dyn Fn(&Range<usize>) -> String) -> Node {
    match piece {
        Piece::Word(word) => span("rule-word", word),
        Piece::Group(class, pieces) => {
            pieces.iter().fold(div(class), |group, inner| group.child(self::piece(inner, chosen)))
        }
        Piece::Button { name, face, span, words } => {
            button("quiet", face, Action::play(Move::Reword(span.clone(), words.clone())))
                .attr("aria-label", name)
                .attr("title", name)
                .deliberate()
        }
        // A real menu lies unseen over its chosen words, which can then wrap and wear a hat.
        Piece::Menu { name, span: at, entries } => {
            let chosen = chosen(at);
            let mut face = div("rule-face").state("aria-hidden", true);
            if let Some(entry) = entries.iter().find(|entry| entry.words == chosen) {
                face = entry.color.map(hat::icon).into_iter().fold(face, Node::child).child(span("", &entry.shown));
            }
            let entries: Vec<_> = entries.iter().map(|entry| (entry.words.clone(), entry.shown.clone())).collect();
            let action = Action::play(Move::Reword(at.clone(), String::new()));
            div("rule-slot").child(menu(name, &entries, &chosen, action)).child(face)
        }
    }
}
