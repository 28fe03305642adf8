//! From a Sprite2D's texture to the id of a picture that the game will find.

use std::collections::HashMap;
use std::sync::Arc;

use game_folder::paths::{join, split};
use game_folder::{Claim, Index, Inputs, Search, disk};
use glam::Vec2;
use godot::classes::{Sprite2D, Texture2D};
use godot::prelude::*;
use reanim_rig::Picture;

use super::Error;
use super::stored::{OriginalPicture, Stored};
use crate::paths;
use crate::project;

const PREFIX: &str = "IMAGE_REANIM_";

pub struct Pictures<'a> {
    stored: &'a Stored,
    search: Search,
    /// Scanned when the first new picture is met.
    index: Option<Index>,
    /// By texture, and the piece of it that is shown.
    known: HashMap<(InstanceId, [i32; 4]), (Picture, Vec2)>,
    /// To be written before the animation: each path within the project, and its bytes.
    pub new_files: Vec<(String, Vec<u8>)>,
}

impl<'a> Pictures<'a> {
    pub fn new(stored: &'a Stored, search: Search) -> Self {
        Self { stored, search, index: None, known: HashMap::new(), new_files: Vec::new() }
    }

    /// Also gives its size.
    pub fn of_sprite(
        &mut self,
        sprite: &Gd<Sprite2D>,
        node_path: &str,
    ) -> Result<(Picture, Vec2), Error> {
        let Some(texture) = sprite.get_texture() else { return Ok((Picture::Missing, Vec2::ZERO)) };
        let whole = Rect2i::new(Vector2i::ZERO, texture.get_size().to_vector2i());
        let area =
            if sprite.is_region_enabled() { sprite.get_region_rect().to_rect2i() } else { whole };
        let (grid, at) =
            (Vector2i::new(sprite.get_hframes(), sprite.get_vframes()), sprite.get_frame_coords());
        let piece = Rect2i::new(area.position + area.size / grid * at, area.size / grid);
        let key = (
            texture.instance_id(),
            [piece.position.x, piece.position.y, piece.size.x, piece.size.y],
        );
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let is_shown = |it: &&OriginalPicture| {
            it.texture == texture && it.grid == grid && area == whole && at.y == 0
        };
        let picture = match self.stored.pictures.iter().find(is_shown) {
            Some(original) => Picture::Cel(original.id.as_str().into(), at.x as u32),
            None => Picture::Cel(
                self.new_id(&texture, (piece != whole).then_some(piece), node_path)?,
                0,
            ),
        };
        let found = (picture, Vec2::new(piece.size.x as f32, piece.size.y as f32));
        Ok(self.known.entry(key).or_insert(found).clone())
    }

    /// The id for a texture that the original does not have. Unless the game can find it as it is,
    /// a copy is added to `new_files`. `piece` is `None` for the whole texture.
    fn new_id(
        &mut self,
        texture: &Gd<Texture2D>,
        piece: Option<Rect2i>,
        node_path: &str,
    ) -> Result<Arc<str>, Error> {
        let index = &*self.index.get_or_insert_with(project::index);
        let inputs = Inputs::new(index, &self.stored.output, &self.search);
        let file = Some(texture.get_path().to_string())
            .filter(|path| !path.is_empty() && !path.contains("::"));
        let file = file.as_deref().map(paths::in_project);
        let name = picture_name(file, node_path);
        let id_of = |stem: &str| format!("{PREFIX}{}", stem.to_uppercase());

        let game = inputs.game_folder();
        let game_finds = |file: &str| {
            game.is_none_or(|game| {
                ["reanim", "images"].iter().any(|it| {
                    join(game, it).is_some_and(|it| it.eq_ignore_ascii_case(split(file).0))
                })
            })
        };
        let found = inputs
            .picture(&id_of(&name))
            .filter(|it| piece.is_none() && (it.columns, it.rows) == (1, 1));
        if found
            .is_some_and(|found| Some(found.main_file()) == file && game_finds(found.main_file()))
        {
            return Ok(id_of(&name).into());
        }

        let bytes =
            png_of(texture, piece).ok_or_else(|| Error::UnreadableTexture(node_path.into()))?;
        let folder = game.map_or(split(&self.stored.output).0.to_owned(), |game| {
            index
                .folders(game, "reanim")
                .into_iter()
                .next()
                .or(join(game, "reanim"))
                .unwrap_or_default()
        });
        let mut number = 0;
        loop {
            number += 1;
            let stem = if number == 1 { name.clone() } else { format!("{name}_{number}") };
            let (id, path) =
                (id_of(&stem), join(&folder, &format!("{stem}.png")).unwrap_or_default());
            let on_disk = index.on_disk(&path);
            // The copy is rewritten when its texture changes, so it must belong to one output only.
            let claim = Claim { path: &on_disk, writer: &self.stored.output };
            let is_free = match inputs.picture(&id) {
                None => !on_disk.exists(),
                Some(found) if found.main_file() == path => {
                    if !claim.has_writer() && disk::read(&on_disk).is_ok_and(|it| it == bytes) {
                        return Ok(id.into());
                    }
                    claim.is_own() && self.stored.pictures.iter().all(|used| used.id != id)
                }
                Some(found) => {
                    game.is_some()
                        && Some(found.main_file()) == file
                        && !game_finds(found.main_file())
                }
            };
            if is_free && self.new_files.iter().all(|(taken, _)| !taken.eq_ignore_ascii_case(&path))
            {
                self.new_files.push((path, bytes));
                return Ok(id.into());
            }
        }
    }
}

/// A name that the game can load, from that of the texture's file or else that of the node.
fn picture_name(file: Option<&str>, node_path: &str) -> String {
    let path = file.map_or(node_path, |file| file.rsplit_once('.').map_or(file, |it| it.0));
    let name = split(path).1.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    // The game reads an underscore at either end as the mark of a mask.
    match name.trim_matches('_') {
        "" => "picture".into(),
        name => name.into(),
    }
}

fn png_of(texture: &Gd<Texture2D>, piece: Option<Rect2i>) -> Option<Vec<u8>> {
    let mut image = texture.get_image()?.duplicate_resource();
    if image.is_compressed() {
        image.decompress();
    }
    let image = piece.map_or(Some(image.clone()), |piece| image.get_region(piece))?;
    (!image.is_empty()).then(|| image.save_png_to_buffer().to_vec())
}
