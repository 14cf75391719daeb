//! Everything that is painted once for a board and then only copied.

mod board;
mod marks;
mod pieces;

use daliz_rules::{Direction, Orientation, Seat, Setup, Side, Square};

use self::board::{board, column_name, corner_radius, dark_name, name_cover, row_name};
use crate::{
    colours::{Colour, GOAL_TINT, Palette, Theme},
    drawing::{
        canvas::{Canvas, Sprite},
        layout::{Layout, Point},
        sketch::Paint,
    },
};

/// A pawn beyond the border is drawn as for a square of this width, whatever the board's size.
const EXITED_PAWN_CELL: i32 = 56;
/// The badge, the small pawn that labels a rack, is drawn as for a square of this width.
const BADGE_CELL: i32 = 38;

pub(crate) struct Artwork {
    pub layout: Layout,
    pub board: Canvas,
    pub name_cover: Sprite,
    /// The names of the squares on the goal rows, for the rules that colour those.
    pub goal_names: Vec<(Square, Sprite)>,
    /// The numbers beside the racks, indexed by the walls left.
    pub wall_counts: Vec<Sprite>,
    pub route_rim: Colour,
    /// The ticks where grooves cross, indexed by whether the rules have vertical walls.
    pub crossing_marks: [Sprite; 2],
    /// The placed walls, indexed by [`Orientation`].
    pub walls: [Sprite; 2],
    /// The walls that are only being tried out, indexed by [`Orientation`].
    pub ghosts: [Sprite; 2],
    pub forbidden: Sprite,
    /// The square that a pawn is advised to go to.
    pub advised: Sprite,
    pub correction: CorrectionMarks,
    pub column_names: Vec<Sprite>,
    pub row_names: Vec<Sprite>,
    /// The letter that ends the name of a vertical wall.
    pub vertical: Sprite,
    /// The square that the last move left.
    pub vacated: Sprite,
    pub winner_marks: WinnerMarks,
    pub exited_winner_marks: WinnerMarks,
    pub seats: Vec<SeatArtwork>,
}

/// The marks that tell a mistake from the better move.
pub(crate) struct CorrectionMarks {
    /// The mistaken walls, indexed by [`Orientation`].
    pub walls: [Sprite; 2],
    /// The square that a pawn should not have gone to.
    pub square: Sprite,
    pub cross: Sprite,
    pub star: Sprite,
}

/// The medal under a winning pawn, and the crown over it.
pub(crate) struct WinnerMarks {
    pub medal: Sprite,
    pub crown: Sprite,
}

/// The sprites that are in one seat's colour, or turned for its side.
pub(crate) struct SeatArtwork {
    pub pawn: Sprite,
    pub exited_pawn: Sprite,
    pub highlight: Sprite,
    pub move_marker: Sprite,
    pub route_colour: Colour,
    pub route_dot: Sprite,
    pub badge: Sprite,
    pub badge_highlight: Sprite,
    pub spare_wall: Sprite,
    pub empty_slot: Sprite,
    /// The wall that this seat has just placed, indexed by [`Orientation`].
    pub new_walls: [Sprite; 2],
    /// The arrowheads that show where a pawn went, indexed by [`Direction`].
    pub trails: [Sprite; 8],
    pub goal_line: Sprite,
    pub goal_square: Sprite,
    /// Halves of the first and the last goal square, for where two goals meet.
    pub goal_corners: [Sprite; 2],
    pub goal_arrow: Sprite,
    pub exit_arrow: Sprite,
}

