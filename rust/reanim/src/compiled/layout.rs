//! Where a build of the game keeps things. All sizes and offsets are in bytes.

use crate::RawFrame;

#[derive(Debug, PartialEq)]
pub struct Layout {
    /// Written, but not insisted on: tools leave it 0.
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

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum TailField {
    /// A string, for this index of [`RawFrame::WORDS`].
    Word(usize),
}

const IMAGE: TailField = TailField::Word(RawFrame::IMAGE);
const FONT: TailField = TailField::Word(RawFrame::FONT);
const TEXT: TailField = TailField::Word(RawFrame::TEXT);

impl Layout {
    pub const PC: Self = Self {
        schema_hash: 0xB393_B4C0,
        layer_count_at: 8,
        header: 24,
        layer_record: 12,
        frame_count_at: 8,
        frame_record: 44,
        tail: &[IMAGE, FONT, TEXT],
    };
}
