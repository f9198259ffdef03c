//! The home page, which poses both puzzles and answers neither.

pub const TITLE: &str = "Two puzzles that look impossible";
pub const LEAD: &str = "Each has an answer so neat that it feels like cheating. You can find both yourself, in about \
                        ten minutes each. If you can count, you know enough.";
pub const START: &str = "Start with the hats";
pub const PICTURE: &str = "A prisoner wonders what hat he is wearing, while an assayer peers at stacks of coins.";

pub const RELATIVES: &str = "More puzzles like these";

pub const MORE: &str = "Already know the answers?";
/// Each is a link's text, and what it leads to.
pub const SANDBOX: [&str; 2] = ["Change the rules", "Add colours, stacks or mistakes, and watch your version solved."];
pub const WORKSHEET: [&str; 2] = ["Teach a class", "Print a different worksheet for each pupil, with an answer key."];
pub const SHARE: [&str; 2] = ["Put one in your post", "Take any figure as a link, a picture or a live embed."];
