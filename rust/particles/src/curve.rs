use std::f32::consts::TAU;

/// Eases between two nodes of a track, or spreads a roll over a node's range. In the files' order.
#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString, strum::Display, strum::FromRepr)]
#[strum(ascii_case_insensitive)]
pub enum Curve {
    Constant,
    Linear,
    EaseIn,
    EaseOut,
    EaseInOut,
    EaseInOutWeak,
    FastInOut,
    FastInOutWeak,
    /// The game names it, and treats it as `Constant`.
    WeakFastInOut,
    Bounce,
    BounceFastMiddle,
    BounceSlowMiddle,
    SinWave,
    EaseSinWave,
}

impl Curve {
    /// `u` is from 0 to 1. So is the result, except that the waves go down to -1.
    pub fn at(self, u: f32) -> f32 {
        let smooth = |u: f32| u * u * (3.0 - 2.0 * u);
        let fast = |u: f32| 0.5 + 2.0 * (u - 0.5) * (u - 0.5).abs();
        let bounce = || 2.0 * u.min(1.0 - u);
        match self {
            Self::Constant | Self::WeakFastInOut => 0.0,
            Self::Linear => u,
            Self::EaseIn => u * u,
            Self::EaseOut => u * (2.0 - u),
            Self::EaseInOut => smooth(smooth(u)),
            Self::EaseInOutWeak => smooth(u),
            Self::FastInOut => fast(fast(u)),
            Self::FastInOutWeak => fast(u),
            Self::Bounce => bounce(),
            Self::BounceFastMiddle => bounce() * bounce(),
            Self::BounceSlowMiddle => bounce() * (2.0 - bounce()),
            Self::SinWave => (TAU * u).sin(),
            Self::EaseSinWave => (TAU * smooth(u)).sin(),
        }
    }
}
