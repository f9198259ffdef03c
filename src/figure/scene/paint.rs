//! The colours of shapes. `static/figure/0-palette.css` gives their values.

/// A CSS colour.
pub type Paint = &'static str;

pub const NONE: Paint = "none";
pub const PAPER: Paint = "var(--paper)";
pub const INK: Paint = "var(--ink)";
pub const MUTED: Paint = "var(--muted)";
pub const CHIP: Paint = "var(--chip)";
pub const RULE: Paint = "var(--rule)";
pub const CARD: Paint = "var(--card)";
pub const ACCENT: Paint = "var(--accent)";
pub const ON_ACCENT: Paint = "var(--on-accent)";
pub const GOOD: Paint = "var(--good)";
pub const BAD: Paint = "var(--bad)";
pub const LINE: Paint = "var(--line)";
pub const WHITE: Paint = "var(--white)";
pub const GLOW: Paint = "var(--glow)";
pub const BEAM: Paint = "var(--beam)";
pub const SKY: Paint = "var(--sky)";
pub const HAZE: Paint = "var(--haze)";
pub const SUN: Paint = "var(--sun)";
pub const STAR: Paint = "var(--star)";
pub const CLOUD: Paint = "var(--cloud)";
pub const FAR: Paint = "var(--far)";
pub const NEAR: Paint = "var(--near)";
pub const GROUND: Paint = "var(--ground)";
pub const PATH: Paint = "var(--path)";
pub const LEAF: Paint = "var(--leaf)";
pub const PINE: Paint = "var(--pine)";
pub const WOOD: Paint = "var(--wood)";
pub const STONE: Paint = "var(--stone)";
pub const STRIPE: Paint = "var(--stripe)";
pub const COAT: Paint = "var(--coat)";
pub const MINT: Paint = "var(--mint)";
pub const LILAC: Paint = "var(--lilac)";
pub const AQUA: Paint = "var(--aqua)";
pub const LIME: Paint = "var(--lime)";
pub const SLATE: Paint = "var(--slate)";
pub const BLUSH: Paint = "var(--blush)";
pub const BRASS: Paint = "var(--brass)";
pub const STEEL: Paint = "var(--steel)";
pub const RED: Paint = "var(--red)";
pub const BLUE: Paint = "var(--blue)";
pub const GREEN: Paint = "var(--green)";
pub const YELLOW: Paint = "var(--yellow)";
pub const PURPLE: Paint = "var(--purple)";
pub const ORANGE: Paint = "var(--orange)";
pub const PINK: Paint = "var(--pink)";
pub const BROWN: Paint = "var(--brown)";
pub const BLACK: Paint = "var(--black)";
pub const GREY: Paint = "var(--grey)";

/// See `build/palette.rs`.
const PALETTE: &str = include_str!(concat!(env!("OUT_DIR"), "/palette.txt"));

/// The value of a paint in one theme, for a picture that has no stylesheet.
pub fn resolve(paint: &str, dark: bool) -> &str {
    let lookup = || {
        let name = paint.strip_prefix("var(--")?.strip_suffix(')')?;
        let row = PALETTE.split('\n').find(|row| row.split(' ').next() == Some(name))?;
        row.split(' ').nth(1 + usize::from(dark))
    };
    lookup().unwrap_or(paint)
}
