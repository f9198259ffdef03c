//! How a plan names its coins: by number, by letter, or with dashes for commas. Only the whole plan can tell which.

use crate::figure::options::typed;
use crate::words::say;

/// The words that may stand among lettered coins. In capitals they are coins themselves.
const PROSE: &str = "and to through from coin coins ball balls marble marbles";

pub struct Notation {
    coins: usize,
    /// Each coin's letter, from coin 1.
    alphabet: Vec<char>,
    /// Whether some list is like `1-2-3`, so that `1-3` may be only two coins.
    pub has_dashes_for_commas: bool,
}

impl Notation {
    pub fn of(plan: &[[&str; 2]], coins: usize) -> Self {
        let mut is_used = [false; 26];
        for list in plan.iter().filter(|lists| is_lettered(lists)).flatten() {
            let words = list.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| names_coins(word));
            words.flat_map(str::bytes).for_each(|it| is_used[usize::from(it.to_ascii_uppercase() - b'A')] = true);
        }
        // Some plans skip I, or spell words: FAKE v COIN.
        let own: Vec<char> = ('A'..='Z').zip(is_used).filter(|letter| letter.1).map(|letter| letter.0).collect();
        let alphabet = if own.len() == coins { own } else { ('A'..='Z').take(coins).collect() };
        Self { coins, alphabet, has_dashes_for_commas: plan.iter().flatten().any(|list| has_chain(list)) }
    }

    /// A weighing's lists with each coin as a number, or advice.
    pub fn numbered(&self, lists: [&str; 2]) -> Result<[String; 2], String> {
        if is_lettered(&lists) {
            return Ok([self.without_letters(lists[0])?, self.without_letters(lists[1])?]);
        }
        let is_run_together = self.is_run_together(lists);
        Ok(lists
            .map(|list| if is_run_together { list.chars().flat_map(|it| [it, ' ']).collect() } else { list.into() }))
    }

    /// Whether it is like `1234 v 5678`, in which neither side could be one coin.
    fn is_run_together(&self, lists: [&str; 2]) -> bool {
        let is_too_long = |list: &&str| list.len() > self.coins.to_string().len() && typed::digits(list).is_some();
        let digits = || lists.iter().flat_map(|list| list.bytes());
        lists.iter().all(is_too_long)
            && digits().all(|it| it != b'0' && digits().filter(|&other| other == it).count() == 1)
    }

    fn without_letters(&self, list: &str) -> Result<String, String> {
        let (mut done, mut rest) = (String::new(), list);
        while !rest.is_empty() {
            let (marks, tail) = typed::split_while(rest, |c| !c.is_ascii_alphabetic());
            let (word, tail) = typed::split_while(tail, |c| c.is_ascii_alphabetic());
            let coin = |letter: char| Some(1 + self.alphabet.iter().position(|it| it.eq_ignore_ascii_case(&letter))?);
            done += marks;
            match word.chars().map(coin).collect::<Option<Vec<_>>>() {
                _ if !names_coins(word) => done += word,
                Some(coins) => done += &typed::joined(&coins, ","),
                None => {
                    let last = self.alphabet.last().copied().map(String::from).unwrap_or_default();
                    return Err(say!(balance.no_such_letter, item = typed::quoted(word), last));
                }
            }
            rest = tail;
        }
        Ok(done)
    }
}

/// Beside numbers, a letter may as well mean a good coin or a heavy one, so it is never read as a coin there.
fn is_lettered(lists: &[&str; 2]) -> bool {
    !lists.iter().any(|list| list.contains(|c| matches!(c, '1'..='9')))
}

fn names_coins(word: &str) -> bool {
    let is_prose = typed::is_among(word, PROSE) && word.contains(|c: char| c.is_ascii_lowercase());
    !is_prose && !word.eq_ignore_ascii_case("spare")
}

/// Whether a coin has a dash on both sides.
fn has_chain(list: &str) -> bool {
    let is_one_coin = |piece: &str| !piece.is_empty() && piece.chars().all(|c| c.is_ascii_alphanumeric());
    let inner = list.split_once('-').and_then(|(_, rest)| rest.rsplit_once('-'));
    inner.is_some_and(|(inner, _)| inner.split('-').map(str::trim).any(is_one_coin))
}
