//! Which options make way when another one changes.

use crate::options::{Name, Options, Puzzle, Request};

/// The options that may have to give way to `name`, those most worth keeping first.
fn dependants(name: Name) -> &'static [Name] {
    use Name::*;
    match name {
        Prisoners => &[Rule, Slips, Hats],
        Colors => &[Plan, Rule, Hats, Counted, Even, Listeners],
        Hats => &[Rule, Slips, Prisoners],
        Plan => &[Colors, Hats, Rule, Counted, Even, Listeners, Take, FakeCount, FakeStacks],
        Rule => &[Colors, Hats, Plan, Counted, Even, Listeners],
        Counted | Even | Listeners => &[Colors, Hats, Plan, Rule],
        Mode => &[Prisoners, Colors, Hats, Slips, Plan, Rule, Counted, Even, Listeners, Take],
        Stacks => &[Take, FakeStacks],
        Coins => &[Take],
        FakeWeight => &[FakeStacks],
        FakeCount => &[Plan, FakeStacks],
        FakeStacks => &[Plan, FakeCount],
        Take => &[Plan],
        _ => &[],
    }
}

pub fn is_sound(options: &Options) -> bool {
    Request::read(options).is_ok()
}

/// The options with one set, and the names of those that had to go. A value that is wrong
/// in itself displaces nothing.
pub fn resolve(before: &Options, name: Name, value: &str) -> (Options, Vec<Name>) {
    let plain = before.with(name, value);
    if is_sound(&plain) {
        return (plain, Vec::new());
    }
    let mut displaced = dependants(name).to_vec();
    let mut options = displaced.iter().fold(plain.clone(), |options, &other| options.with(other, ""));
    if !is_sound(&options) {
        return (plain, Vec::new());
    }
    displaced.retain(|&other| {
        let restored = options.with(other, before.raw(other));
        let fits = is_sound(&restored);
        if fits {
            options = restored;
        }
        !fits
    });
    // A deal that has gone may have been all that gave the line its length.
    if let Ok(Request { puzzle: Puzzle::Hats(old), .. }) = Request::read(before)
        && displaced.contains(&Name::Hats)
        && options.get(Name::Prisoners).is_none()
    {
        let sized = options.with(Name::Prisoners, &old.setup.prisoners().to_string());
        options = Some(sized).filter(is_sound).unwrap_or(options);
    }
    (options, displaced)
}
