//! The surfaces that are drawn on, and the coordinates that place things on them.

pub(crate) mod canvas;
pub(crate) mod layout;
pub(crate) mod sketch;
pub(crate) mod text;
