//! The game's bitmap fonts: scripts that cut glyphs out of one picture a layer.

mod commands;

use std::collections::HashMap;

use crate::{Cause, Encoding, Error, Result, limits};
use commands::{Argument, commands};

/// Layers in draw order, such as an outline and then the face.
#[derive(Debug, Default)]
pub struct Font {
    pub layers: Vec<FontLayer>,
    /// Letters that are drawn as others.
    pub aliases: HashMap<char, char>,
    /// 0 if the script gives none.
    pub point_size: i32,
}

#[derive(Debug, Default)]
pub struct FontLayer {
    name: String,
    /// The name of its picture, which lies beside the script, without an ending.
    pub image: String,
    pub ascent: i32,
    /// Moves every glyph.
    pub offset: [i32; 2],
    /// Added between letters.
    pub spacing: i32,
    /// Added to the height, it gives the distance between lines.
    pub line_spacing_offset: i32,
    /// 0 if the script gives none.
    stated_height: i32,
    /// As far down as its glyphs reached when they were cut out.
    measured_height: i32,
    /// Multiplies the picture; white if `None`.
    pub colour: Option<[u8; 3]>,
    pub glyphs: HashMap<char, Glyph>,
    pub kerning: HashMap<(char, char), i32>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Glyph {
    pub advance: i32,
    /// x, y, width and height in the layer's picture.
    pub rectangle: [i32; 4],
    pub offset: [i32; 2],
}

const MOST_BYTES: usize = 4 << 20;

impl Font {
    pub fn read(bytes: &[u8], encoding: Encoding) -> Result<Self> {
        limits::at_most(MOST_BYTES, bytes.len(), "bytes in a font")?;
        let text = encoding.or_western().decode_file_lossily(bytes);
        let (mut font, mut lists) = (Self::default(), HashMap::<String, Argument>::new());
        let mut entry_count = 0;
        for (line, command) in commands(&text)? {
            let word = |index| command.get(index).and_then(|a: &Argument| a.first()).cloned();
            let (verb, name) = (word(0).unwrap_or_default(), word(1).unwrap_or_default());
            let list = |index: usize| {
                let named = word(index).and_then(|name| lists.get(&name));
                let literal = command.get(index);
                named.filter(|_| literal.is_some_and(|a| a.len() == 1)).or(literal).cloned()
            };
            let (first, second) = (list(2).unwrap_or_default(), list(3).unwrap_or_default());
            // A short script can name a long list again and again.
            entry_count += first.len() + second.len();
            limits::at_most(MOST_BYTES, entry_count, "entries in a font")
                .map_err(|e| e.at_line(line))?;
            match verb.as_str() {
                "Define" => drop(lists.insert(name, first)),
                "SetDefaultPointSize" => font.point_size = name.parse().unwrap_or(0),
                "SetCharMap" => {
                    let from = list(1).unwrap_or_default();
                    for (from, to) in from.iter().zip(first.iter()) {
                        let on_line = |word| letter(word).map_err(|error| error.at_line(line));
                        font.aliases.insert(on_line(from)?, on_line(to)?);
                    }
                }
                "CreateLayer" => font.layers.push(FontLayer { name, ..FontLayer::default() }),
                _ if verb.starts_with("LayerSet") => (font.layers.iter_mut())
                    .find(|layer| layer.name == name)
                    .ok_or_else(|| Error::new(Cause::Lacks(format!("layer {name:?}"))))
                    .and_then(|layer| layer.set(&verb["LayerSet".len()..], &first, &second))
                    .map_err(|error| error.at_line(line))?,
                _ => {}
            }
        }
        if font.layers.is_empty() {
            return Err(Cause::NotA("a font, as it has no CreateLayer command").into());
        }
        Ok(font)
    }

    pub fn ascent(&self) -> i32 {
        self.layers.iter().map(|layer| layer.ascent).max().unwrap_or(0)
    }

