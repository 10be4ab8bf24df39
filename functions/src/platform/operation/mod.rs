//! An operation is declared once, as a type. Its callable, its REST route and its OpenAPI are made from that.

mod declaration;
mod decoding_faults;
mod entry;
mod request;
mod warned;

pub use declaration::{Access, Command, Lookup, Operation, Route};
pub use entry::Entry;
pub(crate) use entry::RoleCheck;
pub(crate) use warned::Warned;
