//! Named sets of hidden layers and swapped pictures.
//!
//! A look is written as steps, taken in order: `@basic` starts from another look, `-pattern`
//! hides, `+pattern` shows, and `pattern=PICTURE` swaps.

use std::collections::BTreeMap;

use reanim::suggest::did_you_mean;

use crate::Warning;
use crate::pictures::Pictures;
use crate::plan::Planner;
use crate::presets::matches_any;
use crate::settings::list_items;
use crate::sheet::Column;

/// Both by layer.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Look {
    pub hidden: Vec<bool>,
    pub swaps: BTreeMap<usize, usize>,
}

pub(crate) struct Looks<'a> {
    steps: BTreeMap<&'a str, &'a str>,
    /// Only the user's own get warnings: a mod may lack what a preset names.
    own: &'a BTreeMap<String, String>,
}

impl<'a> Looks<'a> {
    pub fn new(planner: &'a Planner) -> Self {
        let own = &planner.settings.looks;
        let all = planner.file_preset().into_iter().flat_map(|preset| &preset.looks).chain(own);
        Self { steps: all.map(|(name, steps)| (name.trim(), steps.as_str())).collect(), own }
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
        columns: &[Column],
        pictures: &Pictures,
        warnings: &mut Vec<Warning>,
    ) -> BTreeMap<String, Look> {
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
            let mut look = Look { hidden: vec![false; columns.len()], ..Look::default() };
            for step in list_items(waiting.remove(name).unwrap_or_default()) {
                let problem = look.take(step, columns, &pictures, &looks).err();
                let problem = problem.filter(|_| self.own.contains_key(name));
                warnings.extend(
                    problem.map(|problem| Warning::setting(format!("looks/{name}"), problem)),
                );
            }
            looks.insert(name.to_owned(), look);
        }
        looks
    }
}

impl Look {
    fn take(
        &mut self,
        step: &str,
        columns: &[Column],
        pictures: &BTreeMap<String, usize>,
        looks: &BTreeMap<String, Self>,
    ) -> Result<(), String> {
        if let Some(base) = step.strip_prefix('@').map(str::trim) {
            let unknown = || {
                format!(
                    "there is no look {base:?} to start from{}",
                    did_you_mean(base, looks.keys())
                )
            };
            *self = looks.get(base).ok_or_else(unknown)?.clone();
        } else if let Some((pattern, name)) = step.split_once('=') {
            let name = name.trim().to_uppercase();
            let unknown =
                || format!("there is no picture {name:?}{}", did_you_mean(&name, pictures.keys()));
            let picture = *pictures.get(&name).ok_or_else(unknown)?;
            self.swaps
                .extend(matching(columns, pattern)?.into_iter().map(|layer| (layer, picture)));
        } else if let Some(pattern) = step.strip_prefix(['-', '+']) {
            for layer in matching(columns, pattern)? {
                self.hidden[layer] = step.starts_with('-');
            }
        } else {
            return Err(format!("{step:?} is none of @look, -layer, +layer and layer=PICTURE"));
        }
        Ok(())
    }
}

fn matching(columns: &[Column], pattern: &str) -> Result<Vec<usize>, String> {
    let patterns = [pattern.to_owned()];
    let matches = |column: &Column| {
        matches_any(&patterns, &column.name) || matches_any(&patterns, &column.node)
    };
    let found: Vec<_> = (0..columns.len()).filter(|&layer| matches(&columns[layer])).collect();
    if found.is_empty() {
        let nearest = did_you_mean(pattern, columns.iter().map(|column| &column.name));
        return Err(format!("there is no layer {:?}{nearest}", pattern.trim()));
    }
    Ok(found)
}
