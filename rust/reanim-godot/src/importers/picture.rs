//! The importer of the game's pictures, which applies their masks.

use game_folder::for_godot::PICTURE_IMPORTER;
use game_folder::{EncodedPicture, Fault, FileError, Inputs, Picture};
use reanim_bake::scene::{PICTURE_CLASS, picture_texture};

use crate::pipeline::{BuildError, Importer, Job, Output, Warning};

pub static IMPORTER: Importer = Importer {
    name: PICTURE_IMPORTER,
    visible_name: "PopCap picture",
    order: 0,
    options: |_| Default::default(),
    endings: &["png", "jpg", "jpeg", "gif", "tga"],
    resource_type: PICTURE_CLASS,
    save_extension: "res",
    is_default: false,
    calls_the_engine: false,
    job: |_, _| Box::new(PictureJob),
};

/// The largest texture of most graphics cards.
const LARGEST_SIDE: u32 = 16384;

#[derive(Debug)]
struct PictureJob;

impl Job for PictureJob {
    /// It reads the source again, with its mask. A bad one leaves the last result in place.
    fn build(&self, _bytes: &[u8], inputs: &Inputs, _error: &str) -> Result<Output, BuildError> {
        let in_source = || FileError::in_project::<Fault>(inputs.source);
        let missing = || in_source()(Fault::MissingPicture(inputs.source.into()));
        let files = inputs.picture_for_file(inputs.source).ok_or_else(missing)?;
        let encoded = EncodedPicture::read(files, inputs, LARGEST_SIDE)?;
        let allowed =
            popcap::limits::at_most(popcap::limits::PIXELS, encoded.pixel_count(), "pixels");
        allowed.map_err(|error| in_source()(error.into()))?;
        let picture = encoded.decode()?;
        let warning = |fault: &FileError| Warning { kind: "faulty masks", text: fault.to_string() };
        let warnings = picture.faults.iter().map(warning).collect();
        Ok(Output { warnings, ..picture_texture(picture)?.into() })
    }

    fn stand_in(&self, _bytes: &[u8], _inputs: &Inputs, _error: &str) -> Output {
        picture_texture(Picture::blank()).unwrap_or_default().into()
    }
}
