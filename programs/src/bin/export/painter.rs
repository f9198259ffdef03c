//! Paints a standalone SVG picture on a canvas, shape by shape.
//!
//! A browser would rasterise it whole only as an image from a `blob:` or `data:` address, and a strict
//! content security policy forbids those. This knows just the elements and attributes that scenes use.

use js_sys::{Array, Reflect};
use roxmltree::{Document, Node};
use svgtypes::{NumberListParser, Transform};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

use crate::canvas::Canvas;

type Painted = Result<(), JsValue>;

pub fn paint(document: &Document, canvas: &mut Canvas, scale: f64) -> Painted {
    canvas.clear();
    within(document.root_element(), canvas, scale)
}

/// A numeric attribute, or 0.
pub fn number(node: Node, name: &str) -> f64 {
    node.attribute(name).and_then(|value| value.parse().ok()).unwrap_or(0.0)
}

fn inherited<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.ancestors().find_map(|ancestor| ancestor.attribute(name))
}

fn fraction(value: Option<&str>) -> f64 {
    value.and_then(|value| value.parse().ok()).unwrap_or(1.0)
}

/// Paints `node` on a fresh canvas, under all that it inherits.
fn within(node: Node, canvas: &mut Canvas, scale: f64) -> Painted {
    canvas.context.save();
    canvas.context.scale(scale, scale)?;
    let lineage: Vec<Node> = node.ancestors().collect();
    lineage.iter().rev().try_for_each(|&ancestor| enter(ancestor, &canvas.context))?;
    contents(node, canvas, scale, 1.0)?;
    canvas.context.restore();
    Ok(())
}

fn element(node: Node, canvas: &mut Canvas, scale: f64) -> Painted {
    let opacity = fraction(node.attribute("opacity"));
    if opacity <= 0.0 {
        return Ok(());
    }
    // The parts of a faded group must not show through one another.
    if opacity < 1.0 && node.first_element_child().is_some() {
        return canvas.blend(opacity, |layer| within(node, layer, scale));
    }
    canvas.context.save();
    enter(node, &canvas.context)?;
    contents(node, canvas, scale, opacity)?;
    canvas.context.restore();
    Ok(())
}

/// Sets what an element passes on to its children. The canvas's own stack does the inheriting.
fn enter(node: Node, context: &Context) -> Painted {
    for attribute in node.attributes() {
        let value = attribute.value();
        match attribute.name() {
            "fill" if value != "none" => context.set_fill_style_str(value),
            "stroke" if value != "none" => context.set_stroke_style_str(value),
            "stroke-width" => context.set_line_width(fraction(Some(value))),
            "stroke-linecap" => context.set_line_cap(value),
            "stroke-linejoin" => context.set_line_join(value),
            "stroke-dashoffset" => context.set_line_dash_offset(fraction(Some(value))),
            "stroke-dasharray" => {
                context
                    .set_line_dash(&NumberListParser::from(value).flatten().map(JsValue::from).collect::<Array>())?;
            }
            "text-anchor" => context.set_text_align(if value == "middle" { "center" } else { value }),
            // A canvas would otherwise take the page's.
            "direction" => _ = Reflect::set(context, &"direction".into(), &value.into())?,
            "transform" => {
                let Transform { a, b, c, d, e, f } = value.parse().map_err(JsError::from)?;
                context.transform(a, b, c, d, e, f)?;
            }
            _ => {}
        }
    }
    if node.has_tag_name("svg") {
        // Its view box is its own size, so it only moves and clips.
        context.translate(number(node, "x"), number(node, "y"))?;
        context.begin_path();
        context.rect(0.0, 0.0, number(node, "width"), number(node, "height"));
        context.clip();
    }
    Ok(())
}

fn contents(node: Node, canvas: &mut Canvas, scale: f64, opacity: f64) -> Painted {
    let (context, at) = (&canvas.context, |name| number(node, name));
    let outline = match node.tag_name().name() {
        "svg" | "g" => {
            return node.children().filter(Node::is_element).try_for_each(|child| element(child, canvas, scale));
        }
        "text" => return text(node, context, opacity),
        "path" => Path2d::new_with_path_string(node.attribute("d").unwrap_or_default())?,
        "ellipse" => {
            let outline = Path2d::new()?;
            outline.ellipse(
                at("cx"),
                at("cy"),
                at("rx").max(0.0),
                at("ry").max(0.0),
                0.0,
                0.0,
                std::f64::consts::TAU,
            )?;
            outline
        }
        "rect" => {
            let outline = Path2d::new()?;
            if at("width") > 0.0 && at("height") > 0.0 {
                outline.round_rect_with_f64(at("x"), at("y"), at("width"), at("height"), at("rx").max(0.0))?;
            }
            outline
        }
        other => return Err(JsError::new(&format!("Cannot paint <{other}>")).into()),
    };
    for ink in inks(node, context, opacity) {
        match ink {
            Ink::Fill => context.fill_with_path_2d(&outline),
            Ink::Stroke => context.stroke_with_path(&outline),
        }
    }
    Ok(())
}

fn text(node: Node, context: &Context, opacity: f64) -> Painted {
    let font = |name, default| inherited(node, name).unwrap_or(default);
    let (weight, size, family) = (font("font-weight", "400"), font("font-size", "16"), font("font-family", "serif"));
    context.set_font(&format!("{weight} {size}px {family}"));
    let words: Vec<&str> = node.text().unwrap_or_default().split_ascii_whitespace().collect();
    let (words, x, y) = (words.join(" "), number(node, "x"), number(node, "y"));
    inks(node, context, opacity).try_for_each(|ink| match ink {
        Ink::Fill => context.fill_text(&words, x, y),
        Ink::Stroke => context.stroke_text(&words, x, y),
    })
}

enum Ink {
    Fill,
    Stroke,
}

/// The inks that a shape has, in order. Each sets its opacity as it is taken.
fn inks(node: Node, context: &Context, opacity: f64) -> impl Iterator<Item = Ink> {
    let is_filled = inherited(node, "fill") != Some("none");
    let is_stroked = inherited(node, "stroke").is_some_and(|stroke| stroke != "none")
        && fraction(inherited(node, "stroke-width")) > 0.0;
    let mut inks = [
        is_filled.then(|| (Ink::Fill, fraction(inherited(node, "fill-opacity")))),
        is_stroked.then(|| (Ink::Stroke, fraction(inherited(node, "stroke-opacity")))),
    ];
    if inherited(node, "paint-order").is_some_and(|order| order.starts_with("stroke")) {
        inks.reverse();
    }
    inks.into_iter().flatten().map(move |(ink, own)| {
        context.set_global_alpha(opacity * own);
        ink
    })
}
