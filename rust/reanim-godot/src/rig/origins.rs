//! Which layer or clip of the original each part and animation was made from. Their metadata says.

use std::collections::HashSet;

use godot::prelude::*;
use reanim::{Reanim, Span};
use reanim_bake::scene::rig::{CLIP_META, PART_META};
use reanim_rig::{ClipOrigin, PartOrigin};

/// A node or an animation, and its present name.
type Named<'a> = (Gd<Object>, &'a str);

/// The metadata is some numbers, and then the name that its owner had at first.
struct Metadata {
    numbers: Vec<i64>,
    is_renamed: bool,
}

pub fn of_parts<'a>(
    nodes: impl Iterator<Item = Named<'a>>,
    original: Option<&Reanim>,
) -> Vec<Option<PartOrigin>> {
    let origin = |Metadata { numbers, is_renamed }| {
        let layer = usize::try_from(*numbers.first()?).ok()?;
        (layer < original?.layers.len()).then_some(PartOrigin { layer, is_renamed })
    };
    read_all(nodes, PART_META).into_iter().map(|it| it.and_then(origin)).collect()
}

/// `None` for one that does not fit the original, as when it was copied from another rig.
pub fn of_clips<'a>(
    animations: impl Iterator<Item = Named<'a>>,
    original: Option<&Reanim>,
) -> Vec<Option<ClipOrigin>> {
    let origin = |Metadata { numbers, is_renamed }| {
        let (original, [first, last, marker]) = (original?, <[i64; 3]>::try_from(numbers).ok()?);
        let span = Span { first: usize::try_from(first).ok()?, last: usize::try_from(last).ok()? };
        let marker = usize::try_from(marker).ok();
        let fits = marker.map_or(span == original.timeline(), |it| {
            original.layers.get(it).is_some_and(|it| it.span() == Some(span))
        });
        fits.then_some(ClipOrigin { span, marker, is_renamed })
    };
    read_all(animations, CLIP_META).into_iter().map(|it| it.and_then(origin)).collect()
}

/// Duplicating in the editor copies metadata too, but a duplicate counts as new. So among those
/// with the same numbers, only the one that still has its first name keeps them, or else the first.
fn read_all<'a>(owners: impl Iterator<Item = Named<'a>>, key: &str) -> Vec<Option<Metadata>> {
    let mut all: Vec<_> = owners.map(|owner| read(owner, key)).collect();
    let mut claimed = HashSet::new();
    for renamed in [false, true] {
        for metadata in &mut all {
            metadata.take_if(|it| it.is_renamed == renamed && !claimed.insert(it.numbers.clone()));
        }
    }
    all
}

fn read((owner, name): Named, key: &str) -> Option<Metadata> {
    let stored = owner.has_meta(key).then(|| owner.get_meta(key))?;
    let mut items: Vec<_> = stored.try_to::<VarArray>().ok()?.iter_shared().collect();
    let is_renamed = items.pop()?.to_string() != name;
    let numbers = items.iter().map(|it| it.try_to().ok()).collect::<Option<_>>()?;
    Some(Metadata { numbers, is_renamed })
}
