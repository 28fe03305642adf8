//! From frames with every field to frames that set only what changes: the reverse of checking.

use crate::{Frame, RawFrame};

/// One layer's frames as a file holds them.
///
/// The format cannot unset a picture, font or text, so a frame without one keeps the last.
pub fn encode<'a>(frames: impl IntoIterator<Item = &'a Frame>) -> Vec<RawFrame> {
    let mut before = Frame::default();
    let change = |now: &Frame| {
        let mut raw = RawFrame::default();
        for (field, (was, is)) in before.numbers().into_iter().zip(now.numbers()).enumerate() {
            raw.numbers[field] = (is != was).then_some(is);
        }
        let mut kept = now.clone();
        let words = [&mut kept.image, &mut kept.font, &mut kept.text];
        let words_before = [&before.image, &before.font, &before.text];
        for (field, (was, is)) in words_before.into_iter().zip(words).enumerate() {
            *is = is.take().filter(|word| !word.is_empty()).or_else(|| was.clone());
            raw.words[field] = is.clone().filter(|_| is != was);
        }
        if now.additive != before.additive {
            raw.set_word(RawFrame::BLEND, if now.additive { "add" } else { "normal" });
        }
        before = kept;
        raw
    };
    frames.into_iter().map(change).collect()
}
