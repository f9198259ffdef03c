//! Numbers and lists as people type and read them.

const QUOTES: &[char] = &['"', '\'', '“', '”', '‘', '’', '„', '″', '«', '»'];

/// `text` without outer spaces or a pair of quotes round the whole of it.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    match text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)) {
        Some(inner) if !inner.contains(QUOTES) => inner.trim(),
        _ => text,
    }
}

/// The items of a list. Commas and spaces always separate.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// The items of a list that may be written as prose: "red, blue and green".
pub fn prose_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').flat_map(items).filter(|item| !item.eq_ignore_ascii_case("and") && *item != "&")
}

/// What follows `prefix`, in any letter case, at the start of `text`.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|parts| parts.1)
}

/// The items of a list of numbered things, without any of `labels` before them: "No. 4 and No.7".
pub fn unlabelled_items<'a>(text: &'a str, labels: &[&str]) -> Vec<&'a str> {
    let bare = |item| {
        labels
            .iter()
            .find_map(|label| after(item, label))
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
    };
    prose_items(text).map(|item| bare(item).unwrap_or(item)).filter(|item| !item.is_empty()).collect()
}

/// The ends of `4` or of a rising range such as `3-5`, if they are from 1 to `most`.
pub fn range(item: &str, most: usize) -> Option<(usize, usize)> {
    let (from, to) = item.split_once(['-', '–']).unwrap_or((item, item));
    let (from, to) = (digits(from)?, digits(to)?);
    (1 <= from && from <= to && to <= most as u64).then_some((from as usize, to as usize))
}

/// Plain digits as a number. One too large for 64 bits reads as the largest.
pub fn digits(text: &str) -> Option<u64> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u64::MAX))
}

/// A whole number, perhaps grouped in thousands: `1000`, `1,000` or `1 000`.
pub fn whole(text: &str) -> Option<u64> {
    let groups: Vec<&str> = items(text).collect();
    let (first, rest) = groups.split_first()?;
    let in_thousands = rest.is_empty() || (first.len() <= 3 && rest.iter().all(|group| group.len() == 3));
    digits(&groups.concat()).filter(|_| in_thousands && !text.starts_with(','))
}

/// A whole number, perhaps with the name of what it counts: `12 prisoners`, `1 stack`.
pub fn count_of(text: &str, plural: &str) -> Option<u64> {
    let (number, noun) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let is_named = after(plural, noun).is_some_and(|rest| rest.is_empty() || rest == "s");
    whole(number).filter(|_| noun.is_empty() || is_named)
}

/// A decimal with a point or a comma, in units of its `places`-th decimal place.
pub fn decimal(text: &str, places: usize) -> Option<u64> {
    let (units, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let significant = fraction.trim_end_matches('0');
    let padding = "0".repeat(places.checked_sub(significant.len())?);
    digits(&[units, significant, &padding].concat()).filter(|_| !(units.is_empty() && fraction.is_empty()))
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    group_thousands(&number.to_string())
}

/// A run of digits with commas between its thousands.
pub fn group_thousands(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "a, b or c".
pub fn either(words: &[&str]) -> String {
    series(words, " or ")
}

/// The words with commas between them, but `last_joint` before the last.
pub fn series(words: &[&str], last_joint: &str) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => [&most.join(", "), last_joint, last].concat(),
        _ => words.concat(),
    }
}

/// A word of the user's in quotation marks, cut if it is long, for use within advice.
pub fn quoted(word: &str) -> String {
    ["“", &shortened(word, 20), "”"].concat()
}

/// `text`, or its first `most` characters and an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    let shown: String = text.chars().take(most).collect();
    if shown.len() < text.len() { shown + "…" } else { shown }
}

/// Numbers in plain digits, with `joint` between them.
pub fn joined(numbers: &[usize], joint: &str) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(joint)
}