impl Artwork {
    pub fn new(setup: Setup, theme: &Theme, palette: &Palette) -> Self {
        let layout = Layout::new(setup);
        let wall_letter = |letter| pieces::wall_letter(letter, layout.wall_lettering(), theme);
        let is_outer = |line| line == 0 || line == layout.size - 1;
        let is_goal =
            |at: &Square| is_outer(at.row()) || setup.players() == 4 && is_outer(at.column());
        let winner_marks = |cell| WinnerMarks {
            medal: marks::medal(cell, theme),
            crown: marks::crown(cell, theme),
        };
        Self {
            layout,
            board: Canvas::new(&board(layout, theme), palette),
            name_cover: name_cover(layout, theme),
            goal_names: layout
                .squares()
                .filter(is_goal)
                .map(|square| (square, dark_name(layout, square, theme)))
                .collect(),
            wall_counts: (0..=Setup::MAX_WALLS)
                .map(|count| pieces::wall_count(count, theme))
                .collect(),
            route_rim: theme.border,
            crossing_marks: [false, true]
                .map(|vertical_walls| marks::crossing_mark(layout, vertical_walls, theme)),
            walls: wall_sizes(layout).map(|size| pieces::wall(size, theme)),
            ghosts: wall_sizes(layout).map(|size| pieces::ghost(size, theme.crown, theme)),
            correction: CorrectionMarks {
                walls: wall_sizes(layout).map(|size| pieces::ghost(size, theme.seats[3], theme)),
                square: marks::tint(layout, theme.seats[3].into(), None),
                cross: marks::mistake_label(theme),
                star: marks::better_label(theme),
            },
            advised: marks::tint(layout, theme.crown.into(), None),
            forbidden: marks::cross(layout.cell, theme),
            column_names: (0..layout.size).map(column_name).map(wall_letter).collect(),
            row_names: (0..layout.size).map(row_name).map(wall_letter).collect(),
            vertical: wall_letter('v'),
            vacated: marks::tint(layout, Paint(theme.lettering, 64), None),
            winner_marks: winner_marks(layout.cell),
            exited_winner_marks: winner_marks(EXITED_PAWN_CELL),
            seats: setup
                .seats()
                .map(|seat| SeatArtwork::new(seat, setup.home(seat), layout, theme))
                .collect(),
        }
    }
}

impl SeatArtwork {
    fn new(seat: Seat, home: Side, layout: Layout, theme: &Theme) -> Self {
        let (colour, cell, goal) = (theme.seats[seat.index()], layout.cell, home.opposite());
        let standing = |width| Point(width, layout.rack / 2 - 10).turned_for(home);
        Self {
            pawn: pieces::pawn(seat, cell, theme),
            exited_pawn: pieces::pawn(seat, EXITED_PAWN_CELL, theme),
            highlight: marks::highlight(cell / 2, corner_radius(layout), colour),
            move_marker: pieces::move_marker(seat, cell, theme),
            route_colour: colour,
            route_dot: pieces::move_marker(seat, layout.route_width() * 7, theme),
            badge: pieces::pawn(seat, BADGE_CELL, theme),
            badge_highlight: marks::highlight(BADGE_CELL / 2 + 1, 8, colour),
            spare_wall: pieces::wall(standing(6), theme),
            empty_slot: pieces::empty_slot(standing(3), theme),
            new_walls: wall_sizes(layout).map(|size| pieces::new_wall(size, seat, theme)),
            trails: Direction::ALL.map(|way| marks::chevron(way, cell / 6, colour, theme.border)),
            goal_line: marks::goal_line(layout, goal, colour),
            goal_square: marks::tint(layout, Paint(colour, GOAL_TINT), None),
            goal_corners: [1, -1].map(|inward| {
                marks::tint(layout, Paint(colour, GOAL_TINT), Some(Point::on(goal, inward, 1)))
            }),
            goal_arrow: marks::chevron(goal.direction(), 7, colour, theme.border),
            exit_arrow: marks::exit_arrow(goal, colour, theme),
        }
    }
}

/// The size of a placed wall in each orientation. It is a little wider than its groove, since it
/// stands above the squares.
fn wall_sizes(layout: Layout) -> [Point; 2] {
    let (length, width) = (layout.cell + layout.groove / 2 - 2, layout.groove / 2 + 2);
    Orientation::ALL.map(|orientation| match orientation {
        Orientation::Horizontal => Point(length, width),
        Orientation::Vertical => Point(width, length),
    })
}
