//! The scene of a particle system or a trail.

use godot_resource::{Document, Properties, Value, properties};
use particles::simulation::{FADE_OUT, fade_target};
use particles::{Effect, Emitter, Flag, Trail, file_name};

use super::meshes::surface;
use super::root::{ImportedScene, Root};
use super::runtime::RUNTIME;
use super::textures::{Pixels, Textures, texture_with_grid};
use crate::effects::{ParticleTable, ResolvedEffect, particle_table, trail_table};
use crate::layout::QUAD_INDICES;
use crate::pictures::under_both_names;
use crate::{Problem, Warning};

impl ImportedScene<'_> {
    /// The effect's pictures move into the scene.
    pub fn of_effect(&self, resolved: &mut ResolvedEffect) -> popcap::Result<Document> {
        let atlas = resolved.take_atlas(self.settings.mipmaps)?;
        let ResolvedEffect { effect, sheets, warnings, .. } = resolved;
        let mut document = Document::default();
        let mut data = match effect {
            Effect::System(emitters) => {
                let table = particle_table(emitters, sheets, &atlas, self.settings.variations)?;
                let shortfall = table.shortfall.filter(|_| self.settings.variations > 0);
                warnings.extend(
                    shortfall
                        .map(|it| Warning::setting("variations", Problem::FewerVariations(it))),
                );
                let largest_side = sheets.values().map(|sheet| sheet.cel_size.max_element()).max();
                let mut data = system_data(&mut document, emitters, table);
                data.extend(properties! { "largest_side" => largest_side.unwrap_or(0) });
                data
            }
            Effect::Trail(trail) => trail_data(trail, self.settings.variations),
        };

        let Textures { pages, pictures } =
            Textures::add(&mut document, atlas, self.settings.mipmaps);
        let by_name = under_both_names(sheets).map(|(name, sheet)| {
            (name, texture_with_grid(pictures[sheet.index].clone(), sheet.grid))
        });
        data.extend(properties! { "pictures" => by_name.collect::<Properties>() });
        data.extend(pages.into_iter().map(|page| ("atlas".into(), page)));
        self.add_effect_root(&mut document, matches!(effect, Effect::Trail(_)), data);
        Ok(document)
    }

    /// For a file that has never been readable.
    pub fn of_no_effect(&self) -> Document {
        let mut document = Document::default();
        let is_trail = popcap::file_name::has_ending(
            self.source,
            &[file_name::TRAIL_TEXT, file_name::TRAIL_COMPILED],
        );
        self.add_effect_root(&mut document, is_trail, Vec::new());
        document
    }

    fn add_effect_root(&self, document: &mut Document, is_trail: bool, data: Properties) {
        let (script, data_script, properties) = if is_trail {
            ("trail", "effects/trail_data", properties! { "show_behind_parent" => true })
        } else {
            ("particles", "effects/particle_data", Vec::new())
        };
        let name = file_name::effect_name(self.source);
        self.add_root(document, Root { name, script, properties, data_script, data });
    }
}

fn ints(numbers: Vec<u32>) -> Vec<i32> {
    numbers.into_iter().map(|number| number as i32).collect()
}

fn system_data(document: &mut Document, emitters: &[Emitter], table: ParticleTable) -> Properties {
    let any = |flag| emitters.iter().any(|emitter| emitter.has(flag));
    let [low, high] = table.centres;
    properties! {
        "shader" => document.external("Shader", &format!("{RUNTIME}/shaders/particles.gdshader")),
        "table" => Pixels::of_table(&table.words).add_texture(document, "table"),
        "mesh" => add_mesh(document, &table.quads),
        "ends" => ints(table.ends),
        "fade_ends" => ints(table.fade_ends),
        "cross_fades" => fade_target(emitters, FADE_OUT).is_some(),
        "centres" => Value::Rect2([low.x, low.y, high.x - low.x, high.y - low.y]),
        "largest_scale" => table.largest_scale,
        "fills_screen" => any(Flag::FullScreen),
        "ticks_left_behind" => table.ticks_left_behind,
        "last_birth_left_behind" => table.last_birth_left_behind,
        "usual_count" => table.usual_count,
        "is_expendable" => any(Flag::DieIfOverloaded),
    }
}

/// A vertex's UV is its lane, and its number among that lane's. The shader gives its position.
fn add_mesh(document: &mut Document, quads: &[[usize; 2]]) -> Value {
    let quad = |&[lane, at]: &[usize; 2]| {
        [0, 1, 2, 3].map(|corner| [lane as f32, (at * 4 + corner) as f32])
    };
    let uvs: Vec<_> = quads.iter().flat_map(quad).collect();
    let corners =
        (0..uvs.len() as i32).step_by(4).flat_map(|at| QUAD_INDICES.map(|corner| at + corner));
    let surfaces = (!uvs.is_empty())
        .then(|| surface(&vec![[0.0; 2]; uvs.len()], &uvs, &corners.collect::<Vec<_>>()));
    document.add("ArrayMesh", "mesh", properties! { "_surfaces" => Vec::from_iter(surfaces) })
}

fn trail_data(trail: &Trail, variations: usize) -> Properties {
    let table = trail_table(trail, variations);
    let lists = |lists: Vec<Vec<[f32; 2]>>| lists.into_iter().map(Value::from).collect::<Vec<_>>();
    let ends =
        table.durations.iter().map(|&ticks| if trail.loops { i32::MAX } else { ticks as i32 });
    properties! {
        "picture" => trail.image.to_uppercase(),
        "most_points" => trail.point_count(),
        "least_distance" => trail.min_point_distance,
        "ends" => ends.collect::<Vec<_>>(),
        "durations" => ints(table.durations),
        "over_length" => lists(table.over_length),
        "over_time" => lists(table.over_time),
    }
}
