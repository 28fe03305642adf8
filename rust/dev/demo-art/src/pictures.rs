//! A character's SVG. Each top-level group is one picture, named by its id and cropped to what it
//! draws; a transparent rectangle in the group widens the crop.

use anyhow::{Context, Result};
use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg::{Node, Options, Resolvers, Tree};

use crate::affine::Point;

pub const ID_PREFIX: &str = "IMAGE_REANIM_";

pub struct Pictures {
    character: String,
    tree: Tree,
}

impl Pictures {
    pub fn parse(character: &str, svg: &str) -> Result<Self> {
        Ok(Self {
            character: character.into(),
            tree: Tree::from_str(svg, &Options::default(), &Resolvers::default())?,
        })
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.tree.root().children().iter().map(Node::id)
    }

    /// The file's name without its extension.
    pub fn stem(&self, part: &str) -> String {
        format!("{}_{part}", self.character)
    }

    pub fn id(&self, part: &str) -> String {
        format!("{ID_PREFIX}{}", self.stem(part).to_uppercase())
    }

    /// The picture's top-left corner in the SVG.
    pub fn corner(&self, part: &str) -> Result<Point> {
        let (_, crop) = self.find(part)?;
        Ok([crop.x().into(), crop.y().into()])
    }

    pub fn png(&self, part: &str) -> Result<Vec<u8>> {
        let (node, crop) = self.find(part)?;
        let mut pixmap = Pixmap::new(crop.width(), crop.height()).context("too large")?;
        // resvg puts the exact bounds at (0, 0), which would shift the drawing off the pixel grid.
        let bounds = node.abs_layer_bounding_box().context("empty")?;
        let shift =
            Transform::from_translate(bounds.x() - crop.x() as f32, bounds.y() - crop.y() as f32);
        resvg::render_node(node, shift, &mut pixmap.as_mut());
        Ok(pixmap.encode_png()?)
    }

    fn find(&self, part: &str) -> Result<(&Node, IntRect)> {
        let node = self.tree.node_by_id(part).with_context(|| format!("no picture {part}"))?;
        let crop = node.abs_layer_bounding_box().and_then(|bounds| {
            // A clear rim keeps edges smooth when the part turns. A backdrop stops at the canvas.
            let rimmed = bounds.to_rect().round_out()?.make_outset(1, 1)?;
            rimmed.intersect(&self.tree.size().to_int_size().to_int_rect(0, 0))
        });
        Ok((node, crop.with_context(|| format!("{part} draws nothing on the canvas"))?))
    }
}
