//! Bitmap fonts in the game's format: a script, and a picture with the letters in one row.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// In the units of the letters' paths.
const CAPITAL: f64 = 10.0;
const PEN: f64 = 2.1;
const OUTLINE_PEN: f64 = 4.0;
const MARGIN: f64 = 2.5;
const GAP: f64 = 3.7;
const HEIGHT: f64 = 17.0;

/// Each letter's width and SVG path.
pub type Strokes = BTreeMap<char, (f64, String)>;

pub struct Font {
    pub script: String,
    pub png: Vec<u8>,
}

/// Capitals are `size` pixels tall, and stand in for small letters.
pub fn draw(name: &str, strokes: &Strokes, size: u32) -> Result<Font> {
    let scale = f64::from(size) / CAPITAL;
    let pixels = |units: f64| (units * scale).round() as u32;
    let (margin, height) = (pixels(MARGIN), pixels(HEIGHT));
    let (mut drawing, mut rectangles, mut left) = (String::new(), Vec::new(), 0);
    for (width, path) in strokes.values() {
        drawing += &format!(
            r##"<g transform="translate({} {margin}) scale({scale})">
<path d="{path}" stroke="#2b2238" stroke-width="{OUTLINE_PEN}" transform="translate(0 .7)"/>
<path d="{path}" stroke="#2b2238" stroke-width="{OUTLINE_PEN}"/>
<path d="{path}" stroke="#fff" stroke-width="{PEN}"/></g>"##,
            left + margin
        );
        let cell = pixels(*width) + 2 * margin;
        rectangles.push(format!("({left}, 0, {cell}, {height})"));
        left += cell;
    }
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{left}" height="{height}" fill="none"
stroke-linecap="round" stroke-linejoin="round">{drawing}</svg>"#
    );
    let mut pixmap = Pixmap::new(left, height).context("no letters")?;
    let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default())?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());

    let letters = quoted(strokes.keys().copied());
    let widths = list(strokes.values().map(|(width, _)| pixels(width + GAP).to_string()));
    let (rectangles, ascent) = (list(rectangles), margin + size);
    let (small, capitals) = (quoted('a'..='z'), quoted('A'..='Z'));
    let script = format!(
        "Define Letters {letters};
Define Widths {widths};
Define Rectangles {rectangles};

CreateLayer Main;
LayerSetImage Main '{name}';
LayerSetAscent Main {ascent};
LayerSetCharWidths Main Letters Widths;
LayerSetImageMap Main Letters Rectangles;
LayerSetPointSize Main {size};
SetDefaultPointSize {size};
SetCharMap {small} {capitals};
"
    );
    Ok(Font { script, png: pixmap.encode_png()? })
}

fn quoted(letters: impl Iterator<Item = char>) -> String {
    list(letters.map(|letter| format!("'{letter}'")))
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("({})", items.into_iter().collect::<Vec<_>>().join(", "))
}
