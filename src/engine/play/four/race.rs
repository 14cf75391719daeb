//! Runs a race of up to four pawns to its end, several times faster than a [`Position`] could.

use daliz_rules::{Orientation, Position, Seat, Side, Square, Wall};
use fastrand::Rng;

/// A set of squares. Each row has a spare column, so that a shift never wraps.
type Squares = u128;
const ROW: u8 = 10;
/// A race is cut off after this many rounds, since pawns that block each other could run for ever.
const LONGEST: usize = 50;
/// No route is as long as this.
const FARTHEST: usize = 84;

fn bit(square: Square) -> Squares {
    1 << (square.row() * ROW + square.column())
}

/// The walls on the board, and the squares from which a step up, or to the right, is open.
#[derive(Clone, Copy)]
struct Maze {
    horizontal: Squares,
    vertical: Squares,
    up: Squares,
    right: Squares,
}

impl Maze {
    /// The maze with one more wall, unless that overlaps or crosses another.
    fn with(self, wall: Wall) -> Option<Self> {
        let (slot, Self { horizontal, vertical, up, right }) = (bit(wall.square), self);
        match wall.orientation {
            Orientation::Horizontal => {
                let taken = horizontal | horizontal << 1 | horizontal >> 1 | vertical;
                let up = up & !(slot | slot << 1);
                (taken & slot == 0).then_some(Self { horizontal: horizontal | slot, up, ..self })
            }
            Orientation::Vertical => {
                let taken = vertical | vertical << ROW | vertical >> ROW | horizontal;
                let right = right & !(slot | slot << ROW);
                (taken & slot == 0).then_some(Self { vertical: vertical | slot, right, ..self })
            }
        }
    }

    fn step(&self, from: Squares, side: Side) -> Squares {
        match side {
            Side::Top => (from & self.up) << ROW,
            Side::Bottom => from >> ROW & self.up,
            Side::Right => (from & self.right) << 1,
            Side::Left => from >> 1 & self.right,
        }
    }

    fn neighbours(&self, from: Squares) -> Squares {
        Side::ALL.into_iter().fold(0, |all, side| all | self.step(from, side))
    }

    /// Where a pawn can land, among the `others`.
    fn landings(&self, pawn: Squares, others: Squares) -> Squares {
        let steps = self.neighbours(pawn);
        let mut landings = steps;
        if steps & others != 0 {
            for side in Side::ALL {
                let met = self.step(pawn, side) & others;
                let beyond = self.step(met, side) & !others;
                landings |= if beyond == 0 { self.neighbours(met) } else { beyond };
            }
        }
        landings & !(others | pawn)
    }
}

struct Runner {
    start: Squares,
    pawn: Squares,
    heading: Side,
    /// The pawn's steps to its far row.
    distance: usize,
    /// The squares within each number of steps of the far row, of which `known` are up to date.
    within: [Squares; FARTHEST],
    known: usize,
}

impl Runner {
    /// The distance of the nearest of some squares, which is known to be at least `least`.
    fn nearest(&mut self, maze: &Maze, squares: Squares, least: usize) -> Option<usize> {
        for distance in least..FARTHEST {
            if distance == self.known {
                let nearer = self.within[distance - 1];
                self.within[distance] = nearer | maze.neighbours(nearer);
                self.known += 1;
            }
            if self.within[distance] & squares != 0 {
                return Some(distance);
            }
        }
        None
    }

    /// Measures the pawn's route anew. Returns false if it has none.
    fn measure(&mut self, maze: &Maze) -> bool {
        self.known = 1;
        self.nearest(maze, self.pawn, 0).map(|distance| self.distance = distance).is_some()
    }
}

/// How a race ended for the player who was to move.
pub(super) struct Finish {
    pub has_won: bool,
    /// For each rival, how many more steps it had left than the player. The winner had none.
    pub leads: [Option<i32>; 3],
}

/// A position from which races are run.
pub(super) struct Race {
    maze: Maze,
    /// The pawns on the board in the order of play, the mover first.
    runners: Vec<Runner>,
    wins_outside: bool,
}

impl Race {
    pub fn new(position: &Position) -> Self {
        let (setup, last) = (position.setup(), position.setup().size() - 1);
        let squares = (0..=last)
            .flat_map(|row| (0..=last).filter_map(move |column| Square::new(column, row)));
        let board = squares.fold(0, |board, square| board | bit(square));
        let (up, right) = (board & board >> ROW, board & board >> 1);
        let empty = Maze { horizontal: 0, vertical: 0, up, right };
        let runner = |(seat, square): (Seat, _)| {
            let (heading, pawn) = (setup.goal(seat), bit(square));
            let far_row = board & !empty.step(board, heading.opposite());
            Runner {
                start: pawn,
                pawn,
                heading,
                distance: 0,
                within: [far_row; FARTHEST],
                known: 1,
            }
        };
        let mut pawns: Vec<_> = position.pawns().collect();
        pawns.sort_by_key(|&(seat, _)| seat < position.turn());
        Self {
            maze: position.walls().fold(empty, |maze, wall| maze.with(wall).unwrap_or(maze)),
            runners: pawns.into_iter().map(runner).collect(),
            wins_outside: setup.rules().wins_over_the_border(),
        }
    }

