//! "Did you mean" for misspelt names.

/// `; did you mean "walk"?` for the nearest of `known`, or nothing if there are none.
pub fn did_you_mean(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let wanted = name.to_lowercase();
    let nearest = known
        .into_iter()
        .min_by_key(|candidate| strsim::osa_distance(&wanted, &candidate.as_ref().to_lowercase()));
    nearest.map(|name| format!("; did you mean {:?}?", name.as_ref())).unwrap_or_default()
}
