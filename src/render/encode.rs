//! Finished canvases as files.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use crate::{canvas::Canvas, palette::Palette};

pub(crate) fn png(canvas: &Canvas, palette: &Palette) -> Vec<u8> {
    let (width, height) = canvas.dimensions();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette.bytes());
    // The usual level 6 saves a tenth of the bytes and takes twice as long.
    encoder.set_deflate_compression(DeflateCompression::Level(4));
    // Most rows repeat the one above, which this turns into zeros.
    encoder.set_filter(Filter::Up);
    encoder
        .write_header()
        .and_then(|mut writer| {
            writer.write_image_data(canvas.indices())?;
            writer.finish()
        })
        .expect("a canvas matches its own dimensions, and memory takes every write");
    file
}
