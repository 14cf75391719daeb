//! Paints the things that players handle: pawns and walls.

use daliz_rules::Seat;

use crate::{
    colours::{Colour, Theme},
    drawing::{
        canvas::Sprite,
        layout::Point,
        sketch::{Paint, Sketch, Subpixel},
    },
};

/// Each seat's shape, as a polygon and the radius that it is grown by. They follow the emoji that
/// stand for the seats in text: circle, diamond, square, triangle.
const SHAPES: [(&[Subpixel], f32); 4] = [
    (&[(0.0, 0.0)], 1.0),
    (&[(0.0, -0.86), (0.86, 0.0), (0.0, 0.86), (-0.86, 0.0)], 0.28),
    (&[(-0.56, -0.56), (0.56, -0.56), (0.56, 0.56), (-0.56, 0.56)], 0.32),
    (&[(0.0, -0.76), (0.8, 0.62), (-0.8, 0.62)], 0.3),
];

/// Fills a seat's shape, about `radius` in size, moved down by `drop` and grown by `grow` pixels.
fn seat_shape(sketch: &mut Sketch, seat: Seat, radius: f32, drop: f32, grow: f32, paint: Paint) {
    let (corners, rounding) = SHAPES[seat.index()];
    let corners: Vec<_> = corners.iter().map(|(x, y)| (x * radius, y * radius + drop)).collect();
    sketch.polygon(&corners, rounding * radius + grow, paint);
}

/// A pawn that suits a square of this width.
pub(crate) fn pawn(seat: Seat, cell: i32, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(cell, cell));
    let colour = theme.seats[seat.index()];
    let (radius, unit) = (cell as f32 * 0.36, cell as f32 / 36.0);
    let layers = [
        (2.2, 1.4, Paint(theme.border, 90)),
        (0.9, 1.0, theme.border.into()),
        (-0.9, 1.0, theme.border.into()),
        (0.9, 0.0, colour.mix(theme.border, 96).into()),
        (-0.9, 0.0, colour.lighter(128).into()),
        (-0.4, -0.6, colour.into()),
    ];
    for (drop, grow, paint) in layers {
        seat_shape(&mut sketch, seat, radius, drop * unit, grow * unit, paint);
    }
    sketch.into()
}

/// A small, flat likeness of a pawn, for a square that it can reach.
pub(crate) fn move_marker(seat: Seat, cell: i32, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(cell, cell));
    let radius = cell as f32 * 0.15;
    seat_shape(&mut sketch, seat, radius, 0.0, 2.0, theme.border.into());
    seat_shape(&mut sketch, seat, radius, 0.0, 0.0, theme.seats[seat.index()].into());
    sketch.into()
}

/// A wall of plain wood.
pub(crate) fn wall(size: Point, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(size + Point(4, 4));
    sketch.rounded_rect(Point(0, 2), size + Point(1, 1), 5, Paint(theme.border, 110));
    sketch.rounded_rect(Point::CENTRE, size + Point(1, 1), 5, theme.groove);
    sketch.rounded_rect(Point::CENTRE, size, 4, theme.frame);
    sketch.rounded_rect(Point(0, -1), size + Point(0, -1), 4, theme.wall);
    sketch.into()
}

/// The wall that was placed last, in its owner's colour. The outline shows without colour vision.
pub(crate) fn new_wall(size: Point, seat: Seat, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(size + Point(6, 6));
    sketch.rounded_rect(Point::CENTRE, size + Point(4, 4), 8, Colour::WHITE);
    sketch.rounded_rect(Point::CENTRE, size + Point(2, 2), 6, theme.border);
    sketch.rounded_rect(Point::CENTRE, size, 4, theme.seats[seat.index()]);
    sketch.into()
}

/// A wall that is not on the board. Its halo sets it apart from those that are.
pub(crate) fn ghost(size: Point, colour: Colour, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(size + Point(9, 9));
    sketch.rounded_rect(Point::CENTRE, size + Point(8, 8), 12, Paint(Colour::WHITE, 200));
    sketch.rounded_rect(Point::CENTRE, size + Point(4, 4), 8, theme.border);
    sketch.rounded_rect(Point::CENTRE, size + Point(1, 1), 5, colour);
    sketch.into()
}

/// The groove in a rack that a placed wall has left empty.
pub(crate) fn empty_slot(size: Point, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(size);
    sketch.rounded_rect(Point::CENTRE, size, 3, theme.groove);
    sketch.into()
}

/// The number of walls in a rack, on a dark plate.
pub(crate) fn wall_count(count: u8, theme: &Theme) -> Sprite {
    let size = Point(23, 21);
    let mut sketch = Sketch::new(size);
    sketch.rounded_rect(Point::CENTRE, size, 8, theme.border);
    let digits = count.to_string();
    let (height, first) = if digits.len() == 1 { (46, 0) } else { (37, -11) };
    for (digit, index) in digits.chars().zip(0..) {
        sketch.letter(Point(first + 21 * index, 0), height, digit, theme.lettering);
    }
    sketch.into()
}

/// One character of the name on a wall.
pub(crate) fn wall_letter(letter: char, height: i32, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(height, height));
    sketch.letter(Point(0, -1), height, letter, theme.groove);
    sketch.into()
}
