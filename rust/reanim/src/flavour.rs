//! The forms that an animation's file can take.

use crate::{RawFrame, RawReanim};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    strum::EnumString,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Flavour {
    Pc,
    Console,
    Mobile32,
    Mobile64,
    Tv,
    /// The cache that a 64-bit port of the PC game writes.
    Pc64,
    /// ResoddedFramework's.
    Resodded,
    #[strum(to_string = "text", serialize = "xml")]
    Text,
    /// As PopStudio writes it.
    Json,
    Twinning,
    Xnb,
}

impl Flavour {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    pub fn ending(self) -> &'static str {
        match self {
            Self::Text => "reanim",
            Self::Json | Self::Twinning => "reanim.json",
            Self::Xnb => "xnb",
            _ => "reanim.compiled",
        }
    }

    /// The usual flavour of files named like this, in any letter case.
    pub fn of_name(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "compiled" => Some(Self::Pc),
            "reanim" | "xml" | "trail" => Some(Self::Text),
            "json" => Some(Self::Json),
            "xnb" => Some(Self::Xnb),
            _ => None,
        }
    }

    /// Whether the animation has additive frames, and this flavour has no place for them.
    pub fn drops_blend_modes(self, reanim: &RawReanim) -> bool {
        let mut frames = reanim.layers.iter().flat_map(|layer| &layer.frames);
        !matches!(self, Self::Text | Self::Json)
            && frames.any(|frame| frame.word(RawFrame::BLEND).eq_ignore_ascii_case("add"))
    }
}
