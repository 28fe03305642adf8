//! `.reanim.compiled`: a dump of the game's structs, usually inside a zlib wrapper.

mod layout;
mod read;
mod resodded;
mod write;

use popcap::effect_hashes::{SYSTEM_HASH, TRAIL_HASH};
use popcap::{Cause, Error, Notes, Result, wrapper};

use crate::{Flavour, Options, RawReanim};
use layout::Layout;

pub(crate) fn read(
    bytes: &[u8],
    options: &Options,
    notes: &mut Notes,
) -> Result<(RawReanim, Flavour)> {
    let body = wrapper::unwrap(bytes)?;
    if wrapper::is_resodded(bytes) {
        return Ok((resodded::read(&body, options.encoding)?, Flavour::Resodded));
    }
    if [SYSTEM_HASH, TRAIL_HASH].iter().any(|hash| body.starts_with(&hash.to_le_bytes())) {
        return Err(Cause::WrongKind {
            found: "a particle system or a trail",
            wanted: "an animation",
        }
        .into());
    }
    let unknown = || Error::new(Cause::NotA("a reanim file in any known flavour")).at_offset(0);
    let layout = Layout::of(&body).ok_or_else(unknown)?;
    Ok((read::read(&body, layout, options, notes)?, layout.flavour))
}

pub(crate) fn write(reanim: &RawReanim, flavour: Flavour, options: &Options) -> Result<Vec<u8>> {
    match Layout::ALL.iter().find(|layout| layout.flavour == flavour) {
        Some(layout) => write::write(reanim, layout, options),
        None => Ok(wrapper::wrap_resodded(&resodded::write(reanim, options.encoding)?)),
    }
}
