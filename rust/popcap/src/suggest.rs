//! "Did you mean" for misspelt names.

/// `; did you mean "walk"?` for the nearest of `known`, if about one letter in four is all that differs.
pub(crate) fn did_you_mean(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let plain = |name: &str| name.to_lowercase().trim_start_matches("anim_").to_owned();
    let (wanted, most_edits) = (plain(name), ((name.chars().count() + 2) / 4).max(1));
    let edits = |candidate: &str| strsim::osa_distance(&wanted, &plain(candidate));
    let nearest = known.into_iter().min_by_key(|candidate| edits(candidate.as_ref()));
    let near = nearest.filter(|candidate| edits(candidate.as_ref()) <= most_edits);
    near.map(|name| format!("; did you mean {:?}?", name.as_ref())).unwrap_or_default()
}

/// A name that means nothing. It prints as a sentence, with the nearest name that does.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("there is no {kind} {name:.80?}{suggestion}")]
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
