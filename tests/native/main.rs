//! Tests that need no browser, in one binary so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod ahead;
mod articles;
mod authoring;
mod balance;
mod bits;
mod cases;
mod characters;
mod coins;
mod compare;
mod editable;
mod game_shell;
mod hats;
mod keys;
mod languages;
mod layers;
mod lessons;
mod library;
mod monkey;
mod options;
mod playback;
mod reader;
mod reference;
mod request;
mod right_to_left;
mod sandbox;
mod saved;
mod session;
mod share;
mod silence;
mod snapshots;
mod third_puzzle;
mod worksheet;
mod workspace;