    /// From one line's baseline to the next one's.
    pub fn line_spacing(&self) -> i32 {
        let most = |of: fn(&FontLayer) -> i32| self.layers.iter().map(of).max().unwrap_or(0);
        most(FontLayer::height) + most(|layer| layer.line_spacing_offset)
    }

    /// The letter whose glyphs stand for this one.
    pub fn drawn_as(&self, letter: char) -> char {
        self.aliases.get(&letter).copied().unwrap_or(letter)
    }

    /// How far the pen moves for `letter`. `None` if the font lacks it.
    pub fn advance(&self, letter: char, next: Option<char>) -> Option<i32> {
        let (letter, next) = (self.drawn_as(letter), next.map(|next| self.drawn_as(next)));
        let in_layer = |layer: &FontLayer| {
            let gap = |next| layer.spacing + layer.kerning.get(&(letter, next)).unwrap_or(&0);
            Some(layer.glyphs.get(&letter)?.advance + next.map_or(0, gap))
        };
        self.layers.iter().filter_map(in_layer).max()
    }
}

/// Several letters in the place of one are what a wrong encoding gives.
fn letter(word: &str) -> Result<char> {
    let expected = "one letter; give the font's encoding, such as gbk or utf-8";
    word.parse().map_err(|_| Cause::bad_value("an entry", word, expected).into())
}

fn numbers(words: &[String]) -> Result<Vec<i32>> {
    let number = |word: &String| {
        let value = word.parse::<i16>().map(i32::from);
        value.map_err(|_| Cause::bad_value("an entry", word, "a small whole number").into())
    };
    words.iter().map(number).collect()
}

impl FontLayer {
    fn height(&self) -> i32 {
        if self.stated_height == 0 { self.measured_height } else { self.stated_height }
    }

    fn set(&mut self, property: &str, first: &[String], second: &[String]) -> Result<()> {
        let mut each_glyph = |size: usize, set: fn(&mut Glyph, &[i32])| {
            for (text, values) in first.iter().zip(numbers(second)?.chunks_exact(size)) {
                set(self.glyphs.entry(letter(text)?).or_default(), values);
            }
            Ok::<_, Error>(())
        };
        let number =
            |index: usize| Ok::<_, Error>(numbers(first)?.get(index).copied().unwrap_or(0));
        match property {
            "CharWidths" => each_glyph(1, |glyph, values| glyph.advance = values[0])?,
            "ImageMap" => {
                each_glyph(4, |glyph, values| glyph.rectangle.copy_from_slice(values))?;
                let bottoms =
                    self.glyphs.values().map(|glyph| glyph.rectangle[3] + glyph.offset[1]);
                self.measured_height = bottoms.max().unwrap_or(0);
            }
            "CharOffsets" => each_glyph(2, |glyph, values| glyph.offset.copy_from_slice(values))?,
            "Image" => {
                self.image = first.concat();
                limits::check_string(&self.image)?;
            }
            "Ascent" => self.ascent = number(0)?,
            "Height" => self.stated_height = number(0)?,
            "Offset" => self.offset = [number(0)?, number(1)?],
            "Spacing" => self.spacing = number(0)?,
            "LineSpacingOffset" => self.line_spacing_offset = number(0)?,
            "ColorMult" => self.colour = colour(first),
            "KerningPairs" => {
                for (pair, amount) in first.iter().zip(numbers(second)?) {
                    let mut letters = pair.chars();
                    self.kerning.extend(letters.next().zip(letters.next()).map(|p| (p, amount)));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// One number, 0xRRGGBB, or fractions of red, green and blue.
fn colour(words: &[String]) -> Option<[u8; 3]> {
    if let [red, green, blue, ..] = words {
        return Some([red, green, blue].map(|part| (part.parse().unwrap_or(1.0) * 255.0) as u8));
    }
    let word = words.first()?;
    let number = word.strip_prefix("0x").map_or(word.parse(), |hex| u32::from_str_radix(hex, 16));
    let [_, red, green, blue] = number.ok()?.to_be_bytes();
    Some([red, green, blue])
}
