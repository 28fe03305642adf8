//! Code in the docs.

use harness::{Project, checkout};

/// Writes each block of `doc` whose first line is a comment with `name.ending` to a file of that name.
pub fn write_examples(project: &Project, doc: &str) {
    let text = std::fs::read_to_string(checkout(doc)).unwrap();
    for block in text.split("```").skip(1).step_by(2) {
        let (language, code) = block.split_once('\n').unwrap();
        let name = code
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("# ").or(line.strip_prefix("// ")));
        if ["gdscript", "gdshader", "toml"].contains(&language) {
            project.write(name.unwrap_or_else(|| panic!("{doc}: unnamed example {code}")), code);
        }
    }
}
