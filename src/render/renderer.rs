//! The way from a scene to a file.

use std::sync::OnceLock;

use daliz_rules::Setup;

use crate::{
    Scene, ThemeError, artwork::Artwork, canvas::Canvas, compose::compose, encode,
    palette::Palette, theme::Theme,
};

/// Draws scenes in one theme. Keep one and share it: it holds the prepared artwork.
pub struct Renderer {
    theme: Theme,
    palette: Palette,
    /// By board size, then for two and for four seats.
    artwork: [[OnceLock<Box<Artwork>>; 2]; Setup::SIZES.len()],
}

impl Renderer {
    /// Reads a theme. The artwork for a board is prepared when that board is first drawn.
    ///
    /// # Errors
    /// If the text is not a theme.
    pub fn new(theme_json: &str) -> Result<Self, ThemeError> {
        let theme = Theme::parse(theme_json)?;
        Ok(Self { palette: Palette::new(&theme), theme, artwork: Default::default() })
    }

    /// The scene as a PNG file, 720 pixels wide.
    pub fn png(&self, scene: &Scene) -> Vec<u8> {
        encode::png(&self.draw(scene), &self.palette)
    }

    fn draw(&self, scene: &Scene) -> Canvas {
        compose(scene, self.artwork(scene.position().setup()), &self.palette)
    }

    fn artwork(&self, setup: Setup) -> &Artwork {
        let size = Setup::SIZES.partition_point(|&size| size < setup.size());
        self.artwork[size][usize::from(setup.players() == 4)]
            .get_or_init(|| Box::new(Artwork::new(setup, &self.theme, &self.palette)))
    }
}
