//! One of the game's fonts, as a FontFile.

use std::collections::{BTreeMap, BTreeSet};

use game_folder::BitmapFont;
use godot_resource::{Document, Properties, Value, properties};
use popcap::font::Font;
use popcap::limits;

use super::textures::Pixels;
use crate::atlas::Atlas;

/// What Godot's default theme puts between the lines of a Label.
const LABEL_LINE_SPACING: i32 = 3;
/// Pictures have no subpixel positions.
const SUBPIXEL_POSITIONING_DISABLED: i32 = 0;
/// Stands for any following letter with which nothing is kerned.
const UNKERNED: Option<char> = Some(char::MAX);
const MOST_KERNING_PAIRS: usize = 1 << 20;

pub fn font_file(font: &BitmapFont) -> popcap::Result<Document> {
    let metrics = &font.metrics;
    let size = if metrics.point_size > 0 { metrics.point_size } else { metrics.ascent().max(1) };
    let cache = format!("cache/0/{size}/0");
    let height = (metrics.line_spacing() - LABEL_LINE_SPACING).max(1);
    // Godot takes no descent below 0.
    let ascent = metrics.ascent().min(height);
    let mut set = properties! {
        "subpixel_positioning" => SUBPIXEL_POSITIONING_DISABLED,
        "fixed_size" => size,
        format!("{cache}/ascent") => ascent as f32,
        format!("{cache}/descent") => (height - ascent) as f32,
        format!("{cache}/scale") => 1.0,
    };

    let in_layers = metrics.layers.iter().flat_map(|layer| layer.glyphs.keys());
    let letters: BTreeSet<_> = in_layers.chain(metrics.aliases.keys()).copied().collect();
    let (mut pictures, mut drawn, mut pixel_count) = (Vec::new(), Vec::new(), 0);
    for &letter in &letters {
        let Some(advance) = metrics.advance(letter, UNKERNED) else { continue };
        let glyph = format!("{cache}/glyphs/{}", u32::from(letter));
        set.extend(properties! { format!("{glyph}/advance") => [advance as f32, 0.0] });
        if let Some(lettering) = font.draw(&letter.to_string(), |_| true) {
            pixel_count += lettering.picture.len() / 4;
            limits::at_most(limits::PIXELS, pixel_count, "pixels in a font's glyphs")?;
            drawn.push((glyph, [lettering.corner[0], lettering.corner[1] - ascent]));
            pictures.push(lettering.picture);
        }
    }

    let (mut document, atlas) = (Document::default(), Atlas::pack(pictures, 1, Atlas::PAGE_SIDE));
    for (index, page) in atlas.pages.into_iter().enumerate() {
        let image = Pixels::of(page, false).add_image(&mut document, &format!("page_{index}"));
        set.push((format!("{cache}/textures/{index}/image"), image));
    }
    for ((glyph, offset), at) in drawn.into_iter().zip(atlas.regions) {
        let rectangle = at.rect();
        set.extend(properties! {
            format!("{glyph}/offset") => offset.map(|value| value as f32),
            format!("{glyph}/size") => [rectangle[2], rectangle[3]],
            format!("{glyph}/uv_rect") => Value::Rect2(rectangle),
            format!("{glyph}/texture_idx") => at.page,
        });
    }
    set.extend(kerning(metrics, &letters, &cache)?);
    document.add("FontFile", "font", set);
    Ok(document)
}

fn kerning(font: &Font, letters: &BTreeSet<char>, cache: &str) -> popcap::Result<Properties> {
    let mut by_glyph = BTreeMap::<char, Vec<char>>::new();
    letters
        .iter()
        .for_each(|&letter| by_glyph.entry(font.drawn_as(letter)).or_default().push(letter));
    let pairs: BTreeSet<_> = font.layers.iter().flat_map(|layer| layer.kerning.keys()).collect();
    let mut set = Properties::new();
    for (first, second) in pairs {
        let (Some(firsts), Some(seconds)) = (by_glyph.get(first), by_glyph.get(second)) else {
            continue;
        };
        limits::at_most(
            MOST_KERNING_PAIRS,
            set.len() + firsts.len() * seconds.len(),
            "kerning pairs",
        )?;
        for (&first, &second) in firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
            let [kerned, plain] = [Some(second), UNKERNED].map(|next| font.advance(first, next));
            let amount = kerned.unwrap_or(0) - plain.unwrap_or(0);
            let pair =
                format!("{cache}/kerning_overrides/{}/{}", u32::from(first), u32::from(second));
            set.push((pair, [amount as f32, 0.0].into()));
        }
    }
    Ok(set)
}
