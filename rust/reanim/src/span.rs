use std::ops::RangeInclusive;

/// Frames `first` to `last`, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub first: usize,
    pub last: usize,
}

impl Span {
    pub fn frames(self) -> RangeInclusive<usize> {
        self.first..=self.last
    }

    pub fn count(self) -> usize {
        self.last - self.first + 1
    }

    /// The frame of the whole file, or the point between two, at `phase` from 0 to 1.
    pub fn position(self, phase: f64) -> f64 {
        let position = self.first as f64 + phase.clamp(0.0, 1.0) * (self.count() - 1) as f64;
        // Rounding must not show the frame before, or hide a part that goes after this one.
        if (position - position.round()).abs() < 1e-9 { position.round() } else { position }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    pub(crate) fn strictly_contains(self, other: Self) -> bool {
        self != other && self.first <= other.first && other.last <= self.last
    }
}
