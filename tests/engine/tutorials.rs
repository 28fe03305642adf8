//! The code of the tutorials.
