//! The public classes are documented.
