//! Lists of colours, hats and positions. An error is the advice for a refusal.

use super::words::{Color, color_words};
use crate::figure::options::{Choice, ranges, typed};
use crate::figure::words::{and, sentences};
use crate::solver::hats::{Hat, MAX_COLORS, MAX_PRISONERS};
use crate::words::say;

/// A deal as the value of `hats`: one colour number per position.
///
/// ```
/// assert_eq!(hats_and_coins::puzzles::hats::options::deal_text(&[0, 1, 1, 0]), "0110");
/// ```
pub fn deal_text(hats: &[Hat]) -> String {
    hats.iter().map(|&hat| char::from(b'0'.saturating_add(hat))).collect()
}

pub(super) fn colors(text: &str) -> Result<Vec<Color>, String> {
    let advice = |cause: &str| {
        let words = and(&Color::WORDS.iter().map(|&word| word.into()).collect::<Vec<_>>());
        sentences(&[cause, &say!(hats.use_colors, words)])
    };
    let allowed = 2..=u64::from(MAX_COLORS);
    if let Some(count) = typed::count_of(text, "colours").or(typed::count_of(text, "colors")) {
        return if allowed.contains(&count) { Ok(Color::ALL[..count as usize].to_vec()) } else { Err(advice("")) };
    }
    let mut colors = Vec::new();
    // A hat is "red or blue", so here a choice is a list.
    for item in typed::prose_items(text).filter(|item| !item.eq_ignore_ascii_case("or")) {
        match Color::find(item) {
            None => return Err(advice(&say!(hats.no_such_color, typed = typed::quoted(item)))),
            Some(color) if colors.contains(&color) => return Err(advice(&say!(hats.color_twice, word = color.word()))),
            Some(color) => colors.push(color),
        }
    }
    if allowed.contains(&(colors.len() as u64)) { Ok(colors) } else { Err(advice("")) }
}

/// Hats by name, by colour number or by initial.
pub(super) fn hats(text: &str, colors: &[Color]) -> Result<Vec<Hat>, String> {
    let names = color_words(colors);
    let advice =
        |cause: &str| sentences(&[cause, &say!(hats.use_hats, words = typed::either(&names), most = colors.len() - 1)]);
    let stranger = |item: &str| advice(&say!(hats.other_color, typed = typed::quoted(item)));
    let (mut hats, mut numbers) = (Vec::new(), 0);
    for item in typed::prose_items(text) {
        if let Some(color) = Color::find(item) {
            hats.push(colors.iter().position(|&known| known == color).ok_or_else(|| stranger(item))? as Hat);
            continue;
        }
        for letter in item.chars() {
            if let Some(number) = letter.to_digit(10) {
                if number as usize >= colors.len() {
                    return Err(advice(&say!(hats.no_such_number, number)));
                }
                hats.push(number as Hat);
                numbers += 1;
                continue;
            }
            let mut fits = (0..names.len()).filter(|&index| names[index].starts_with(letter.to_ascii_lowercase()));
            match (fits.next(), fits.next()) {
                (Some(only), None) => hats.push(only as Hat),
                (Some(one), Some(other)) if item.chars().all(|c| is_initial(c, &names)) => {
                    let (typed, words) =
                        (typed::quoted(&letter.to_string()), typed::either(&[names[one], names[other]]));
                    return Err(advice(&say!(hats.unclear_initial, typed, words)));
                }
                _ => return Err(stranger(item)),
            }
        }
    }
    match hats.len() {
        0 => Err(advice(&say!(hats.no_hats))),
        // "1 red, 1 blue" is two hats to its writer, and would be four here.
        count if numbers != 0 && numbers != count => Err(advice(&say!(hats.mixed_hats))),
        count if count > MAX_PRISONERS => Err(say!(hats.too_many_hats, most = MAX_PRISONERS)),
        _ => Ok(hats),
    }
}

fn is_initial(letter: char, names: &[&str]) -> bool {
    names.iter().any(|name| name.starts_with(letter.to_ascii_lowercase()))
}

/// Positions and ranges such as `3-5`, ascending and without repeats.
pub(super) fn positions(text: &str, prisoners: usize) -> Result<Vec<usize>, String> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    // The furthest that any range from each position reaches, so that overlaps cost nothing.
    let mut reach = vec![0; prisoners + 1];
    for item in typed::prose_items(&ranges::tidy(text, &["nos.", "no.", "no", "#"])) {
        let Some((from, to)) = ranges::ends(item, prisoners) else {
            return Err(say!(hats.not_a_position, typed = typed::quoted(item), most = prisoners.to_string()));
        };
        reach[from] = reach[from].max(to);
    }
    let mut furthest = 0;
    let covered = |&position: &usize| {
        furthest = reach[position].max(furthest);
        position <= furthest
    };
    Ok((1..=prisoners).filter(covered).collect())
}
