//! "Did you mean" for misspelt names.

use crate::quoted;

/// Comparing two names takes the product of their lengths, so longer ones get no suggestion.
const MOST_LETTERS: usize = 80;

/// `; did you mean "walk"?` for the nearest of `known`, if about one letter in four is all that differs.
pub(crate) fn did_you_mean(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let is_short = |name: &str| name.chars().nth(MOST_LETTERS).is_none();
    if !is_short(name) {
        return String::new();
    }
    let plain = |name: &str| name.to_lowercase().trim_start_matches("anim_").to_owned();
    let (wanted, most_edits) = (plain(name), ((name.chars().count() + 2) / 4).max(1));
    let edits = |candidate: &str| strsim::osa_distance(&wanted, &plain(candidate));
    let candidates = known.into_iter().filter(|candidate| is_short(candidate.as_ref()));
    let nearest = candidates.min_by_key(|candidate| edits(candidate.as_ref()));
    let near = nearest.filter(|candidate| edits(candidate.as_ref()) <= most_edits);
    near.map(|name| format!("; did you mean {:?}?", name.as_ref())).unwrap_or_default()
}

/// A name that means nothing. It prints as a sentence, with the nearest name that does.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("there is no {kind} {}{suggestion}", quoted(name))]
pub struct Unknown {
    /// `layer`, `clip` and so on.
    pub kind: &'static str,
    pub name: String,
    suggestion: String,
}

impl Unknown {
    pub fn new(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        Self { kind, name: name.to_owned(), suggestion: did_you_mean(name, known) }
    }
}
