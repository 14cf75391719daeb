//! Paints the empty board: wood, border, squares and coordinates.

use daliz_rules::Side;

use crate::{
    colour::Colour,
    layout::{BORDER, Layout, Point, is_level},
    sketch::{Paint, Sketch},
    theme::Theme,
};

pub(crate) fn board(layout: Layout, theme: &Theme) -> Sketch {
    let mut sketch = Sketch::new(layout.extent());
    let mut grain = Grain(1);
    let around = |reach| Point(reach, reach);

    sketch.slab(Point::CENTRE, layout.extent(), 0, theme.frame.darker(72));
    sketch.slab(Point::CENTRE, layout.extent() + around(-2), 8, theme.frame);
    grain.streak(&mut sketch, Point::CENTRE, layout.extent() + around(-4), 260, theme.frame);
    sketch.slab(Point::CENTRE, around(layout.edge), 10, theme.border);
    sketch.slab(Point::CENTRE, around(layout.edge - BORDER), 8, theme.groove);

    let (half, radius) = (layout.cell / 2, corner(layout));
    for square in layout.squares() {
        let centre = layout.square(square);
        sketch.slab(centre, around(half), radius, theme.square.mix(theme.lettering, 48));
        sketch.slab(centre + Point(0, 1), Point(half, half - 1), radius, theme.square.darker(64));
        sketch.slab(centre, Point(half, half - 2), radius, theme.square);
        grain.streak(&mut sketch, centre, Point(half, half - radius), half / 7, theme.square);

        // The name sits in the corner where the walls of that name have their middle.
        let height = 8 + layout.cell / 8;
        let place = centre + Point(half - height * 2 / 3 - 2, height * 2 / 3 + 1 - half);
        sketch.text(place, height, &square.to_string(), Paint(theme.lettering, 128));
    }

    for side in Side::ALL {
        for index in 0..layout.size {
            let name = if is_level(side) { column_name(index) } else { row_name(index) };
            let place = layout.border(side, layout.line(index));
            sketch.text(place + Point(0, -i32::from(is_level(side))), 27, &name, theme.lettering);
        }
    }
    sketch
}

/// The radius of a square's corners.
pub(crate) fn corner(layout: Layout) -> i32 {
    layout.cell / 10
}

pub(crate) fn column_name(index: u8) -> String {
    char::from(b'a' + index).into()
}

pub(crate) fn row_name(index: u8) -> String {
    (index + 1).to_string()
}

/// A fixed sequence of chance, so that the wood is the same in every run.
struct Grain(u32);

impl Grain {
    /// Level streaks pass for wood, and cost a few bytes each where noise would cost thousands.
    fn streak(&mut self, sketch: &mut Sketch, centre: Point, size: Point, count: i32, of: Colour) {
        for _ in 0..count {
            let length = size.0 / 2 + self.within(size.0 / 4);
            let middle = self.within(size.0);
            let (left, right) = ((middle - length).max(-size.0), (middle + length).min(size.0));
            let half = (right - left) / 2;
            let x = if right == size.0 { right - half } else { left + half };
            let tone = of.darker((12 + self.within(5)) as u8);
            sketch.slab(centre + Point(x, self.within(size.1 - 1)), Point(half, 1), 0, tone);
        }
    }

    /// A number from `-reach` to `reach`.
    fn within(&mut self, reach: i32) -> i32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 16) as i32 % (2 * reach + 1) - reach
    }
}
