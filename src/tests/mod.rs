//! Tests that reach across the layers.

#[cfg(feature = "host")]
mod hostile_files;
mod layers;
