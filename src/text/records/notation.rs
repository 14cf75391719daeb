//! The geometries in which games are written. They agree on columns and differ on rows.

use daliz_rules::{IllegalMove, Move, Square, Wall};
use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Notation {
    /// The first player starts on row 1, and a wall is named after its square nearest `a1`.
    #[strum(to_string = "modern", serialize = "lamek")]
    Modern,
    /// The first player starts on the last row, and a wall is named after its square nearest `a1`.
    Glendenning,
    /// The first player starts on row 1, and a wall is named after its upper-left square.
    UpperLeft,
    /// The first player starts on the last row, and a wall is named after its upper-left square.
    Qtp,
}

impl Notation {
    /// The notations that are tried when none is stated. QTP is left out, because its logs are
    /// recognised by their commands.
    pub(super) const GUESSED: [Self; 3] = [Self::Modern, Self::Glendenning, Self::UpperLeft];

    /// The move in our notation, on a board of this size.
    pub(super) fn translate(self, written: Move, size: u8) -> Result<Move, IllegalMove> {
        let on_row = |square: Square, row: Option<u8>| Square::new(square.column(), row?);
        let from_top = |square: Square, rows: u8| rows.checked_sub(square.row() + 1);
        match (self, written) {
            (Self::Glendenning | Self::Qtp, Move::Pawn(square)) => {
                let ours = on_row(square, from_top(square, size));
                ours.map(Move::Pawn).ok_or(IllegalMove::NoSuchSquare(square))
            }
            (_, Move::Wall(wall)) => {
                let row = match self {
                    Self::Modern => Some(wall.square.row()),
                    Self::Glendenning => from_top(wall.square, size - 1),
                    Self::UpperLeft => wall.square.row().checked_sub(1),
                    Self::Qtp => from_top(wall.square, size),
                };
                let square = on_row(wall.square, row).ok_or(IllegalMove::WallOutside(wall))?;
                Ok(Move::Wall(Wall { square, ..wall }))
            }
            _ => Ok(written),
        }
    }
}
