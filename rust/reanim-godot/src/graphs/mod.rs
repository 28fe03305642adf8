//! The importer of `.behavior` files.

mod importer;
mod inspector;
mod scene;
mod survey;

pub use importer::ReanimBehaviorImporter;
pub use inspector::ReanimBehaviorInspector;
