//! The words and pictures of a few dozen figures. After a change that is meant, run the tests with
//! `INSTA_UPDATE=always` and read the difference.

use hats_and_coins::figure::Surroundings;
use hats_and_coins::figure::scene::{self, Layout, Node};
use hats_and_coins::puzzles::ALL;

use super::reader::{Reader, attribute, visible};

/// A picture's own words, and a checksum of its shapes.
fn picture(svg: &Node) -> String {
    let labels = visible(svg).into_iter().filter_map(|shape| shape.text.as_deref()).filter(|text| !text.is_empty());
    let checksum =
        scene::inline(svg, false).bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("<picture {checksum:08x}: {}>", labels.collect::<Vec<_>>().join(" "))
}

/// What can be read, pressed or typed in, with a line for each part that is `depth` levels down.
fn outline(node: &Node, depth: usize) -> String {
    let element = node.element();
    let inner = || {
        let parts = element
            .children
            .iter()
            .map(|child| outline(child, depth.saturating_sub(1)))
            .filter(|part| !part.is_empty());
        element
            .text
            .as_deref()
            .map_or_else(|| parts.collect::<Vec<_>>().join(if depth > 0 { "\n" } else { " " }), String::from)
    };
    let name = attribute(element, "aria-label");
    match element.tag {
        _ if attribute(element, "hidden").is_some() => String::new(),
        "svg" if attribute(element, "class").is_some() => String::new(),
        "svg" => picture(node),
        "button" | "select" => format!("[{}]", name.map_or_else(inner, String::from)),
        "input" | "textarea" => format!("({})", attribute(element, "value").unwrap_or_default()),
        _ if attribute(element, "role") == Some("img") => {
            format!("{} {}", name.unwrap_or_default(), outline(&element.children[0], 0))
        }
        _ => inner(),
    }
}

/// Each figure is a query and then the buttons to press, with `>` between them. The layouts take turns.
fn describe(figures: &[&str]) -> String {
    let describe = |(figure, layout): (&&str, Layout)| {
        let steps: Vec<&str> = figure.split(" > ").collect();
        let mut reader = Reader::open(steps[0]);
        reader.0.surround(Surroundings { layout: Some(layout), ..reader.0.surroundings() });
        for step in &steps[1..] {
            let (name, typed) = step.split_once(": =").unwrap_or((step, ""));
            reader.enter(name, typed);
        }
        let lines: Vec<String> = reader.picture().iter().map(|part| outline(part, 1)).collect();
        format!("## {figure} ({layout:?})\n{}\n", lines.join("\n").trim().replace('\u{a0}', " "))
    };
    figures.iter().zip(Layout::ALL.into_iter().cycle()).map(describe).collect::<Vec<_>>().join("\n")
}

#[test]
fn hats_watched() {
    let figures = describe(&[
        "puzzle=hats",
        "puzzle=hats&step=1 > More > Plan",
        "puzzle=hats&step=38&view=all > More",
        "puzzle=hats&step=end&label=Mine",
        "hats=011010&slips=3&step=4&tone=gentle > More > Transcript",
        "prisoners=12&colors=5&step=3&controls=steps",
        "prisoners=9&plan=pairs&reasoning=ask&step=4-question",
        "prisoners=10000&plan=count&step=5000&reasoning=hidden&controls=none",
        "prisoners=4&rule=say next&step=2",
        "prisoners=0",
    ]);
    insta::assert_snapshot!(figures);
}

#[test]
fn hats_played() {
    let figures = describe(&[
        "puzzle=hats&mode=try&plan=guess",
        "mode=try&prisoners=5 > Red > Be No. 2 > Hint > Hint",
        "mode=try&prisoners=2&colors=4 > Green (2) > Be No. 2 > Red (0)",
        "puzzle=hats&mode=invent > Hint",
        "mode=invent&prisoners=10 > textarea: =if me is odd say next; say last",
        "mode=invent&prisoners=10&rule=say lats",
        "puzzle=hats&mode=compare",
        "mode=compare&prisoners=6&rule=say last > Try 10,000 times > As a table",
    ]);
    insta::assert_snapshot!(figures);
}

