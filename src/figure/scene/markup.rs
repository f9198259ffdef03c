//! A tree as text: a standalone SVG document, or HTML.

use super::{Node, Picture, paint};

const FONT: &str = "ui-rounded, Inter, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";

/// An SVG document with its colours written out. It has no ids, styles or
/// scripts, so any number of them can be inlined in any page.
pub fn standalone(picture: &Picture, alt: &str, dark: bool) -> String {
    let svg = picture
        .svg()
        .attr("xmlns", "http://www.w3.org/2000/svg")
        .num("width", picture.width)
        .num("height", picture.height)
        .attr("font-family", FONT)
        .attr("direction", "ltr")
        .attr("role", "img")
        .attr("aria-label", alt);
    inline(&svg, dark)
}

/// A tree as markup on one line, with its colours written out.
pub fn inline(node: &Node, dark: bool) -> String {
    let mut markup = String::new();
    write(node, Colors::Written { dark }, &mut markup);
    markup
}

/// A tree as markup on one line, for a page that has the figure's stylesheet.
pub fn html(node: &Node) -> String {
    let mut markup = String::new();
    write(node, Colors::FromStylesheet, &mut markup);
    markup
}

#[derive(Clone, Copy)]
enum Colors {
    Written { dark: bool },
    FromStylesheet,
}

fn write(node: &Node, colors: Colors, markup: &mut String) {
    let element = node.element();
    markup.extend(["<", element.tag]);
    for (name, value) in &element.attributes {
        let value = match (*name, colors) {
            ("class", Colors::Written { .. }) => continue,
            ("fill" | "stroke", Colors::Written { dark }) => paint::resolve(value, dark),
            _ => value,
        };
        markup.extend([" ", name, "=\""]);
        escape(value, markup);
        markup.push('"');
    }
    markup.push('>');
    escape(element.text.as_deref().unwrap_or_default(), markup);
    for child in element.children.iter().filter(|child| !child.element().is_blank()) {
        write(child, colors, markup);
    }
    if element.tag != "input" {
        markup.extend(["</", element.tag, ">"]);
    }
}

fn escape(text: &str, markup: &mut String) {
    for character in text.chars() {
        match character {
            '&' => markup.push_str("&amp;"),
            '<' => markup.push_str("&lt;"),
            '>' => markup.push_str("&gt;"),
            '"' => markup.push_str("&quot;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => markup.push(' '),
            _ => markup.push(character),
        }
    }
}
