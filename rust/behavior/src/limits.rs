//! Sizes past which a graph is refused.

pub const MOST_BYTES: usize = 1 << 20;
/// Counting a named node once for each use.
pub const MOST_NODES: usize = 4096;
pub const MOST_DEPTH: usize = 32;
/// Sets of parts that the masks tell apart.
pub const MOST_REGIONS: usize = 8;
