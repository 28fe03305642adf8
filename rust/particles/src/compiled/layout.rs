//! Where each build of the game keeps things. All sizes and offsets are in bytes.

use crate::{Flavour, Property};

/// The tracks before this one precede an emitter's fields.
pub(super) const FIRST_AFTER_FIELDS: usize = Property::ParticleRed as usize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PictureAs {
    Id,
    Number,
    IdAndPath,
}

pub(super) struct Layout {
    pub flavour: Flavour,
    pub picture: PictureAs,
    /// Of a system's count of emitters, and of a trail's first setting.
    pub start: usize,
    /// A system's header, whose last field is the size of an emitter's record.
    pub header: usize,
    pub emitter_record: usize,
    /// Within that record: ImageCol, ImageRow, ImageFrames, Animated, the flags and EmitterType.
    pub settings_at: usize,
    /// Within that record: the numbers of fields and of system fields.
    pub field_counts_at: [usize; 2],
    pub field_record: usize,
    pub trail_picture_at: usize,
}

pub(super) const PC: Layout = Layout {
    flavour: Flavour::Pc,
    picture: PictureAs::Id,
    start: 8,
    header: 16,
    emitter_record: 356,
    settings_at: 4,
    field_counts_at: [216, 224],
    field_record: 20,
    trail_picture_at: 60,
};

pub(super) const ALL: [Layout; 5] = [
    PC,
    Layout { flavour: Flavour::Console, ..PC },
    Layout { flavour: Flavour::Tv, picture: PictureAs::IdAndPath, ..PC },
    Layout { flavour: Flavour::Mobile32, picture: PictureAs::Number, ..PC },
    Layout {
        flavour: Flavour::Mobile64,
        picture: PictureAs::Number,
        start: 12,
        header: 24,
        emitter_record: 688,
        settings_at: 8,
        field_counts_at: [408, 424],
        field_record: 40,
        trail_picture_at: 108,
    },
];
