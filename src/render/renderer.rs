//! Turns scenes, plots and charts into image files.

use std::sync::OnceLock;

use daliz_rules::{Record, Seat, Setup};

use crate::{
    artwork::Artwork,
    chart::Chart,
    colours::{Palette, Theme, ThemeError},
    compose::compose,
    drawing::{canvas::Canvas, layout::Layout},
    encode::{gif::gif, png::Strips},
    plot::Plot,
    scene::Scene,
};

/// Draws scenes in one theme. Keep one and share it: it holds the prepared artwork.
pub struct Renderer {
    theme: Theme,
    palette: Palette,
    strips: Strips,
    /// The artwork is indexed by board size, then by whether there are four seats.
    artwork: [[OnceLock<Box<Artwork>>; 2]; Setup::SIZES.len()],
}

/// A scene that is drawn, but not yet encoded.
pub struct Picture {
    canvas: Canvas,
    layout: Layout,
}

impl Renderer {
    /// Reads a theme. The artwork for a board is prepared when that board is first drawn.
    ///
    /// # Errors
    /// If the text is not a theme.
    pub fn new(theme_json: &str) -> Result<Self, ThemeError> {
        let theme = Theme::parse(theme_json)?;
        let (palette, strips) = (Palette::new(&theme), Strips::new());
        Ok(Self { theme, palette, strips, artwork: Default::default() })
    }

    /// The scene as a PNG file, 720 pixels wide.
    pub fn png(&self, scene: &Scene) -> Vec<u8> {
        self.encode(&self.picture(scene))
    }

    /// Draws a scene, which is the first half of [`Renderer::png`].
    pub fn picture(&self, scene: &Scene) -> Picture {
        Picture { canvas: self.draw(scene), layout: Layout::new(scene.position().setup()) }
    }

    /// Encodes a picture, which is the second half of [`Renderer::png`].
    pub fn encode(&self, picture: &Picture) -> Vec<u8> {
        self.strips.png(&picture.canvas, &picture.layout.strip_starts(), &self.palette)
    }

    /// A game as an animated GIF, with a crown on the `winner` at the end. Each frame after the
    /// first holds only what has changed.
    pub fn gif(&self, record: &Record, winner: Option<Seat>) -> Vec<u8> {
        let last = record.moves().len();
        // Turn marks and trails are left out, since they would make each frame span both ends of
        // the board.
        let scene = |ply| match Scene::at(record, ply) {
            scene if ply == last => scene.finished(winner),
            scene => scene.finished(None).without_trail(),
        };
        gif((0..=last).map(|ply| self.draw(&scene(ply))), &self.palette)
    }

    /// The plot as a PNG file, 720 pixels wide.
    pub fn plot(&self, plot: &Plot) -> Vec<u8> {
        self.strips.png(&plot.draw(&self.theme, &self.palette), &[], &self.palette)
    }

    /// The chart as a PNG file, 720 pixels wide.
    pub fn chart(&self, chart: &Chart) -> Vec<u8> {
        self.strips.png(&chart.draw(&self.theme, &self.palette), &[], &self.palette)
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
