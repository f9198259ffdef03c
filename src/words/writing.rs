//! What text needs because of its script, whatever the language.

/// Whether it belongs to a script that has square characters and no spaces, as Chinese has.
pub fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}')
}

/// Whether it has letters of a script that runs from right to left.
pub fn runs_leftwards(text: &str) -> bool {
    text.chars().any(|character| matches!(character, '\u{590}'..='\u{8ff}'))
}

/// What stands between two sentences.
pub fn gap(before: &str, after: &str) -> &'static str {
    let is_closed = before.is_empty() || before.trim_end_matches('”').ends_with(is_wide) || after.starts_with(is_wide);
    if is_closed { "" } else { " " }
}

/// `text` for a right-to-left sentence, in which a sum, a range or a weight must stay as its picture has it.
pub(super) fn in_own_order(text: &str) -> Option<String> {
    let has_parts = text.bytes().any(|byte| !byte.is_ascii_alphanumeric());
    (has_parts && !runs_leftwards(text)).then(|| ["\u{2066}", text, "\u{2069}"].concat())
}

/// `text` with no-break spaces round its signs. A right-to-left line that ended within a sum would scramble it.
pub(super) fn with_whole_sums(text: &str) -> String {
    let (mut whole, mut follows_sign) = (String::new(), false);
    for (index, word) in text.split(' ').enumerate() {
        let is_sign = matches!(word, "+" | "−" | "×" | "÷" | "=");
        if index > 0 {
            whole.push(if is_sign || follows_sign { '\u{a0}' } else { ' ' });
        }
        whole += word;
        follows_sign = is_sign;
    }
    whole
}
