use reanim::names;
use toml::{Spanned, Value};

use super::checker::{Checker, Mask, number, unknown};
use crate::graph::{Kind, Layer, Operand};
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
        for source in sources {
            let weight =
                source.get_ref().weight.as_ref().map_or(Operand::Number(1.0), |w| self.weight(w));
            layers.push(Layer { weight, regions: u32::MAX });
        }
        let node = self.add(
            if label.is_empty() { "layers" } else { label },
            children,
            Kind::Layers { layers },
        );
        for (layer, source) in sources.iter().enumerate() {
            if let Some(mask) = &source.get_ref().mask {
                let takes = self.parts_matching(mask.get_ref());
                self.masks.push(Mask { node, layer, offset: mask.span().start, takes });
            }
        }
        node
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
