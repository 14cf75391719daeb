//! Finished canvases as PNG files.
//!
//! Compression is nine tenths of a picture's cost, and most rows of a board have been seen before,
//! in this game or another. So a picture is cut into strips that are compressed independently,
//! and the most used strips are cached. A file is the same whichever strips came from the cache.

use std::{cell::RefCell, sync::Arc};

use png::{BitDepth, ColorType, Encoder};
use quick_cache::{Weighter, sync::Cache};
use xxhash_rust::xxh3::xxh3_128;
use zlib_rs::{
    Deflate, DeflateFlush,
    adler32::{adler32, adler32_combine},
    compress_bound,
};

use crate::{colours::Palette, drawing::canvas::Canvas};

const KEPT_BYTES: u64 = 3 << 20;
const TYPICAL_STRIP: u64 = 1500;
/// The compression level. Level 4 makes boards 8% larger, and level 6 takes half as long again to
/// save 1%.
const LEVEL: i32 = 5;

// The parts of a zlib stream around its blocks: the header, and an empty last block.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
const FINAL_BLOCK: [u8; 2] = [0x03, 0x00];
/// PNG's filter that subtracts the row above. Most rows repeat it, and so become zeros.
const UP_FILTER: u8 = 2;

thread_local! {
    /// Each thread reuses one compressor. It is a large aligned block, so making one for each
    /// picture would fragment glibc's heap around the cached strips.
    static DEFLATE: RefCell<Deflate> = RefCell::new(Deflate::new(LEVEL, false, 15));
}

/// A cache of compressed strips, keyed by a hash of their pixels.
pub(crate) struct Strips(Cache<u128, Arc<Strip>, ByBytes>);

struct Strip {
    /// Whole deflate blocks, which refer to nothing before them.
    blocks: Box<[u8]>,
    /// The Adler-32 checksum of the filtered rows.
    checksum: u32,
    length: u64,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<u128, Arc<Strip>> for ByBytes {
    fn weight(&self, _: &u128, strip: &Arc<Strip>) -> u64 {
        (size_of::<Strip>() + strip.blocks.len()) as u64
    }
}

impl Strips {
    pub fn new() -> Self {
        Self(Cache::with_weighter((KEPT_BYTES / TYPICAL_STRIP) as usize, KEPT_BYTES, ByBytes))
    }

    /// Encodes a canvas. `strip_starts` are the rows at which a new strip begins, from the top
    /// down.
    pub fn png(&self, canvas: &Canvas, strip_starts: &[usize], palette: &Palette) -> Vec<u8> {
        let (width, height) = canvas.dimensions();
        let stream = self.stream(canvas.indices(), width as usize, strip_starts);
        let mut file = Vec::with_capacity(stream.len() + 1024);
        let mut encoder = Encoder::new(&mut file, width, height);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(palette.bytes());
        encoder
            .write_header()
            .and_then(|mut writer| {
                writer.write_chunk(png::chunk::IDAT, &stream)?;
                writer.finish()
            })
            .expect("a canvas is not empty, and memory takes every write");
        file
    }

    fn stream(&self, pixels: &[u8], width: usize, strip_starts: &[usize]) -> Vec<u8> {
        let (mut stream, mut checksum) = (ZLIB_HEADER.to_vec(), 1);
        // The first row is filtered against one of zeros.
        let first =
            [&vec![0; width], &pixels[..strip_starts.first().map_or(pixels.len(), |y| y * width)]];
        let first = first.concat();
        let ends = strip_starts.iter().skip(1).map(|y| y * width).chain([pixels.len()]);
        let others = strip_starts.iter().zip(ends).map(|(y, end)| &pixels[(y - 1) * width..end]);
        for rows in [&first[..]].into_iter().chain(others) {
            let key = xxh3_128(rows);
            let strip = self.0.get(&key).unwrap_or_else(|| {
                let strip = DEFLATE.with_borrow_mut(|deflate| Strip::new(rows, width, deflate));
                let strip = Arc::new(strip);
                self.0.insert(key, strip.clone());
                strip
            });
            stream.extend_from_slice(&strip.blocks);
            checksum = adler32_combine(checksum, strip.checksum, strip.length);
        }
        stream.extend(FINAL_BLOCK.into_iter().chain(checksum.to_be_bytes()));
        stream
    }
}

impl Strip {
    /// Compresses a strip. The first of `rows` is the one above the strip.
    fn new(rows: &[u8], width: usize, deflate: &mut Deflate) -> Self {
        let mut filtered = Vec::with_capacity(rows.len() + rows.len() / width);
        for (above, row) in rows.chunks(width).zip(rows.chunks(width).skip(1)) {
            filtered.push(UP_FILTER);
            filtered
                .extend(row.iter().zip(above).map(|(&pixel, &above)| pixel.wrapping_sub(above)));
        }
        let mut blocks = vec![0; compress_bound(filtered.len())];
        deflate.reset();
        deflate
            .compress(&filtered, &mut blocks, DeflateFlush::SyncFlush)
            .expect("the output has room for the worst case");
        Self {
            blocks: blocks[..deflate.total_out() as usize].into(),
            checksum: adler32(1, &filtered),
            length: filtered.len() as u64,
        }
    }
}
