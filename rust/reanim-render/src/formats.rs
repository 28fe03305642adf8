//! From a shot to files. Frames are drawn and compressed on every core, a batch at a time.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use game_folder::{FileError, disk};
use image::{RgbaImage, imageops};
use rayon::prelude::*;
use reanim_bake::png_bytes;
use serde_json::json;

use crate::gif_frame::gif_frame;
use crate::shot::{LARGEST_SIDE, MOST_FRAMES, Shot};
use crate::{Error, Request, Subject};

/// Browsers slow down a GIF whose frames are shorter than two hundredths of a second.
const MOST_GIF_FPS: f32 = 50.0;
const MOST_FPS: f32 = 1000.0;
const PIXELS_A_BATCH: u32 = 32 << 20;

#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// One still.
    Png,
    Gif,
    Apng,
    /// `NAME_0000.png` and so on.
    Sequence,
    /// `NAME.png`, and `NAME.json` in Aseprite's shape.
    Sheet,
}

/// Is given the number of frames done and the total. Returning false cancels the rendering.
type GoOn<'a> = &'a (dyn Fn(usize, usize) -> bool + Sync);

impl Format {
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    pub fn of_path(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?;
        [Self::Png, Self::Gif, Self::Apng, Self::Sheet]
            .into_iter()
            .find(|it| it.ending().eq_ignore_ascii_case(ending))
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Png | Self::Sequence => "png",
            Self::Gif => "gif",
            Self::Apng => "apng",
            Self::Sheet => "json",
        }
    }

    /// Every file that rendering to `path` may write, however long the clip is.
    pub fn possible_files(self, path: &Path) -> Vec<PathBuf> {
        match self {
            Self::Sequence => (0..MOST_FRAMES).map(|index| numbered(path, index)).collect(),
            Self::Sheet => vec![path.with_extension("json"), path.with_extension("png")],
            _ => vec![path.to_owned()],
        }
    }

    /// Gives the number of frames.
    pub fn render(
        self,
        subject: &Subject,
        request: &Request,
        path: &Path,
        go_on: GoOn,
    ) -> Result<usize, Error> {
        let shot =
            Shot::new(subject, request, if self == Self::Gif { MOST_GIF_FPS } else { MOST_FPS })?;
        let written = match self {
            Self::Png => write_png(path, &shot.draw(&shot.still)),
            Self::Gif => {
                disk::write_with(path, |file| write_gif(&shot, BufWriter::new(file), go_on))
            }
            Self::Apng => {
                disk::write_with(path, |file| write_apng(&shot, BufWriter::new(file), go_on))
            }
            Self::Sequence => write_sequence(&shot, path, go_on),
            Self::Sheet => write_sheet(&shot, sheet_columns(&shot)?, path, go_on),
        };
        match written {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Error::Cancelled),
            Err(error) => Err(FileError::on_disk(path)(error).into()),
            Ok(()) => Ok(if self == Self::Png { 1 } else { shot.frames.len() }),
        }
    }
}

/// `prepare` runs on every core, and `take` gets its results in order.
fn each_frame<T: Send>(
    shot: &Shot,
    go_on: GoOn,
    prepare: impl Fn(usize, RgbaImage) -> T + Sync,
    mut take: impl FnMut(usize, T) -> io::Result<()>,
) -> io::Result<()> {
    let (count, cores) = (shot.frames.len(), rayon::current_num_threads());
    let batch = ((PIXELS_A_BATCH / shot.size.element_product()) as usize).clamp(1, 16 * cores);
    for start in (0..count).step_by(batch) {
        if !go_on(start, count) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let indices = start..count.min(start + batch);
        let prepared: Vec<_> = indices
            .clone()
            .into_par_iter()
            .map(|it| prepare(it, shot.draw(&shot.frames[it])))
            .collect();
        indices.zip(prepared).try_for_each(|(index, frame)| take(index, frame))?;
    }
    Ok(())
}

fn write_png(path: &Path, image: &RgbaImage) -> io::Result<()> {
    disk::write(path, &png_bytes(image).map_err(io::Error::other)?)
}

