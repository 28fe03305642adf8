//! What an effect's file is called.

use popcap::file_name::{has_ending, stem, strip_ending};

pub const SYSTEM_TEXT: &str = "particles.xml";
pub const SYSTEM_COMPILED: &str = "xml.compiled";
pub const TRAIL_TEXT: &str = "trail";
pub const TRAIL_COMPILED: &str = "trail.compiled";
/// The endings that are imported. The game's text ends in plain `.xml`, which is not ours to claim.
pub const ENDINGS: &[&str] = &[SYSTEM_TEXT, SYSTEM_COMPILED, TRAIL_TEXT, TRAIL_COMPILED];

pub fn is_effect(path: &str) -> bool {
    has_ending(path, ENDINGS)
}

/// `Smoke` for `game/Smoke.particles.xml`.
pub fn effect_name(path: &str) -> &str {
    let name = stem(path);
    ["particles", "trail"].iter().find_map(|ending| strip_ending(name, ending)).unwrap_or(name)
}
