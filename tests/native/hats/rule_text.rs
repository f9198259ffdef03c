//! Rules as people type them.

use hats_and_coins::puzzles::hats::options::{Color, parse_rule, rule_text};

use super::rules::Inventor;

const COLORS: &[Color] = &[Color::Grey, Color::Blue];

#[test]
fn printed_rules_read_back() {
    for seed in 0..500 {
        let rule = Inventor::new(seed).rule();
        let text = rule_text(&rule, COLORS);
        assert_eq!(parse_rule(&text, COLORS).as_ref(), Ok(&rule), "{text}");
        assert_eq!(parse_rule(&text.replace('+', " "), COLORS), Ok(rule), "{text}, through a link");
    }
}

#[test]
fn untidy_rules_mean_the_obvious_thing() {
    for text in [
        "IF Seen BLUE+me-1000=0 SAY Gray;SAY LAST",
        "  “if seen blue plus me minus 1,000 == 0 say grey; say last;”  ",
        "\r\nif seen\u{a0}blue + me − 1 000 = 0 say grey\r\n\r\nsay last\r\n",
        "if seen blue + me – 1000 = 0\n\tsay grey\nsay last",
        "If seen blue + me - 1000 = 0, then say grey. Otherwise, say last.",
        "if seen blue + me - 1000 = 0 say grey else say last",
        "if I see blue + me - 1000 = 0 I say grey; I say last",
        "If blue hats I see plus my position minus 1000 equals 0, I say grey. Otherwise I say the last call.",
        "if seen blue   me - 1000 = 0 say grey say last",
    ] {
        let rule = parse_rule(text, COLORS).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(rule_text(&rule, COLORS), "if seen blue + me - 1000 = 0 say grey; say last");
    }
}

#[test]
fn a_refusal_points_at_the_word_and_says_what_could_stand_there() {
    // Brackets mark the span.
    for (marked, advice) in [
        ("[]", "The rule is empty. Start with “if” or “say”."),
        ("[call] blue", "A rule cannot start with “call”. Use “if” or “say”."),
        ("if seen [blu] is odd say blue", "In line 1, “blu” cannot follow “seen”. Use “grey” or “blue” there."),
        (" “say [red]”", "Use “grey”, “blue”, “first”, “last”, “next” or “opposite” there."),
        ("say [grün]", "“grün” cannot follow “say”"),
        ("say opposite [blue]", "Use “first”, “last” or “next” there."),
        ("if me is odd say next; if me [<=] 3 say blue", "line 2, “<=” cannot follow “me”. Use “+”, “-”, “is”, “=”"),
        ("if me > [1001] say blue; say grey", "a whole number from 0 to 1,000"),
        ("if me > [1.5] say blue; say grey", "“1.5” cannot follow “>”"),
        ("if me > [1,5] say blue; say grey", "“1,5” cannot follow “>”"),
        ("if me > [-]1 say blue; say grey", "write “0 - 1”"),
        ("if me is [blue] say blue; say grey", "Use “even” or “odd” there."),
        ("if me is odd [or] me = 2 say blue; say grey", "a line for each case"),
        ("if seen blue [heard] blue is even say blue; say grey", "A “+” typed into a link becomes a space"),
        ("if me [is]", "The rule stops too soon, after “is”. Add “even” or “odd”."),
        ("say blue; [if] me is odd say next", "End with one that has none, such as “say grey”."),
        ("say blue [if] me is odd\nsay grey", "A condition comes before its “say”."),
        ("say blue [🎩]", "Use “;” or a new line there."),
    ] {
        let span = marked.find('[').unwrap()..marked.find(']').unwrap() - 1;
        let error = parse_rule(&marked.replace(['[', ']'], ""), COLORS).unwrap_err();
        assert!(error.span == span && error.advice.contains(advice), "{marked}: {error:?}");
    }
}

#[test]
fn the_limit_counts_characters() {
    let padded = |length: usize| format!("say{}blue", "\u{a0}".repeat(length - 7));
    assert!(parse_rule(&padded(2000), COLORS).is_ok());
    let error = parse_rule(&padded(2001), COLORS).unwrap_err();
    assert_eq!((&padded(2001)[error.span], &*error.advice), ("e", "Use up to 2,000 characters."));
}

#[test]
fn the_densest_rule_that_can_be_typed_is_well_formed() {
    let text = format!("if1{}=1say blue;say grey", "+1".repeat(989));
    assert!(parse_rule(&text, COLORS).unwrap().is_well_formed());
}

#[test]
fn a_rule_may_be_typed_as_the_menus_read() {
    let typed = "If grey calls I heard is less than I hear blue and No. 1’s call is blue and me is more than 2 \
                 I say the opposite of the hat just ahead; i say no. 1's call";
    assert_eq!(
        rule_text(&parse_rule(typed, COLORS).unwrap(), COLORS),
        "if heard grey < heard blue and first is blue and me > 2 say opposite next; say first"
    );
}
