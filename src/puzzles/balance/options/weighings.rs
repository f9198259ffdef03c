//! Pans and plans as text. A refusal here is advice in whole sentences.

use super::notation::Notation;
use super::{LABELS, lines};
use crate::figure::options::{ranges, typed};
use crate::solver::balance::{MAX_WEIGHINGS, Pans, Place, Plan, Rules, SPARE, Setup, SetupError};
use crate::words::say;

/// `setup` under the plan in a value of `weigh`, or advice on what is wrong with it.
pub fn with_plan(setup: Setup, text: &str) -> Result<Setup, String> {
    let mut lists = Vec::new();
    for line in text.split([';', '\n']) {
        match lines::sides(line) {
            _ if lines::is_conditional(line) => return Err(in_weighing(lists.len(), &say!(balance.no_conditions))),
            _ if lines::is_heading(line) => {}
            Some(sides) => lists.push(sides),
            None => return Err(in_weighing(lists.len(), &say!(balance.use_versus))),
        }
        if lists.len() > MAX_WEIGHINGS {
            break;
        }
    }
    let (notation, mut plan) = (Notation::of(&lists, setup.rules().coins), Vec::new());
    for sides in lists {
        plan.push(read_weighing(sides, &notation, setup.rules()).map_err(|advice| in_weighing(plan.len(), &advice))?);
    }
    setup.with_plan(Plan::Own(plan)).map_err(|_| say!(balance.too_many_weighings, most = MAX_WEIGHINGS))
}

/// Says which weighing some advice is about.
pub fn in_weighing(index: usize, advice: &str) -> String {
    say!(balance.in_weighing, weighing = index + 1, advice)
}

fn read_weighing(sides: [&str; 2], notation: &Notation, rules: &Rules) -> Result<Pans, String> {
    let read = |[left, right]: &[String; 2]| {
        let (pans, fault) = read_pans([left, right], rules);
        fault.map(|fault| fault.advice).or_else(|| unweighable(&pans, rules)).map_or(Ok(pans), Err)
    };
    let lists = notation.numbered(sides)?;
    let with_ranges = read(&lists);
    if !notation.has_dashes_for_commas {
        return with_ranges;
    }
    match (with_ranges, read(&lists.map(|list| list.replace('-', ",")))) {
        (Ok(one), Ok(other)) if one != other => Err(say!(balance.unclear_dash)),
        (Ok(pans), _) => Ok(pans),
        (Err(_), without_ranges) => without_ranges,
    }
}

/// Why pans of coins that exist cannot be weighed, if they cannot.
pub fn unweighable(pans: &Pans, rules: &Rules) -> Option<String> {
    Some(match pans.check(rules).err()? {
        SetupError::UnequalPans(left, right) => say!(balance.unequal_pans, left, right),
        _ => say!(balance.empty_pans),
    })
}

/// What is wrong with one pan's list.
#[derive(Clone, Debug)]
pub struct Fault {
    pub pan: Place,
    pub advice: String,
}

/// Reads the lists for the left and right pans. It gives as much as makes sense, and the first thing that does not.
pub fn read_pans(lists: [&str; 2], rules: &Rules) -> (Pans, Option<Fault>) {
    let (mut pans, mut fault) = (Pans::default(), None);
    for (list, pan) in lists.into_iter().zip(Place::PANS) {
        for item in typed::prose_items(tidied(list).trim_end().trim_end_matches('.')) {
            if let Err(advice) = add_item(&mut pans, item.trim_end_matches('.'), pan, rules) {
                fault = fault.or(Some(Fault { pan, advice }));
                break;
            }
        }
    }
    (pans, fault)
}

fn is_in_bare_list(character: char) -> bool {
    matches!(character, '0'..='9' | ',' | ' ')
}

fn tidied(list: &str) -> String {
    // Tidying would be most of the work of reading a long plan.
    if list.chars().all(is_in_bare_list) {
        return list.into();
    }
    ranges::tidy(&typed::plain(list), LABELS).replace(['(', ')', '[', ']', '{', '}', '+'], " ")
}

fn add_item(pans: &mut Pans, item: &str, pan: Place, rules: &Rules) -> Result<(), String> {
    let item = if item.eq_ignore_ascii_case("spare") { "0" } else { item };
    // A range has only two ends, so `1-2-3` is a list.
    if item.split('-').count() > 2 && !item.split('-').any(str::is_empty) {
        return item.split('-').try_for_each(|coin| add_item(pans, coin, pan, rules));
    }
    let (from, to) = item.split_once('-').unwrap_or((item, item));
    let ends = typed::digits(from).zip(typed::digits(to)).filter(|&(from, to)| from <= to && to <= rules.coins as u64);
    let (from, to) = ends.ok_or_else(|| say!(balance.no_such_coin, item = typed::quoted(item), coins = rules.coins))?;
    for coin in from as usize..=to as usize {
        if coin == SPARE && !rules.spare {
            return Err(say!(balance.no_spare));
        }
        pans.add(coin, pan).map_err(|_| say!(balance.repeated_coin, coin, same_pan = pans.place(coin) == pan))?;
    }
    Ok(())
}

/// Ascending coins as the items of a list, with each run of three or more as one item that has `dash` in it.
pub fn items(coins: &[usize], dash: &str) -> Vec<String> {
    let mut items = Vec::new();
    for run in coins.chunk_by(|coin, next| coin + 1 == *next) {
        match *run {
            [first, _, .., last] => items.push(typed::joined(&[first, last], dash)),
            _ => items.extend(run.iter().map(usize::to_string)),
        }
    }
    items
}

/// A plan as a value of `weigh`.
pub fn plan_text(plan: &[Pans]) -> String {
    let line = |pans: &Pans| Place::PANS.map(|pan| items(&pans.coins(pan), "-").join(",")).join(" v ");
    plan.iter().map(line).collect::<Vec<_>>().join("; ")
}
