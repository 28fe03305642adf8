use behavior::Problem;

/// Why a graph cannot use the scene that it names.
#[derive(Debug, thiserror::Error)]
pub enum SceneError {
    #[error("{0:?} is not in the project")]
    OutsideProject(String),
    #[error("there is no file res://{0}")]
    Missing(String),
    #[error("res://{0} holds this graph, which would then hold itself")]
    HoldsTheGraph(String),
    #[error("res://{0} is not a scene")]
    NotAScene(String),
    #[error("the scene has no AnimationPlayer")]
    NoPlayer,
    #[error("the scene was made from {0}, which is not imported")]
    AnimationNotImported(String),
}

/// The mistakes in a graph, shown one to a line.
#[derive(Debug, thiserror::Error)]
#[error("{}", problems.iter().map(|problem| placed(file, problem)).collect::<Vec<_>>().join("\n"))]
pub struct Mistakes {
    pub file: String,
    pub problems: Vec<Problem>,
}

pub fn placed(file: &str, problem: &Problem) -> String {
    format!("res://{file}:{problem}")
}
