//! Paints the signs that explain a position: goals, turns, moves and the winner.

use daliz_rules::{Direction, Side};

use crate::{
    artwork::board::corner_radius,
    colours::{Colour, Theme},
    drawing::{
        canvas::Sprite,
        layout::{Layout, Point},
        sketch::{Paint, Sketch, Subpixel},
    },
};

/// A translucent colour over one square, or over the half of it that lies in a direction.
pub(crate) fn tint(layout: Layout, paint: Paint, half: Option<Point>) -> Sprite {
    let size = Point(1, 1) * (layout.cell / 2);
    let mut sketch = Sketch::new(size);
    sketch.rounded_rect(Point::CENTRE, size, corner_radius(layout), paint);
    if let Some(toward) = half {
        sketch.keep_half(toward);
    }
    sketch.into()
}

/// A bright plate under the pawn, or the badge, of the player to move.
pub(crate) fn highlight(half: i32, radius: i32, colour: Colour) -> Sprite {
    let size = Point(half, half);
    let mut sketch = Sketch::new(size + Point(2, 2));
    sketch.rounded_rect(Point::CENTRE, size + Point(2, 2), radius + 2, colour);
    sketch.rounded_rect(Point::CENTRE, size + Point(-2, -2), radius - 2, colour.lighter(210));
    sketch.into()
}

/// The finishing line along a goal side.
pub(crate) fn goal_line(layout: Layout, side: Side, colour: Colour) -> Sprite {
    let size = Point(layout.line(layout.size - 1) + layout.cell / 2, 3).turned_for(side);
    let mut sketch = Sketch::new(size);
    sketch.rounded_rect(Point::CENTRE, size, 3, colour);
    sketch.into()
}

/// A tick where grooves cross, along each way that a wall may lie there.
pub(crate) fn crossing_mark(layout: Layout, vertical_walls: bool, theme: &Theme) -> Sprite {
    let reach = layout.groove / 2 - if vertical_walls { 2 } else { -1 };
    let mut sketch = Sketch::new(Point(reach, reach));
    sketch.rounded_rect(Point::CENTRE, Point(reach, 1), 0, theme.frame.darker(48));
    if vertical_walls {
        sketch.rounded_rect(Point::CENTRE, Point(1, reach), 0, theme.frame.darker(48));
    }
    sketch.into()
}

/// Turns a point of a drawing that faces right to face a direction, and scales it.
fn facing(direction: Direction, scale: f32) -> impl Fn(Subpixel) -> Subpixel + Copy {
    let Point(x, y) = Point::toward(direction);
    let scale = scale / ((x * x + y * y) as f32).sqrt();
    let (cos, sin) = (x as f32 * scale, y as f32 * scale);
    move |(x, y)| (x * cos - y * sin, x * sin + y * cos)
}

/// An open arrowhead, `reach` pixels to either side.
pub(crate) fn chevron(direction: Direction, reach: i32, colour: Colour, rim: Colour) -> Sprite {
    let mut sketch = Sketch::new(Point(2, 2) * reach);
    let [left, tip, right] =
        [(-0.45, -1.0), (0.45, 0.0), (-0.45, 1.0)].map(facing(direction, reach as f32));
    let weight = reach as f32 * 0.3;
    for (radius, colour) in [(weight + 1.5, rim), (weight, colour)] {
        sketch.polygon(&[left, tip, right, tip], radius, colour);
    }
    sketch.into()
}

/// The arrow over the border that offers the winning step.
pub(crate) fn exit_arrow(side: Side, colour: Colour, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(36, 36));
    let outline =
        [(-28., -6.), (-12., -6.), (-12., -16.), (6., 0.), (-12., 16.), (-12., 6.), (-28., 6.)]
            .map(facing(side.direction(), 1.0));
    for (radius, colour) in [(6.0, theme.border), (4.0, Colour::WHITE), (1.5, colour)] {
        sketch.polygon(&outline, radius, colour);
    }
    sketch.into()
}

/// The cross over a wall that may not be placed.
pub(crate) fn cross(cell: i32, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(cell, cell));
    let reach = cell as f32 * 0.3;
    for (radius, colour) in [(8.0, theme.border), (6.0, Colour::WHITE), (4.0, theme.seats[3])] {
        for tilt in [reach, -reach] {
            sketch.polygon(&[(-reach, -tilt), (reach, tilt)], radius, colour);
        }
    }
    sketch.into()
}

/// The radius of the discs that label two compared moves. It is the same on every board, so that
/// a phone can show them.
const LABEL: f32 = 19.0;

fn label_disc(colour: Colour, rim: Colour) -> Sketch {
    let mut sketch = Sketch::new(Point(1, 1) * (LABEL as i32 + 4));
    sketch.polygon(&[(0.0, 0.0)], LABEL + 2.5, rim);
    sketch.polygon(&[(0.0, 0.0)], LABEL, colour);
    sketch
}

/// The red cross that labels a mistake.
pub(crate) fn mistake_label(theme: &Theme) -> Sprite {
    let (mut sketch, reach) = (label_disc(Colour::WHITE, theme.border), LABEL * 0.45);
    for tilt in [reach, -reach] {
        sketch.polygon(&[(-reach, -tilt), (reach, tilt)], 3.5, theme.seats[3]);
    }
    sketch.into()
}

/// The yellow star that labels the better move.
pub(crate) fn better_label(theme: &Theme) -> Sprite {
    let mut sketch = label_disc(theme.border, Colour::WHITE);
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::TAU / 10.0).sin_cos();
        let reach = LABEL * if index.is_multiple_of(2) { 0.85 } else { 0.36 };
        (reach * sin, -reach * cos)
    };
    sketch.polygon(&(0..10).map(corner).collect::<Vec<_>>(), 1.0, theme.crown);
    sketch.into()
}

/// The disc that a winning pawn stands on.
pub(crate) fn medal(cell: i32, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(cell, cell));
    let radius = cell as f32 * 0.62;
    for (radius, colour) in
        [(radius + 2.0, theme.border), (radius, theme.crown), (radius * 0.88, theme.border)]
    {
        sketch.polygon(&[(0.0, 0.0)], radius, colour);
    }
    sketch.into()
}

/// The crown of a pawn that stands at the sprite's centre.
pub(crate) fn crown(cell: i32, theme: &Theme) -> Sprite {
    let mut sketch = Sketch::new(Point(cell, cell));
    let outline = [(-6, -15), (-9, -25), (-4, -21), (0, -27), (4, -21), (9, -25), (6, -15)]
        .map(|(x, y)| ((x * cell) as f32 / 34.0, (y * cell) as f32 / 34.0));
    sketch.polygon(&outline, cell as f32 / 14.0, theme.border);
    sketch.polygon(&outline, cell as f32 / 40.0, theme.crown);
    sketch.into()
}
