//! Where each build of the game keeps things. All sizes and offsets are in bytes.

use crate::{Flavour, RawFrame};

pub(super) struct Layout {
    pub flavour: Flavour,
    pub big_endian: bool,
    /// The width of the wrapper's two fields.
    pub word: usize,
    /// Written, but not insisted on. 0 where no real file was seen.
    pub schema_hash: u32,
    pub layer_count_at: usize,
    pub fps_at: usize,
    /// The header's last field is the size of a layer record.
    pub header: usize,
    pub layer_record: usize,
    pub frame_count_at: usize,
    pub frame_record: usize,
    /// What follows the frame records, for each frame.
    pub tail: &'static [TailField],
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
    fps_at: 12,
    header: 24,
    layer_record: 12,
    frame_count_at: 8,
    frame_record: 44,
    tail: &[IMAGE, FONT, TEXT],
};

impl Layout {
    pub const ALL: [Self; 6] = [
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
            fps_at: 16,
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
        Self {
            flavour: Flavour::Pc64,
            schema_hash: 0,
            layer_count_at: 12,
            fps_at: 20,
            header: 40,
            layer_record: 24,
            frame_count_at: 16,
            frame_record: 56,
            ..PC
        },
    ];

    /// By the hash and the stated size of a layer record. Real files get either of them wrong,
    /// and junk can look like either, so it counts most that the first layer is where it should be.
    pub fn of(body: &[u8]) -> Option<&'static Self> {
        let evidence = |layout: &Self| {
            let decode = if layout.big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
            let number = |at: usize| body.get(at..)?.first_chunk().copied().map(decode);
            let size = |at: usize| number(at).map(|size| size as usize);
            let frame_record = size(layout.layer_count_at).and_then(|count| {
                let name_at = count.checked_mul(layout.layer_record)?.checked_add(layout.header)?;
                size(size(name_at)?.checked_add(name_at)?.checked_add(4)?)
            });
            let hash = layout.schema_hash != 0 && number(0) == Some(layout.schema_hash);
            let layer_record = size(layout.header - 4) == Some(layout.layer_record);
            (hash || layer_record).then_some((frame_record == Some(layout.frame_record), hash))
        };
        let best = Self::ALL.iter().rev().max_by_key(|layout| evidence(layout))?;
        evidence(best).map(|_| best)
    }
}
