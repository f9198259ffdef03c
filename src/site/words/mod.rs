//! The sentences of the app's own pages.

pub mod shell;
