use game_folder::FileError;

/// What stops an import. Each names its file.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    /// The files lead from the one being imported back to it.
    #[error("res://{0}: attachers form a cycle: {chain} -> {0}", chain = .1.join(" -> "))]
    AttacherCycle(String, Vec<String>),
    #[error("res://{source_file}: attachers nest past the limit of {limit} at {file}")]
    AttachersTooDeep { source_file: String, file: String, limit: usize },
}