fn numbered(path: &Path, index: usize) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{stem}_{index:04}.png"))
}

fn write_sequence(shot: &Shot, path: &Path, go_on: GoOn) -> io::Result<()> {
    let write = |index, image| write_png(&numbered(path, index), &image);
    each_frame(shot, go_on, write, |_, written| written)
}

fn write_gif(shot: &Shot, out: impl Write, go_on: GoOn) -> io::Result<()> {
    let [width, height] = shot.size.to_array().map(|side| side as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let prepare = |index, image| {
        let mut frame = gif_frame(&image, shot.background);
        (frame.delay, frame.dispose) = (shot.delay(index, 100.0), gif::DisposalMethod::Background);
        frame.make_lzw_pre_encoded();
        frame
    };
    each_frame(shot, go_on, prepare, |_, frame| {
        encoder.write_lzw_pre_encoded_frame(&frame).map_err(io::Error::other)
    })?;
    encoder.into_inner().map_err(io::Error::other)?.flush()
}

fn write_apng(shot: &Shot, out: impl Write, go_on: GoOn) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, shot.size.x, shot.size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_animated(shot.frames.len() as u32, 0)?;
    let mut writer = encoder.write_header()?;
    each_frame(
        shot,
        go_on,
        |_, image| image,
        |index, image| {
            writer.set_frame_delay(shot.delay(index, 1000.0), 1000)?;
            Ok(writer.write_image_data(&image)?)
        },
    )?;
    Ok(writer.finish()?)
}

/// For a sheet that is about square.
fn sheet_columns(shot: &Shot) -> Result<u32, Error> {
    let (count, [width, height]) = (shot.frames.len() as u64, shot.size.to_array().map(u64::from));
    let columns = ((count * height / width).isqrt() + 1).min(count).min(LARGEST_SIDE / width);
    let (width, height) = (columns * width, count.div_ceil(columns) * height);
    if height > LARGEST_SIDE {
        return Err(Error::TooLarge { what: "the sheet", width, height });
    }
    Ok(columns as u32)
}

fn write_sheet(shot: &Shot, columns: u32, path: &Path, go_on: GoOn) -> io::Result<()> {
    let ([w, h], count) = (shot.size.to_array(), shot.frames.len() as u32);
    let (mut sheet, mut frames) =
        (RgbaImage::new(columns * w, count.div_ceil(columns) * h), Vec::new());
    each_frame(
        shot,
        go_on,
        |_, image| image,
        |index, image| {
            let (x, y) = (index as u32 % columns * w, index as u32 / columns * h);
            imageops::replace(&mut sheet, &image, x.into(), y.into());
            frames.push(json!({
                "filename": format!("{} {index}", shot.name),
                "frame": { "x": x, "y": y, "w": w, "h": h },
                "rotated": false,
                "trimmed": false,
                "spriteSourceSize": { "x": 0, "y": 0, "w": w, "h": h },
                "sourceSize": { "w": w, "h": h },
                "duration": shot.delay(index, 1000.0),
            }));
            Ok(())
        },
    )?;
    let (picture, origin) = (path.with_extension("png"), shot.view.translation.round().as_ivec2());
    let origin = json!({ "frame": 0, "bounds": { "x": 0, "y": 0, "w": w, "h": h }, "pivot": { "x": origin.x, "y": origin.y } });
    let meta = json!({
        "app": "godot-reanim",
        "version": env!("CARGO_PKG_VERSION"),
        "image": picture.file_name().unwrap_or_default().to_string_lossy(),
        "format": "RGBA8888",
        "size": { "w": sheet.width(), "h": sheet.height() },
        "scale": shot.scale.to_string(),
        "frameTags": [{ "name": shot.name, "from": 0, "to": count - 1, "direction": "forward" }],
        "layers": [],
        "slices": [{ "name": "origin", "color": "#0000ffff", "keys": [origin] }],
    });
    write_png(&picture, &sheet)?;
    disk::write(
        &path.with_extension("json"),
        &serde_json::to_vec_pretty(&json!({ "frames": frames, "meta": meta }))?,
    )
}
