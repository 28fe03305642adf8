//! Where each build of the game keeps things. All sizes and offsets are in bytes.

use crate::{Flavour, RawFrame};

pub(crate) struct Layout {
    pub flavour: Flavour,
    pub(super) big_endian: bool,
    /// The width of the wrapper's two fields.
    pub(super) word: usize,
    /// Written, but not insisted on. 0 where only tools' files are known.
    pub(super) schema_hash: u32,
    /// The rate follows the layer count.
    pub(super) layer_count_at: usize,
    /// The header's last field is the size of a layer record.
    pub(super) header: usize,
    pub(super) layer_record: usize,
    pub(super) frame_count_at: usize,
    pub(super) frame_record: usize,
    /// What follows the frame records, for each frame.
    pub(super) tail: &'static [TailField],
}

#[derive(Clone, Copy)]
pub(super) enum TailField {
    /// A string, for this index of [`RawFrame::WORDS`].
    Word(usize),
    PictureNumber,
    /// A string that no other flavour has.
    Extra,
}

use TailField::{Extra, PictureNumber};
const IMAGE: TailField = TailField::Word(RawFrame::IMAGE);
const FONT: TailField = TailField::Word(RawFrame::FONT);
const TEXT: TailField = TailField::Word(RawFrame::TEXT);

const PC: Layout = Layout {
    flavour: Flavour::Pc,
    big_endian: false,
    word: 4,
    schema_hash: 0xB393_B4C0,
    layer_count_at: 8,
    header: 24,
    layer_record: 12,
    frame_count_at: 8,
    frame_record: 44,
    tail: &[IMAGE, FONT, TEXT],
};

impl Layout {
    pub const ALL: [Self; 5] = [
        PC,
        Self { flavour: Flavour::Console, big_endian: true, schema_hash: 0, ..PC },
        Self {
            flavour: Flavour::Mobile32,
            schema_hash: 0xFF25_65B5,
            layer_record: 16,
            frame_count_at: 12,
            tail: &[PictureNumber, FONT, TEXT],
            ..PC
        },
        Self {
            flavour: Flavour::Mobile64,
            word: 8,
            schema_hash: 0xC046_E570,
            layer_count_at: 12,
            header: 32,
            layer_record: 32,
            frame_count_at: 24,
            frame_record: 56,
            tail: &[PictureNumber, FONT, TEXT],
            ..PC
        },
        Self {
            flavour: Flavour::Tv,
            schema_hash: 0,
            layer_record: 20,
            frame_count_at: 12,
            frame_record: 48,
            tail: &[IMAGE, Extra, Extra, Extra, FONT, TEXT],
            ..PC
        },
    ];

    /// By the hash and the stated size of a layer record. Real files get either of them wrong.
    pub(super) fn of(body: &[u8]) -> Option<&'static Self> {
        let evidence = |layout: &Self| {
            let decode = if layout.big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
            let number = |at: usize| body.get(at..)?.first_chunk().copied().map(decode);
            let hash = layout.schema_hash != 0 && number(0) == Some(layout.schema_hash);
            (hash, number(layout.header - 4) == Some(layout.layer_record as u32))
        };
        let best = Self::ALL.iter().rev().max_by_key(|layout| evidence(layout))?;
        (evidence(best) != (false, false)).then_some(best)
    }
}
