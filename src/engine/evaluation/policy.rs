//! How likely each move is to be the best.

use crate::{
    board::{Bits, Board, ROW, has},
    evaluation::features::{View, offset},
    routes::{Route, cutting},
};

// The network's outputs stand for a wall's place, a pawn's stride, and what a move does to the
// routes.
pub(crate) const STRIDES: usize = 160;
const EFFECTS: usize = STRIDES + 25;
pub(crate) const OUTPUTS: usize = 200;
// Move biases are learned weights that do not pass through the hidden layers. They stand for a
// wall's place as seen from each pawn, and for what it touches. Pawn moves use the last one.
const CONTACTS: usize = 1024;
pub(crate) const MOVE_BIASES: usize = CONTACTS + 2 * WALL_KINDS + 1;

/// The number of ways in which a wall can meet the routes and other walls. See [`wall_traits`].
pub(crate) const WALL_KINDS: usize = 36;
/// What each of a wall's [`wall_traits`] adds to its kind.
pub(crate) const TRAIT_VALUES: [u8; 7] = [12, 12, 4, 4, 1, 1, 1];

/// Some of the terms whose sum is a move's log-probability, up to a constant.
pub(crate) struct Terms<const OUTPUTS: usize, const BIASES: usize> {
    pub outputs: [usize; OUTPUTS],
    pub move_biases: [usize; BIASES],
    /// The rule of thumb that training starts from, in halves.
    pub prior: i16,
}

/// All terms of the pawn's move to a square.
#[inline(always)]
pub(crate) fn pawn_terms(board: &Board, routes: &[Route; 2], view: View, to: u8) -> Terms<2, 3> {
    let onward = has(routes[board.us()].nearer, to);
    let effect = 9 + usize::from(onward) + 2 * usize::from(has(routes[board.them()].cells, to));
    let stride = offset(view.square(board.pawns[board.us()]), view.square(to), 2, 5);
    Terms {
        outputs: [STRIDES + stride, EFFECTS + effect],
        move_biases: [MOVE_BIASES - 1; 3],
        prior: if onward { 8 } else { 3 },
    }
}

/// The terms for where a wall stands. Each index rises by one from a wall to the next in its row, as
/// the view sees it.
#[inline(always)]
pub(crate) fn place_terms(board: &Board, view: View, orientation: usize, slot: u8) -> Terms<1, 2> {
    // Adding a wall's place to this gives its index in a pawn's 16 by 16 table of offsets.
    let origin = |side: usize| offset(view.square(board.pawns[side]), 0, 8, 16);
    let seen = view.slot(slot);
    let place = orientation * 256 + seen + seen / 10 * 6;
    Terms {
        outputs: [orientation * 80 + seen],
        move_biases: [origin(board.us()) + place, 512 + origin(board.them()) + place],
        prior: 0,
    }
}

/// The terms for a wall's kind.
#[inline(always)]
pub(crate) fn kind_terms(orientation: usize, kind: usize) -> Terms<1, 1> {
    let (harm, effect, touches) = (kind / 12, kind / 4, kind % 4);
    Terms {
        outputs: [EFFECTS + effect],
        move_biases: [CONTACTS + orientation * WALL_KINDS + kind],
        prior: (2 * harm + touches) as i16,
    }
}

/// The walls that cut any of the opponent's routes, and all of them; the same for the mover's; and
/// the walls with each kind of contact.
#[inline(always)]
pub(crate) fn wall_traits(board: &Board, routes: &[Route; 2], orientation: usize) -> [Bits; 7] {
    let (ours, theirs) = (&routes[board.us()], &routes[board.them()]);
    let cuts = |cells: Bits| cutting(board, cells)[orientation];
    let [near, middle, far] = contacts(board, orientation);
    [
        cuts(theirs.cells),
        cuts(theirs.bottlenecks),
        cuts(ours.cells),
        cuts(ours.bottlenecks),
        near,
        middle,
        far,
    ]
}

/// The walls that would meet another wall or the border at one end, in the middle, at the other.
#[inline(always)]
fn contacts(board: &Board, orientation: usize) -> [Bits; 3] {
    let [h, v] = board.walls;
    let joints = h | h << 1 | h >> 1 | v | v << ROW | v >> ROW;
    let along = if orientation == 0 { 1 } else { ROW };
    [joints << along | !(board.slots << along), joints, joints >> along | !(board.slots >> along)]
}
