//! Paints the empty board: wood, border, squares and coordinates.

use daliz_rules::{Side, Square};

use crate::{
    colours::Theme,
    drawing::{
        canvas::Sprite,
        layout::{BORDER, Layout, Point, is_horizontal},
        sketch::{Paint, Sketch},
    },
};

/// The opacity of the squares' names, which must be readable on a phone without competing with the
/// pieces.
const NAME_OPACITY: u8 = 208;

pub(crate) fn board(layout: Layout, theme: &Theme) -> Sketch {
    let mut sketch = Sketch::new(layout.extent());
    let around = |reach| Point(reach, reach);
    sketch.rounded_rect(Point::CENTRE, layout.extent(), 0, theme.frame.darker(72));
    sketch.rounded_rect(Point::CENTRE, layout.extent() + around(-2), 8, theme.frame);
    sketch.rounded_rect(Point::CENTRE, around(layout.edge), 10, theme.border);
    sketch.rounded_rect(Point::CENTRE, around(layout.edge - BORDER), 8, theme.groove);

    let (half, radius) = (layout.cell / 2, corner_radius(layout));
    for square in layout.squares() {
        let centre = layout.square(square);
        sketch.rounded_rect(centre, around(half), radius, theme.square.mix(theme.lettering, 48));
        sketch.rounded_rect(
            centre + Point(0, 1),
            Point(half, half - 1),
            radius,
            theme.square.darker(64),
        );
        sketch.rounded_rect(centre, Point(half, half - 2), radius, theme.square);
        write_name(&mut sketch, layout, square, centre, Paint(theme.lettering, NAME_OPACITY));
    }
    wood_grain(&mut sketch, layout, theme);

    for side in Side::ALL {
        for index in 0..layout.size {
            let name = if is_horizontal(side) { column_name(index) } else { row_name(index) };
            let place = layout.border(side, layout.line(index));
            sketch.letter(
                place + Point(0, -i32::from(is_horizontal(side))),
                31,
                name,
                theme.lettering,
            );
        }
    }
    sketch
}

/// Covers the name of a square, which would otherwise peep out from under a pawn or a route.
pub(crate) fn name_cover(layout: Layout, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(1, 1) * (layout.cell / 2));
    let (place, height) = label(layout);
    let size = Point(height * 3 / 5 + 1, height / 2);
    sketch.rounded_rect(place + Point(0, 2), size, 0, theme.square);
    sketch.into()
}

/// The name of a square in dark letters, since light ones fade on a coloured square.
pub(crate) fn dark_name(layout: Layout, square: Square, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(1, 1) * (layout.cell / 2));
    write_name(&mut sketch, layout, square, Point::CENTRE, theme.border.into());
    sketch.into()
}

fn write_name(sketch: &mut Sketch, layout: Layout, square: Square, centre: Point, paint: Paint) {
    let (place, height) = label(layout);
    for (side, letter) in [(-1, column_name(square.column())), (1, row_name(square.row()))] {
        sketch.letter(centre + place + Point(side * (height * 3 / 10), 0), height, letter, paint);
    }
}

/// The place and height of a square's name, in the corner where the walls named after it have their
/// middle. It stays out of the groove's PNG strip, which would otherwise change whenever a pawn
/// covers the name.
fn label(layout: Layout) -> (Point, i32) {
    let (height, half) = (18 + layout.cell / 6, layout.cell / 2);
    (Point(half - height * 3 / 5 - 4, height / 2 + 3 - half), height)
}

/// Adds long horizontal streaks to the frame. They pass for wood, and cost a few bytes each where
/// noise would cost thousands. The squares stay plain, so that their names compress well.
fn wood_grain(sketch: &mut Sketch, layout: Layout, theme: &Theme) {
    // The random sequence is fixed, so that the wood is the same in every run.
    let mut state = 1_u32;
    let mut within = |reach: i32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as i32 % (2 * reach + 1) - reach
    };
    let Point(right, bottom) = layout.extent();
    let wood = theme.frame;
    for _ in 0..240 {
        let (centre, length) = (Point(within(right), within(bottom)), 110 + within(70));
        sketch.recolour(centre, Point(length, 1), wood, wood.darker((12 + within(5)) as u8));
    }
}

/// The radius of a square's corners.
pub(crate) fn corner_radius(layout: Layout) -> i32 {
    layout.cell / 10
}

pub(crate) fn column_name(index: u8) -> char {
    char::from(b'a' + index)
}

pub(crate) fn row_name(index: u8) -> char {
    char::from(b'1' + index)
}
