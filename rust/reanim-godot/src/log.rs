//! Godot's errors and warnings as functions, since its macros work only as statements.

use std::fmt::Display;

use godot::prelude::*;

pub fn error(message: impl Display) {
    godot_error!("{message}");
}

pub fn warning(message: impl Display) {
    godot_warn!("{message}");
}
