/// Why an attacher cannot be played. The rest of the character is still imported.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum AttacherError {
    /// The files lead from the one being imported back to it.
    #[error("res://{0}: attachers form a cycle: {chain} -> {0}", chain = .1.join(" -> "))]
    Cycle(String, Vec<String>),
    #[error("res://{source_file}: attachers nest past the limit of {limit} at {file}")]
    TooDeep { source_file: String, file: String, limit: usize },
}
