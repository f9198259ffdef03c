//! The sentences of the app's own pages.

pub mod home;
pub mod sandbox;
pub mod share;
pub mod shell;
