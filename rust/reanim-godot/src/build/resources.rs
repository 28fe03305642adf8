//! The resources that a scene's nodes and tracks share.

use anyhow::{Context, Result};
use godot::classes::canvas_item_material::BlendMode;
use godot::classes::image::Format;
use godot::classes::{AtlasTexture, CanvasItemMaterial, Image, ImageTexture};
use godot::prelude::*;
use reanim_bake::pictures::Region;
use reanim_bake::scene::{Scene, Value};

use super::data;
use super::meshes::Meshes;

pub struct Resources {
    pub pictures: Vec<Gd<AtlasTexture>>,
    pub meshes: Option<Meshes>,
    pub cues: Vec<Gd<Resource>>,
    pub additive: Gd<CanvasItemMaterial>,
}

/// Without an id of its own a sub-resource gets a random one, and no two imports would be alike.
pub fn with_id<T: Inherits<Resource>>(resource: Gd<T>, id: &str) -> Gd<T> {
    resource.clone().upcast().set_scene_unique_id(id);
    resource
}

fn texture(size: (u32, u32), pixels: &[u8], id: &str) -> Result<Gd<ImageTexture>> {
    let image =
        Image::create_from_data(size.0 as i32, size.1 as i32, false, Format::RGBA8, &pixels.into());
    let mut image = image.context("Godot refused an image")?;
    image.generate_mipmaps();
    Ok(with_id(ImageTexture::create_from_image(&image).context("Godot refused a texture")?, id))
}

/// One pixel, until [`super::scn::complete`].
pub fn empty_texture(id: &str) -> Result<Gd<ImageTexture>> {
    texture((1, 1), &[0; 4], id)
}

impl Resources {
    pub fn new(scene: &Scene) -> Result<Self> {
        let mut pages = Vec::new();
        for (index, page) in scene.atlas.pages.iter().enumerate() {
            let id = format!("page_{index}");
            pages.push(if scene.has_mipmaps {
                texture(page.dimensions(), page, &id)?
            } else {
                empty_texture(&id)?
            });
        }
        let picture = |(index, at): (usize, &Region)| {
            let mut picture = with_id(AtlasTexture::new_gd(), &format!("picture_{index}"));
            picture.set_atlas(&pages[at.page]);
            let [x, y, width, height] = [at.x, at.y, at.width, at.height].map(|value| value as f32);
            picture.set_region(Rect2::from_components(x, y, width, height));
            picture
        };
        let pictures: Vec<_> = scene.atlas.regions.iter().enumerate().map(picture).collect();
        let cues =
            scene.cues.iter().enumerate().map(|(index, cue)| data::cue(index, cue, &pictures));
        let meshes =
            scene.baked.as_ref().map(|baked| Meshes::new(scene, baked, &pages)).transpose()?;
        let mut additive = with_id(CanvasItemMaterial::new_gd(), "additive");
        additive.set_blend_mode(BlendMode::ADD);
        Ok(Self { cues: cues.collect::<Result<_>>()?, pictures, meshes, additive })
    }

    pub fn variant(&self, value: Value) -> Variant {
        match value {
            Value::Number(number) => number.to_variant(),
            Value::Pair(pair) => Vector2::from_array(pair).to_variant(),
            Value::Opacity(alpha) => Color::WHITE.with_alpha(alpha).to_variant(),
            Value::Picture(index) => self.pictures[index].to_variant(),
            Value::Shown(shown) => i64::from(shown).to_variant(),
            Value::Flag(flag) => flag.to_variant(),
            Value::Cue(index) => self.cues[index].to_variant(),
        }
    }
}
