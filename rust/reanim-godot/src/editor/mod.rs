//! The addon's presence in the editor: menus, dialogs, exports, and the signals that it listens to.

mod background;
mod compiled_ending;
mod dialogs;
mod export;
mod extract_tool;
mod file_menu;
mod graph_inspector;
mod listener;
mod moves;
mod pack_tool;
mod panel_guard;
mod plugin;
mod render_tool;
mod rig_tool;

pub use plugin::install_during_scan;
