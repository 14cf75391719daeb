//! Draws Daliz positions as PNG pictures, and games as GIF animations.
//!
//! A [`Scene`] says what to show and a [`Renderer`] draws it. The empty board and the pieces are
//! painted once, in full colour; each picture is then put together from them in one-byte palette
//! indices, and encoded as a separate step.
//!
//! ```
//! use daliz_render::{Renderer, Scene};
//! use daliz_rules::{Record, Setup};
//!
//! let renderer = Renderer::new(include_str!("../../assets/theme.json"))?;
//! let mut record = Record::new(Setup::default());
//! record.play("e2".parse()?)?;
//! assert!(renderer.png(&Scene::of(&record)).starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod artwork;
mod chart;
mod colours;
mod compose;
mod drawing;
mod encode;
mod name;
mod plot;
mod renderer;
mod scene;

pub use chart::{Chart, Spot, Tone};
pub use colours::ThemeError;
pub use name::Name;
pub use plot::Plot;
pub use renderer::{Picture, Renderer};
pub use scene::Scene;
