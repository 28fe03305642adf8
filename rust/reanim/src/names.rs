//! The one rule by which a name that a user writes finds clips, layers and parts.
//! `runtime/tables/names.gd` is the same rule for scripts, and a test holds the two together.

use wildmatch::WildMatch;

/// Layer `anim_walk` is clip `walk`.
pub const CLIP_PREFIX: &str = "anim_";
/// Keeps only the first match, as the first of a repeated name has no number of its own.
const FIRST_ONLY: &str = "#1";

pub(crate) fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(crate) fn without_clip_prefix(name: &str) -> Option<&str> {
    strip_prefix_in_any_case(name, CLIP_PREFIX)
}

/// The indices, ascending, of the items that `pattern` means. An item may have several names.
///
/// Letter case is ignored, `*` stands for any text and `?` for one letter. If nothing matches
/// the pattern as written, it is tried with `anim_` added, and then with `anim_` taken off.
pub fn find_all<'a, Item, Names: IntoIterator<Item = &'a str>>(
    pattern: &str,
    items: &'a [Item],
    names: impl Fn(&'a Item) -> Names,
) -> Vec<usize> {
    let matching = |pattern: &str| -> Vec<usize> {
        let pattern = WildMatch::new_case_insensitive(pattern);
        let matches = |item| names(item).into_iter().any(|name| pattern.matches(name));
        (0..items.len()).filter(|&index| matches(&items[index])).collect()
    };
    let in_any_spelling = |pattern: &str| {
        // Taken off `anim_*`, the prefix would leave a pattern for everything.
        let bare = without_clip_prefix(pattern).filter(|rest| !rest.starts_with(['*', '?']));
        let prefixed = format!("{CLIP_PREFIX}{pattern}");
        let spellings = [Some(pattern), Some(&prefixed), bare].into_iter().flatten();
        spellings.map(matching).find(|found| !found.is_empty())
    };
    let pattern = pattern.trim();
    let first_only = || Some(vec![in_any_spelling(pattern.strip_suffix(FIRST_ONLY)?)?[0]]);
    in_any_spelling(pattern).or_else(first_only).unwrap_or_default()
}

/// Where only one item will do: the one with exactly this name, or else the first that matches.
pub fn find_one<'a, Item, Names: IntoIterator<Item = &'a str>>(
    pattern: &str,
    items: &'a [Item],
    names: impl Fn(&'a Item) -> Names,
) -> Option<usize> {
    let exact = items.iter().position(|item| names(item).into_iter().any(|name| name == pattern));
    exact.or_else(|| find_all(pattern, items, names).first().copied())
}

/// Whether any of `patterns` would find an item of this name if it were the only one.
pub fn matches_any(patterns: &[String], name: &str) -> bool {
    patterns.iter().any(|pattern| !find_all(pattern, &[name], |name| [*name]).is_empty())
}

/// The clip to show when none is asked for: `idle`, or one with that in its name, or the first.
pub fn find_usual_clip<T>(clips: &[T], name_of: impl Fn(&T) -> &str) -> Option<usize> {
    ["idle", "*idle*", "*"].iter().find_map(|it| find_one(it, clips, |clip| [name_of(clip)]))
}
