//! What the commands and the background workers share.

use std::sync::Arc;

use daliz_render::Renderer;

use crate::{
    Clock,
    store::Store,
    text::Names,
    worker::{Pool, Pulse},
};

pub struct App {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    pub names: Names,
    /// Woken when a notice falls due.
    pub courier: Pulse,
    pub sweeper: Pulse,
    /// Draws replays.
    pub studio: Pool,
}

impl App {
    pub fn new(store: Store, clock: Arc<dyn Clock>) -> Self {
        let (names, courier, sweeper) = Default::default();
        Self { store, clock, names, courier, sweeper, studio: Pool::new(1, 16) }
    }
}

/// The process's one renderer, whose artwork is prepared once.
pub fn renderer() -> &'static Renderer {
    static RENDERER: std::sync::LazyLock<Renderer> = std::sync::LazyLock::new(|| {
        Renderer::new(include_str!("../assets/theme.json")).expect("the embedded theme is tested")
    });
    &RENDERER
}
