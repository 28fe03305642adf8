//! What the Import dock holds for one file. Text stays as typed until a character is resolved.

use std::collections::BTreeMap;
use std::path::PathBuf;

use game_folder::Search;

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub baked: bool,
    /// The point of the animation that lands on the root node.
    pub origin: [f32; 2],
    /// Multiplies the positions in the file, before `origin` is taken off.
    pub position_scale: f32,
    /// A label such as `gbk`, or empty.
    pub encoding: String,
    pub use_presets: bool,
    /// Whether clips get the events that the presets list.
    pub preset_events: bool,
    /// The look that the root starts in, or empty.
    pub look: String,
    /// From a clip's name to a layer's name or a range of frames, `10-24`.
    pub extra_clips: BTreeMap<String, String>,
    /// Only the clips whose settings are not the default.
    pub clips: BTreeMap<String, ClipSettings>,
    /// From a name to its steps, as in `@basic, +anim_cone`.
    pub looks: BTreeMap<String, String>,
    /// Patterns over the names of layers.
    pub leave_out_layers: Vec<String>,
    /// `res://` paths, or relative to the file.
    pub picture_folders: Vec<String>,
    /// Ids, or patterns over those of `resources.xml`.
    pub extra_pictures: Vec<String>,
    /// The `res://` path of PopStudio's table, or empty.
    pub picture_numbers: String,
    /// The same table as a path on disk, from the command line. It overrides `picture_numbers`.
    pub picture_numbers_on_disk: Option<PathBuf>,
    pub filter: Filter,
    pub mipmaps: bool,
    /// How many different runs an effect has. 0 leaves it to the importer.
    pub variations: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            baked: false,
            origin: [0.0; 2],
            position_scale: 1.0,
            encoding: String::new(),
            use_presets: true,
            preset_events: false,
            look: String::new(),
            extra_clips: BTreeMap::new(),
            clips: BTreeMap::new(),
            looks: BTreeMap::new(),
            leave_out_layers: Vec::new(),
            picture_folders: Vec::new(),
            extra_pictures: Vec::new(),
            picture_numbers: String::new(),
            picture_numbers_on_disk: None,
            filter: Filter::Inherit,
            mipmaps: false,
            variations: 0,
        }
    }
}

impl Settings {
    pub fn search(&self) -> Search {
        let encoding = self.encoding.parse().unwrap_or_default();
        Search { folders: self.picture_folders.clone(), encoding }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ClipSettings {
    /// `None` leaves it to the presets.
    pub looped: Option<bool>,
    /// 0 is the file's rate.
    pub fps: f32,
    /// `bite 0.14, bite 0.68`.
    pub events: String,
    pub leave_out: bool,
}

impl ClipSettings {
    /// `fps` within the range that a file's rate may have, or `None` if it is not set.
    pub(crate) fn rate(&self) -> Option<f32> {
        (self.fps > 0.0).then(|| self.fps.clamp(0.001, 10_000.0))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Filter {
    Inherit,
    Linear,
    Nearest,
}

/// The items of a list that is typed as one text.
pub(crate) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}
