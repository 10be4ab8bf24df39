//! The shape of the Rust code: which way its imports run, and what its crates export.

mod exports;
mod imports;
mod layers;
