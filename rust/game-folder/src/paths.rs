//! Paths as text, relative to a root and with `/`.

/// The folder, which is empty for the root, and the name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Where `relative` leads from `folder`, or `None` if that is outside the root.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            // A drive, a scheme or a stream.
            _ if part.contains(':') => return None,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Where a path that a user wrote in a file of `folder` leads: a `res://` path, or a relative one.
pub fn resolve(folder: &str, written: &str) -> Option<String> {
    match written.strip_prefix("res://") {
        Some(from_root) => join("", from_root),
        None if written.starts_with(['/', '\\']) => None,
        None => join(folder, written),
    }
}

/// The reverse of [`join`].
pub fn relative(folder: &str, to: &str) -> String {
    let (ups, downs) = steps(folder, to);
    let rest = to.split_terminator('/').skip(to.split_terminator('/').count() - downs);
    std::iter::repeat_n("..", ups).chain(rest).collect::<Vec<_>>().join("/")
}

/// How many folders up, and then down, it is from one to the other. Fewer is nearer.
pub(crate) fn steps(from: &str, to: &str) -> (usize, usize) {
    let (ups, downs) = (from.split_terminator('/'), to.split_terminator('/'));
    let shared = ups.clone().zip(downs.clone()).take_while(|(a, b)| a == b).count();
    (ups.count() - shared, downs.count() - shared)
}

/// Whether the last step of `path` is `name`, in any letter case.
pub(crate) fn is_named(path: &str, name: &str) -> bool {
    split(path).1.eq_ignore_ascii_case(name)
}
