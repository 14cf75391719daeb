//! Everything that is painted once for a board and then only copied.

use daliz_rules::{Direction, Orientation, Seat, Setup, Side};

use crate::{
    board::{board, column_name, corner, row_name},
    canvas::{Canvas, Sprite},
    layout::{Layout, Point},
    marks::{self, GOAL_TINT},
    palette::Palette,
    pieces,
    sketch::Paint,
    theme::Theme,
};

/// The width of square that a pawn beyond the border is drawn for, whatever the board.
const FINISHER: i32 = 62;
/// The same for the pawn that labels a rack.
const BADGE: i32 = 36;

pub(crate) struct Artwork {
    pub layout: Layout,
    pub board: Canvas,
    /// By whether the rules have vertical walls.
    pub pegs: [Sprite; 2],
    /// By [`Orientation`].
    pub walls: [Sprite; 2],
    pub column_names: Vec<Sprite>,
    pub row_names: Vec<Sprite>,
    /// The square that the last move left.
    pub vacated: Sprite,
    pub honours: Honours,
    pub finisher_honours: Honours,
    pub seats: Vec<SeatArtwork>,
}

/// What goes under and over a winning pawn.
pub(crate) struct Honours {
    pub medal: Sprite,
    pub crown: Sprite,
}

/// What is in one seat's colour, or turned for its side.
pub(crate) struct SeatArtwork {
    pub pawn: Sprite,
    pub finisher: Sprite,
    pub plate: Sprite,
    pub token: Sprite,
    pub badge: Sprite,
    pub badge_plate: Sprite,
    pub spare_wall: Sprite,
    pub socket: Sprite,
    /// By [`Orientation`].
    pub new_walls: [Sprite; 2],
    /// By [`Direction`].
    pub trails: [Sprite; 8],
    pub goal_line: Sprite,
    pub goal_square: Sprite,
    pub goal_arrow: Sprite,
    pub way_out: Sprite,
}

impl Artwork {
    pub fn new(setup: Setup, theme: &Theme, palette: &Palette) -> Self {
        let layout = Layout::new(setup);
        let engrave = |name: fn(u8) -> String| {
            let engraving = |index| pieces::engraving(&name(index), layout.groove + 2, theme);
            (0..layout.size).map(engraving).collect()
        };
        let honours =
            |cell| Honours { medal: marks::medal(cell, theme), crown: marks::crown(cell, theme) };
        Self {
            layout,
            board: Canvas::new(&board(layout, theme), palette),
            pegs: [false, true].map(|upright_too| marks::peg(layout, upright_too, theme)),
            walls: wall_sizes(layout).map(|size| pieces::wall(size, theme)),
            column_names: engrave(column_name),
            row_names: engrave(row_name),
            vacated: marks::tint(layout, Paint(theme.lettering, 64)),
            honours: honours(layout.cell),
            finisher_honours: honours(FINISHER),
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
            finisher: pieces::pawn(seat, FINISHER, theme),
            plate: marks::plate(cell / 2, corner(layout), colour, theme),
            token: pieces::token(seat, cell, theme),
            badge: pieces::pawn(seat, BADGE, theme),
            badge_plate: marks::plate(BADGE / 2 + 1, 8, colour, theme),
            spare_wall: pieces::wall(standing(6), theme),
            socket: pieces::socket(standing(3), theme),
            new_walls: wall_sizes(layout).map(|size| pieces::new_wall(size, seat, theme)),
            trails: Direction::ALL.map(|way| marks::chevron(way, cell / 6, colour, theme.border)),
            goal_line: marks::goal_line(layout, goal, colour),
            goal_square: marks::tint(layout, Paint(colour, GOAL_TINT)),
            goal_arrow: marks::chevron(goal.direction(), 7, colour, theme.border),
            way_out: marks::way_out(goal, colour, theme),
        }
    }
}

/// A placed wall is a little wider than its groove, since it stands above the squares.
fn wall_sizes(layout: Layout) -> [Point; 2] {
    let (length, width) = (layout.cell + layout.groove / 2, layout.groove / 2 + 2);
    Orientation::ALL.map(|orientation| match orientation {
        Orientation::Horizontal => Point(length, width),
        Orientation::Vertical => Point(width, length),
    })
}
