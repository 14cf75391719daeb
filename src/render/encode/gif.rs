//! Canvases as the frames of a GIF.

use std::{borrow::Cow, ops::Range};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::{
    colours::{Palette, UNUSED_INDEX},
    drawing::canvas::Canvas,
};

// The delays are in hundredths of a second.
const MOVE_DELAY: u16 = 70;
const LAST_DELAY: u16 = 400;

pub(crate) fn gif(canvases: impl Iterator<Item = Canvas>, palette: &Palette) -> Vec<u8> {
    encode(canvases, palette)
        .expect("a canvas matches its own dimensions, and memory takes every write")
}

fn encode(
    canvases: impl Iterator<Item = Canvas>,
    palette: &Palette,
) -> Result<Vec<u8>, EncodingError> {
    let mut canvases = canvases.peekable();
    let (width, height) = canvases.peek().map_or((1, 1), Canvas::dimensions);
    let mut colours = palette.bytes();
    colours.resize(3 * 256, 0);
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown: Option<Canvas> = None;
    while let Some(canvas) = canvases.next() {
        let frame = match &shown {
            Some(before) => difference(before, &canvas),
            None => Frame {
                width: width as u16,
                height: height as u16,
                buffer: Cow::Borrowed(canvas.indices()),
                ..Frame::default()
            },
        };
        let delay = if canvases.peek().is_some() { MOVE_DELAY } else { LAST_DELAY };
        encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?;
        shown = Some(canvas);
    }
    encoder.into_inner()
}

/// The smallest rectangle that holds every change, transparent wherever there is none.
fn difference(before: &Canvas, after: &Canvas) -> Frame<'static> {
    let width = after.dimensions().0 as usize;
    let rows = || before.indices().chunks(width).zip(after.indices().chunks(width));
    let mut changed: Option<(Range<usize>, Range<usize>)> = None;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        // Comparing blocks is many times quicker than comparing pixels, and nearly as tight.
        let differs = || old.chunks(16).zip(new.chunks(16)).map(|(old, new)| old != new);
        let left = differs().position(|differs| differs).unwrap_or(0) * 16;
        let right = width.min(differs().rposition(|differs| differs).unwrap_or(0) * 16 + 16);
        let (across, down) = changed.get_or_insert((left..right, y..y));
        (across.start, across.end, down.end) =
            (across.start.min(left), across.end.max(right), y + 1);
    }
    let (across, down) = changed.unwrap_or((0..1, 0..1));
    let mut pixels = Vec::with_capacity(across.len() * down.len());
    for (old, new) in rows().take(down.end).skip(down.start) {
        let pairs = old[across.clone()].iter().zip(&new[across.clone()]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { UNUSED_INDEX } else { new }));
    }
    Frame {
        left: across.start as u16,
        top: down.start as u16,
        width: across.len() as u16,
        height: down.len() as u16,
        transparent: Some(UNUSED_INDEX),
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    }
}
