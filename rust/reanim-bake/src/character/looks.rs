//! Named sets of hidden layers and swapped pictures.
//!
//! A look is written as steps, taken in order: `@basic` starts from another look, `-pattern`
//! hides, `+pattern` shows, and `pattern=PICTURE` swaps.

use std::collections::BTreeMap;

use game_folder::short_id;
use popcap::suggest::Unknown;

use super::source::{Source, find_layers};
use super::{Character, Layer, Look, PictureId, Pictures};
use crate::settings::list_items;
use crate::{Problem, Warning};

pub(super) struct Looks<'a> {
    steps: BTreeMap<&'a str, &'a str>,
    source: &'a Source<'a>,
}

impl Source<'_> {
    /// Those of the presets and of the settings: `basic` first, and then by name.
    pub fn look_names(&self) -> Vec<String> {
        let mut names: Vec<_> = Looks::new(self).steps.into_keys().map(str::to_owned).collect();
        names.sort_by_key(|name| name != "basic");
        names
    }
}

impl<'a> Looks<'a> {
    pub fn new(source: &'a Source) -> Self {
        let presets = source.presets.for_file(source.name).flat_map(|preset| &preset.looks);
        let all = presets.chain(&source.settings.looks);
        Self { steps: all.map(|(name, steps)| (name.trim(), steps.as_str())).collect(), source }
    }

    /// `None` for a look that the user did not write.
    fn warning(&self, name: &str, problem: Problem) -> Option<Warning> {
        let Source { settings, presets, name: file, .. } = self.source;
        let has_it = |looks: &BTreeMap<String, String>| looks.keys().any(|key| key.trim() == name);
        if has_it(&settings.looks) {
            return Some(Warning::setting(format!("looks/{name}"), problem));
        }
        let is_preset = presets.user_presets_for(file).any(|preset| has_it(&preset.looks));
        is_preset.then(|| Warning::preset(format!("looks.{name}"), problem))
    }

    pub fn picture_names(&self) -> impl Iterator<Item = String> {
        let swaps = self
            .steps
            .values()
            .flat_map(|text| list_items(text))
            .filter_map(|step| step.split_once('='));
        swaps.map(|(_, picture)| picture.trim().to_uppercase())
    }

    pub fn resolve(
        &self,
        layers: &[Layer],
        pictures: &Pictures,
        warnings: &mut Vec<Warning>,
    ) -> Vec<(String, Look)> {
        let pictures = pictures.by_name();
        let mut looks = BTreeMap::<String, Look>::new();
        let mut waiting = self.steps.clone();
        // Looks that others start from come first. In a cycle, one is reported as unknown.
        while let Some(&first) = waiting.keys().next() {
            let waits = |text| {
                list_items(text)
                    .filter_map(|step| step.strip_prefix('@'))
                    .any(|base| waiting.contains_key(base.trim()))
            };
            let name =
                waiting.iter().find(|(_, text)| !waits(text)).map_or(first, |(name, _)| name);
            let mut look = Look { hidden: vec![false; layers.len()], ..Look::default() };
            for step in list_items(waiting.remove(name).unwrap_or_default()) {
                let problem = look.apply_step(step, layers, &pictures, &looks).err();
                warnings.extend(problem.and_then(|problem| self.warning(name, problem)));
            }
            looks.insert(name.to_owned(), look);
        }
        let in_order = self.source.look_names().into_iter();
        in_order.filter_map(|name| looks.remove_entry(&name)).collect()
    }
}

impl Look {
    fn apply_step(
        &mut self,
        step: &str,
        layers: &[Layer],
        pictures: &BTreeMap<String, PictureId>,
        looks: &BTreeMap<String, Self>,
    ) -> Result<(), Problem> {
        if let Some(base) = step.strip_prefix('@').map(str::trim) {
            let unknown = || Unknown::new("earlier look", base, looks.keys());
            let Self { hidden, swaps, .. } = looks.get(base).ok_or_else(unknown)?.clone();
            *self = Self { hidden, swaps, base: Some(base.to_owned()), ..Self::default() };
        } else if let Some((pattern, name)) = step.split_once('=') {
            let name = name.trim().to_uppercase();
            let unknown = || Unknown::new("picture", &name, pictures.keys());
            if short_id(&name) == "BLANK" {
                return self.apply_step(&format!("-{pattern}"), layers, pictures, looks);
            }
            let picture = *pictures.get(&name).ok_or_else(unknown)?;
            for layer in find_layers(pattern, layers)? {
                self.swaps.insert(layer, picture);
                self.swapped_layers.insert(layer);
            }
        } else if let Some(pattern) = step.strip_prefix(['-', '+']) {
            for layer in find_layers(pattern, layers)? {
                self.hidden[layer] = step.starts_with('-');
                self.shows_or_hides.insert(layer);
            }
        } else {
            return Err(Problem::BadLookStep(step.into()));
        }
        Ok(())
    }
}

impl Character {
    /// The looks in a list, combined as `runtime/instance/appearance.gd` does, with more layers hidden.
    pub fn combined_look(&self, names: &str, hidden_layers: &[String]) -> Result<Look, Unknown> {
        let find = |name: &str| self.looks.iter().position(|(known, _)| known == name);
        let mut order = Vec::new();
        for name in list_items(names) {
            let unknown = || Unknown::new("look", name, self.looks.iter().map(|(known, _)| known));
            let (mut next, place) = (Some(find(name).ok_or_else(unknown)?), order.len());
            while let Some(index) = next.filter(|index| !order.contains(index)) {
                order.insert(place, index);
                next = self.looks[index].1.base.as_deref().and_then(find);
            }
        }
        let mut combined = Look { hidden: vec![false; self.layers.len()], ..Look::default() };
        for (_, look) in order.into_iter().map(|index| &self.looks[index]) {
            look.shows_or_hides
                .iter()
                .for_each(|&layer| combined.hidden[layer] = look.hidden[layer]);
            combined
                .swaps
                .extend(look.swapped_layers.iter().map(|layer| (*layer, look.swaps[layer])));
        }
        for pattern in hidden_layers {
            find_layers(pattern, &self.layers)?
                .into_iter()
                .for_each(|layer| combined.hidden[layer] = true);
        }
        Ok(combined)
    }
}