#[test]
fn bits_watched_and_played() {
    let figures = describe(&[
        "puzzle=bits > More > Plan",
        "puzzle=bits&step=1",
        "puzzle=bits&step=4",
        "puzzle=bits&step=6&view=all",
        "puzzle=bits&bits=10110011101&reasoning=ask&step=10-question",
        "puzzle=bits&flips=1,2&step=end",
        "puzzle=bits&plan=parity&erased=3&step=3",
        "puzzle=bits&mode=try > Bit 3",
        "puzzle=bits&mode=try > Send > Be the receiver > Weigh check 1",
        "puzzle=bits&plan=grid&bits=101110001&flips=7&step=5",
        "puzzle=bits&received=1100010&parity=odd&order=right-to-left&step=4",
    ]);
    insta::assert_snapshot!(figures);
}

#[test]
fn coins_watched() {
    let figures = describe(&[
        "puzzle=coins",
        "puzzle=coins&step=1 > More > Plan",
        "puzzle=coins&step=2",
        "puzzle=coins&step=3",
        "stacks=12&step=end&view=all",
        "stacks=1000&plan=halving&step=6",
        "fake-weight=9 or 11&unit=oz&reasoning=ask&step=3-question",
        "stacks=5&coins=plenty&fake-count=any&step=3",
        "stacks=6&coins=1&fake-count=any&step=6",
        "stacks=3&take=1,1,0&step=end",
        "fake-weight=10",
    ]);
    insta::assert_snapshot!(figures);
}

#[test]
fn coins_played() {
    let figures = describe(&[
        "puzzle=coins&mode=try",
        "puzzle=coins&mode=try > Coins from stack 2: =3 > Weigh > Accuse… > Stack 4 > Accuse stack 4",
        "mode=try&stacks=40 > Hint > Later stacks > Show me",
        "mode=invent&take=1,2,3,3,5,6,7,8,9,9 > Check my plan",
        "mode=invent&stacks=4&fake-count=any&take=1,2,4,8",
        "puzzle=coins&mode=compare > As a table",
        "mode=compare&stacks=4&take=1,1,2,0 > Worst case: Halving",
    ]);
    insta::assert_snapshot!(figures);
}

#[test]
fn balance_watched_and_played() {
    let figures = describe(&[
        "puzzle=balance",
        "puzzle=balance&step=1 > More > Plan",
        "puzzle=balance&step=2&view=all",
        "puzzle=balance&coins=13&spare&reasoning=ask&step=3-question",
        "puzzle=balance&coins=364&step=6",
        "puzzle=balance&coins=13&goal=coin&fake-coin=13&step=10",
        "puzzle=balance&step=end",
        "puzzle=balance&mode=try > left pan: =1-3 > right pan: =4-6 > Weigh > Hint > Hint > More",
        "puzzle=balance&mode=try&coins=9&fake=lighter > More > Show me",
        "puzzle=balance&mode=invent&coins=4&weigh=1,2 v 3,4; 1 v 2 > Check my plan",
    ]);
    insta::assert_snapshot!(figures);
}

#[test]
fn silence_watched_and_played() {
    let figures = describe(&[
        "puzzle=silence&step=2",
        "puzzle=silence&sight=wall&supply=2 red, 2 blue&hats=RBRB&reasoning=ask&step=2-question",
        "puzzle=silence&turns=together&supply=at least 1 blue&hats=BRBBR&step=3",
        "puzzle=silence&people=10&step=end",
        "puzzle=silence&mode=try&turns=together > I don’t know > Next round > Red",
    ]);
    insta::assert_snapshot!(figures);
}

/// Each is a file that a browser can open, with an element on each line so that a difference can be read.
#[test]
fn a_step_of_each_puzzle_as_svg() {
    for puzzle in ALL.puzzles {
        let poster = Reader::open(&format!("puzzle={}&step=3", puzzle.word)).0.poster(Layout::Medium);
        let svg = scene::standalone(&poster.compose(Layout::Medium.width(), 0.0), &poster.alt(), false);
        let lines = svg.replace("><", ">\n<").replace(">\n</", "></");
        insta::assert_binary_snapshot!(&*format!("{}.svg", puzzle.word), lines.into_bytes());
    }
}
