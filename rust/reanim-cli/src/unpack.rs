use game_folder::Unpack;
use indicatif::ProgressBar;

use crate::error::Error;
use crate::output::{print, report};

pub fn run(job: &Unpack) -> Result<(), Error> {
    let bar = ProgressBar::no_length();
    let outcome = job.run(|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        true
    });
    bar.finish_and_clear();
    let outcome = outcome?;
    if let Some(example) = outcome.kept.first() {
        let count = outcome.kept.len();
        report(
            "warning",
            format!(
                "kept {count} file(s) that differ, such as {example}; --overwrite replaces them"
            ),
        );
    }
    print(&format!("Wrote {} file(s) to {}", outcome.written, job.folder.display()));
    Ok(())
}
