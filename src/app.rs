//! What the commands and the background workers share.

use std::sync::{Arc, atomic::AtomicBool};

use daliz_engine::Puzzle;
use daliz_render::Renderer;

use crate::{
    Clock,
    ids::UserId,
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
    pub thinker: Pulse,
    /// Set when the bot could not serve a command, and cleared when the clocks have made up for it.
    pub turned_away: AtomicBool,
    /// For replays, hints, reviews and puzzles.
    pub studio: Pool,
    /// The puzzle last asked for, by its day.
    pub puzzle: Arc<parking_lot::Mutex<Option<(u64, Puzzle)>>>,
    /// The bot's own user, who plays for the computer.
    pub me: UserId,
}

impl App {
    pub fn new(store: Store, clock: Arc<dyn Clock>, me: UserId) -> Self {
        let (names, courier, sweeper, thinker, turned_away, puzzle) = Default::default();
        Self {
            store,
            clock,
            names,
            courier,
            sweeper,
            thinker,
            turned_away,
            studio: Pool::new(1, 16),
            puzzle,
            me,
        }
    }
}

/// The process's one renderer, whose artwork is prepared once.
pub fn renderer() -> &'static Renderer {
    static RENDERER: std::sync::LazyLock<Renderer> = std::sync::LazyLock::new(|| {
        Renderer::new(include_str!("../assets/theme.json")).expect("the embedded theme is tested")
    });
    &RENDERER
}
