//! `reanim unpack` and `reanim pack`.

use game_folder::{Pack, Packed, Unpack};

use crate::error::Error;
use crate::output::{print, report, with_progress};

pub fn unpack(job: &Unpack) -> Result<(), Error> {
    let outcome = with_progress(|go_on| job.run(go_on))?;
    if let Some(example) = outcome.kept.first() {
        let count = outcome.kept.len();
        let text = format!(
            "kept {count} file(s) that differ, such as {example}; --overwrite replaces them"
        );
        report("warning", text);
    }
    for name in &outcome.left_out {
        report(
            "warning",
            format!("left out {name}, as it is hidden or of a kind that is not safe in a project"),
        );
    }
    print(&format!("Wrote {} file(s) to {}", outcome.written, job.folder.display()));
    Ok(())
}

pub fn pack(job: &Pack) -> Result<(), Error> {
    if let Packed::Files(count) = with_progress(|go_on| job.run(go_on))? {
        print(&format!("Packed {count} file(s) into {}", job.pak.display()));
    }
    Ok(())
}
