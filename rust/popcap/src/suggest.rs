//! "Did you mean" for misspelt names.

/// `; did you mean "walk"?` for the nearest of `known`, or nothing if there are none.
pub(crate) fn did_you_mean(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let wanted = name.to_lowercase();
    let nearest = known
        .into_iter()
        .min_by_key(|candidate| strsim::osa_distance(&wanted, &candidate.as_ref().to_lowercase()));
    nearest.map(|name| format!("; did you mean {:?}?", name.as_ref())).unwrap_or_default()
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
