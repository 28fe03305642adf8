//! A PackedScene as the bytes of a `.scn` file.
//!
//! Godot compresses on one thread in blocks of 4 KB, which is slow and leaves atlases large. It
//! reads blocks of any size, so it saves plainly here and [`compress`] does the rest.

use anyhow::{Context, Result, ensure};
use byteorder::{ByteOrder, LittleEndian};
use godot::classes::ResourceSaver;
use godot::global::Error;
use godot::prelude::*;
use rayon::prelude::*;

const PLAIN_MAGIC: &[u8] = b"RSRC";
const COMPRESSED_MAGIC: &[u8] = b"RSCC";
const ZSTD: u32 = 2;
const BLOCK: usize = 1 << 20;
/// After the magic, two flags and three version numbers.
const CLASS_NAME_AT: usize = 24;

pub fn serialise(scene: &Gd<PackedScene>, source: &str) -> Result<Vec<u8>> {
    // Not the scene's final place, which must stay loadable. The path seeds any ids that Godot
    // makes up, so it is the same every time.
    let scratch = crate::paths::imported(source, "plain.scn");
    let outcome = ResourceSaver::singleton().save_ex(scene).path(&scratch).done();
    ensure!(outcome == Error::OK, "Godot cannot write {scratch}: {outcome:?}");
    let scratch = crate::paths::on_disk(&scratch);
    let bytes = std::fs::read(&scratch)?;
    std::fs::remove_file(&scratch)?;
    Ok(bytes)
}

/// Godot stores an id after the path of each file referred to, if that file has one yet. Without
/// them the bytes do not depend on the order of import.
pub fn blank_ids<'a>(plain: &mut [u8], paths: impl Iterator<Item = &'a str>) {
    for path in paths.map(|path| format!("res://{path}\0")) {
        let end = memchr::memmem::find(plain, path.as_bytes()).map(|start| start + path.len());
        if let Some(id) = end.and_then(|end| plain.get_mut(end..end + 8)) {
            id.fill(0xff);
        }
    }
}

pub fn compress(mut plain: Vec<u8>) -> Result<Vec<u8>> {
    drop_magic(&mut plain).context("Godot wrote a scene in an unknown format")?;
    // Godot expects a last block that is short, or empty.
    let block = |index: usize| &plain[index * BLOCK..plain.len().min((index + 1) * BLOCK)];
    let blocks: Vec<Vec<u8>> = (0..=plain.len() / BLOCK)
        .into_par_iter()
        .map(|index| zstd::bulk::compress(block(index), 3))
        .collect::<std::io::Result<_>>()?;

    let sizes = blocks.iter().map(|block| block.len() as u32);
    let header = [ZSTD, BLOCK as u32, plain.len() as u32].into_iter().chain(sizes);
    let header: Vec<u8> = header.flat_map(u32::to_le_bytes).collect();
    Ok([COMPRESSED_MAGIC, &header, &blocks.concat(), COMPRESSED_MAGIC].concat())
}

/// The compressed stream starts after the magic, but the offsets within count it. Padding the
/// class name with as many zeros keeps them right.
fn drop_magic(plain: &mut [u8]) -> Option<()> {
    let magic = plain.starts_with(PLAIN_MAGIC).then_some(PLAIN_MAGIC.len())?;
    let length = LittleEndian::read_u32(plain.get(CLASS_NAME_AT..CLASS_NAME_AT + 4)?) as usize;
    let header = plain.get_mut(..CLASS_NAME_AT + 4 + length)?;
    LittleEndian::write_u32(&mut header[CLASS_NAME_AT..], (length + magic) as u32);
    header[..magic].fill(0);
    header.rotate_left(magic);
    Some(())
}
