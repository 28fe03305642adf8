//! The numbers that compiled effects start with, inside the wrapper.

pub const SYSTEM_HASH: u32 = 0x411F_994D;
pub const TRAIL_HASH: u32 = 0xAB8B_62B3;
