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

    pub(crate) fn strictly_contains(self, other: Self) -> bool {
        self != other && self.first <= other.first && other.last <= self.last
    }
}
