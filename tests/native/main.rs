//! Tests that need no browser, in one binary so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod characters;
mod coins;
mod compare;
mod hats;
mod keys;
mod layers;
mod lessons;
mod monkey;
mod options;
mod playback;
#[cfg(feature = "web")]
mod reader;
mod reference;
mod sandbox;
#[cfg(feature = "web")]
mod saved;
mod session;
mod share;
#[cfg(feature = "web")]
mod snapshots;
mod worksheet;
