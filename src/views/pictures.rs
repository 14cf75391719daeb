//! The process's one renderer, whose artwork is prepared once.

use std::sync::LazyLock;

use daliz_render::Renderer;

pub const THEME: &str = include_str!("../../assets/theme.json");

pub fn renderer() -> &'static Renderer {
    static RENDERER: LazyLock<Renderer> =
        LazyLock::new(|| Renderer::new(THEME).expect("the embedded theme is tested"));
    &RENDERER
}
