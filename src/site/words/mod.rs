//! The sentences of the app's own pages.

pub mod home;
pub mod shell;