    /// Everyone takes a best step, chosen at random among equals, except that the mover places the
    /// `walls` of its coming turns where they are legal. `first` is its first step, if it takes one.
    pub fn run(&mut self, first: Option<Square>, walls: &[Option<Wall>], rng: &mut Rng) -> Finish {
        let mut maze = self.maze;
        for runner in &mut self.runners {
            runner.pawn = runner.start;
            runner.measure(&maze);
        }
        let mut pawns = self.runners.iter().fold(0, |pawns, runner| pawns | runner.pawn);
        for round in 0..LONGEST {
            let wall = walls.get(round).copied().flatten();
            let has_built = wall.is_some_and(|wall| self.build(&mut maze, wall));
            for (index, runner) in self.runners.iter_mut().enumerate().skip(has_built.into()) {
                let others = pawns & !runner.pawn;
                let jumps_out = runner.distance == 1
                    && maze.step(runner.pawn, runner.heading) & others & runner.within[0] != 0;
                if self.wins_outside && (runner.distance == 0 || jumps_out) {
                    return self.finish(index);
                }
                let landings = match first {
                    Some(square) if (round, index) == (0, 0) => bit(square),
                    _ => maze.landings(runner.pawn, others),
                };
                let least = runner.distance.saturating_sub(2);
                if let Some(distance) = runner.nearest(&maze, landings, least) {
                    runner.pawn = any_of(landings & runner.within[distance], rng);
                    runner.distance = distance;
                    pawns = others | runner.pawn;
                }
                if !self.wins_outside && runner.distance == 0 {
                    return self.finish(index);
                }
            }
        }
        Finish { has_won: false, leads: [None; 3] }
    }

    /// Places a wall if it is legal.
    fn build(&mut self, maze: &mut Maze, wall: Wall) -> bool {
        let Some(walled) = maze.with(wall) else { return false };
        let is_legal = self.runners.iter_mut().all(|runner| runner.measure(&walled));
        if is_legal {
            *maze = walled;
        } else {
            for runner in &mut self.runners {
                runner.measure(maze);
            }
        }
        is_legal
    }

    fn finish(&self, winner: usize) -> Finish {
        // Those who come after the winner have not had their turn in the last round.
        let left = |index: usize| {
            let steps = self.runners.get(index)?.distance as i32 + i32::from(self.wins_outside);
            Some(if index == winner { 0 } else { steps - i32::from(index > winner) })
        };
        Finish { has_won: winner == 0, leads: [1, 2, 3].map(|rival| Some(left(rival)? - left(0)?)) }
    }
}

fn any_of(mut squares: Squares, rng: &mut Rng) -> Squares {
    if squares & (squares - 1) != 0 {
        for _ in 0..rng.u32(..squares.count_ones()) {
            squares &= squares - 1;
        }
    }
    squares & squares.wrapping_neg()
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Move, Rules, Setup};

    use super::*;

    #[test]
    fn steps_walls_and_routes_agree_with_the_rules() {
        let mut rng = Rng::with_seed(1);
        for size in Setup::SIZES.into_iter().flat_map(|size| [size; 20]) {
            let mut position = Position::new(Setup::new(Rules::Classic, size, 4).unwrap());
            for _ in 0..60 {
                let (mut race, legal) = (Race::new(&position), position.legal_moves());
                let (maze, pawn) = (race.maze, race.runners[0].pawn);
                let others = race.runners[1..].iter().fold(0, |all, other| all | other.pawn);
                let landings =
                    legal.iter().map(|&it| if let Move::Pawn(to) = it { bit(to) } else { 0 });
                assert_eq!(maze.landings(pawn, others), landings.sum(), "{position:?}");
                let square = Square::new(rng.u8(..size - 1), rng.u8(..size - 1)).unwrap();
                let wall = Wall { square, orientation: Orientation::ALL[rng.usize(..2)] };
                let mut next = position
                    .play_unchecked(legal[rng.usize(..position.pawn_moves().count().max(1))]);
                if position.stock(position.turn()) > 0 && rng.bool() {
                    let walled = position.play(Move::Wall(wall));
                    assert_eq!(race.build(&mut maze.clone(), wall), walled.is_ok());
                    if let Ok(walled) = walled {
                        assert_eq!(race.runners[0].distance, walled.steps_to_win(position.turn()));
                        next = walled;
                    }
                }
                if next.winner().is_some() {
                    break;
                }
                position = next;
            }
        }
    }
}
