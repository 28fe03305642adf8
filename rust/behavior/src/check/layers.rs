//! Layers over a base, and the masks that say which parts they pose.

use reanim::names;
use toml::{Spanned, Value};

use super::checker::{Checker, Mask, number, unknown};
use crate::graph::{Additive, Clip, Follow, Kind, Layer, Node, Operand};
use crate::limits::{MOST_NODES, MOST_REGIONS};
use crate::syntax::{Name, Source};

impl Checker<'_> {
    /// `children` is the base, and then a node for each of `sources`.
    pub(super) fn layers(
        &mut self,
        label: &str,
        children: Vec<usize>,
        sources: &[Spanned<Source>],
    ) -> usize {
        let mut layers = Vec::new();
        for (source, &child) in sources.iter().zip(&children[1..]) {
            let weight =
                source.get_ref().weight.as_ref().map_or(Operand::Number(1.0), |w| self.weight(w));
            let additive = source.get_ref().additive.as_ref().and_then(|it| self.additive(it));
            let follow = self.follow(source.get_ref(), children[0]);
            self.change_clips_under(child, &|clip| {
                clip.follow = clip.follow.take().or_else(|| follow.clone());
                clip.additive = clip.additive.or(additive);
            });
            layers.push(Layer { weight, regions: u32::MAX, is_additive: additive.is_some() });
        }
        let node = self.add(
            if label.is_empty() { "layers" } else { label },
            children,
            Kind::Layers { layers },
        );
        for (layer, source) in sources.iter().enumerate() {
            if let Some(mask) = &source.get_ref().mask {
                let takes = self.parts_matching(mask.get_ref());
                let follows = source.get_ref().follow.is_some();
                self.masks.push(Mask { node, layer, offset: mask.span().start, takes, follows });
            }
        }
        node
    }

    fn additive(&mut self, written: &Spanned<Value>) -> Option<Additive> {
        let additive = match written.get_ref() {
            Value::Boolean(false) => return None,
            Value::Boolean(true) => Some(Additive::FirstFrame),
            Value::String(text) if text == "rest" => Some(Additive::Rest),
            _ => None,
        };
        if additive.is_none() {
            self.error(written, |_| "`additive` is true, false or \"rest\"".into());
        } else if self.rig.is_some_and(|rig| rig.is_imported_animation()) {
            self.error(written, |_| {
                "an imported animation has no skeleton to add to; use `follow`".into()
            });
        }
        additive
    }

    fn follow(&mut self, layer: &Source, base: usize) -> Option<Follow> {
        let (name, rig) = (layer.follow.as_ref()?, self.rig?);
        let from_clip = self.first_clip_under(base);
        let problem = if !rig.is_imported_animation() {
            "`follow` is for imported animations; a skeleton's bones follow their parents"
        } else if layer.mask.is_none() {
            "`follow` needs a `mask` of the parts that follow"
        } else if from_clip.is_none() {
            "`follow` needs a clip under this layer"
        } else {
            let part = names::find_one(name.get_ref(), &rig.parts, |part| {
                part.names.iter().map(String::as_str)
            });
            if part.is_none() {
                let parts = rig.parts.iter().flat_map(|part| &part.names);
                self.error(name, |_| unknown("part", name.get_ref(), parts));
            }
            self.followed_parts.extend(part.map(|part| (part, name.span().start)));
            return Some(Follow { part: part?, from_clip: from_clip? });
        };
        self.error(name, |_| problem.into());
        None
    }

    /// The clip that plays at the start or, if none does, the first.
    fn first_clip_under(&self, node: usize) -> Option<String> {
        let Node { children, kind, .. } = &self.graph.nodes[node];
        let start = match kind {
            Kind::Clip(clip) => return Some(clip.clip.clone()),
            Kind::Machine { start, .. } => children.get(*start),
            _ => None,
        };
        let others = children.iter().filter(|&child| Some(child) != start);
        start.into_iter().chain(others).find_map(|&child| self.first_clip_under(child))
    }

    fn change_clips_under(&mut self, node: usize, change: &impl Fn(&mut Clip)) {
        if let Kind::Clip(clip) = &mut self.graph.nodes[node].kind {
            change(clip);
        }
        for child in self.graph.nodes[node].children.clone() {
            self.change_clips_under(child, change);
        }
    }

    pub(super) fn refuse_chains_of_followers(&mut self) {
        for (part, offset) in std::mem::take(&mut self.followed_parts) {
            if self.masks.iter().any(|mask| mask.follows && mask.takes.get(part) == Some(&true)) {
                self.error_at(offset, |_| {
                    "this part is itself in the `mask` of a layer that follows".into()
                });
            }
        }
    }

    fn weight(&mut self, weight: &Spanned<Value>) -> Operand {
        if let Some(name) = weight.get_ref().as_str() {
            let variable = self.variable(Some(&Spanned::new(weight.span(), name.to_owned())));
            return Operand::Variable(variable.unwrap_or(0));
        }
        let given = Spanned::new(weight.span(), number(weight.get_ref()).unwrap_or(f64::NAN));
        Operand::Number(self.within(Some(&given), 0.0..=1.0).unwrap_or(1.0))
    }

    fn parts_matching(&mut self, patterns: &[Name]) -> Vec<bool> {
        let Some(rig) = self.rig.filter(|_| self.items_made <= MOST_NODES) else {
            return Vec::new();
        };
        let mut takes = vec![false; rig.parts.len()];
        for pattern in patterns {
            let found = names::find_all(pattern.get_ref(), &rig.parts, |part| {
                part.names.iter().map(String::as_str)
            });
            found.iter().for_each(|&part| takes[part] = true);
            if found.is_empty() {
                let parts = rig.parts.iter().flat_map(|part| &part.names);
                self.error(pattern, |_| unknown("animated part or bone", pattern.get_ref(), parts));
            }
            self.items_made += 1;
        }
        takes
    }

    /// Groups the parts by which masks take them.
    pub(super) fn regions(&mut self) {
        let mut regions = vec![vec![false; self.masks.len()]];
        for part in 0..self.rig.map_or(0, |rig| rig.parts.len()) {
            let takers: Vec<_> =
                self.masks.iter().map(|mask| mask.takes.get(part) == Some(&true)).collect();
            let known = regions.iter().position(|region| *region == takers);
            self.graph.part_regions.push(known.unwrap_or(regions.len()));
            regions.extend(known.is_none().then_some(takers));
        }
        self.graph.region_count = regions.len();
        if regions.len() > MOST_REGIONS {
            let offset = self.masks[self.masks.len() - 1].offset;
            return self.error_at(offset, |_| {
                format!("the masks cut the parts into more than {MOST_REGIONS} sets")
            });
        }
        for (index, mask) in self.masks.iter().enumerate() {
            if let Kind::Layers { layers } = &mut self.graph.nodes[mask.node].kind {
                let covered = (0..regions.len()).filter(|&region| regions[region][index]);
                layers[mask.layer].regions = covered.map(|region| 1 << region).sum();
            }
        }
    }
}
