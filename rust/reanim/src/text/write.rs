use std::fmt::Write;

use popcap::elements::escaped;
use popcap::{Encoding, Result};

use crate::{RawFrame, RawReanim};

/// A frame a line, as in the game's own files. Its number is a comment, which the game skips.
pub(crate) fn write(reanim: &RawReanim, encoding: Encoding) -> Result<Vec<u8>> {
    check_letters(reanim, encoding)?;
    let mut out = String::new();
    if reanim.xnb_scale != 0 {
        element(&mut out, "doScale", reanim.xnb_scale);
        out.push('\n');
    }
    element(&mut out, "fps", reanim.fps);
    for layer in &reanim.layers {
        out.push_str("\n<track>\n");
        element(&mut out, "name", escaped(&layer.name));
        for (index, frame) in layer.frames.iter().enumerate() {
            out.push_str("\n<t>");
            for (name, number) in RawFrame::NUMBERS.iter().zip(frame.numbers) {
                number.into_iter().for_each(|number| element(&mut out, name, number));
            }
            for (name, word) in RawFrame::WORDS.iter().zip(&frame.words) {
                word.iter().for_each(|word| element(&mut out, name, escaped(word)));
            }
            let _ = write!(out, "</t><!-- {index} -->");
        }
        out.push_str("\n</track>");
    }
    out.push('\n');
    Ok(encoding.encode(&out)?.into_owned())
}

/// Finds the place of text that the encoding cannot hold.
fn check_letters(reanim: &RawReanim, encoding: Encoding) -> Result<()> {
    for layer in &reanim.layers {
        encoding.encode(&layer.name).map_err(|error| error.in_layer(&layer.name))?;
        for (index, frame) in layer.frames.iter().enumerate() {
            for word in frame.words.iter().flatten() {
                encoding.encode(word).map_err(|e| e.in_layer(&layer.name).in_frame(index))?;
            }
        }
    }
    Ok(())
}

fn element(out: &mut String, name: &str, value: impl std::fmt::Display) {
    let _ = write!(out, "<{name}>{value}</{name}>");
}
