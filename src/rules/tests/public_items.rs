//! This file stops compiling if a released item loses its name, path or signature.

use daliz_rules::*;

const _: fn(u8, u8) -> Option<Square> = Square::new;
const _: [fn(Square) -> u8; 2] = [Square::column, Square::row];
const _: [Side; 4] = Side::ALL;
const _: fn(Side) -> Side = Side::opposite;
const _: fn(Side) -> Direction = Side::direction;
const _: [Direction; 8] = Direction::ALL;
const _: fn(Direction) -> (i8, i8) = Direction::offset;
const _: fn((i8, i8)) -> Option<Direction> = Direction::from_offset;
const _: fn(Direction) -> &'static str = Direction::name;
const _: fn(Direction) -> Option<Side> = Direction::side;

const _: [Orientation; 2] = Orientation::ALL;
const _: fn(Orientation) -> Orientation = Orientation::turned;
const _: fn(Square, Orientation) -> Wall = |square, orientation| Wall { square, orientation };
const _: fn(PawnMove) -> (Direction, Stride, Move) = |m| (m.direction, m.stride, m.to);
const _: fn(&str) -> Result<Square, UnreadableMove> = str::parse;
const _: fn(&str) -> Result<Wall, UnreadableMove> = str::parse;
const _: fn(&str) -> Result<Move, UnreadableMove> = str::parse;
const _: fn(Obstacle) -> IllegalMove = IllegalMove::JumpBlocked;

const _: [Rules; 3] = Rules::ALL;
const _: fn(Rules) -> &'static str = Rules::name;
const _: [fn(Rules) -> bool; 2] = [Rules::has_vertical_walls, Rules::wins_over_the_border];
const _: fn(&str) -> Result<Rules, SetupError> = str::parse;
const _: (Seat, Seat, [Seat; 4]) = (Seat::FIRST, Seat::SECOND, Seat::ALL);
const _: fn(usize) -> Option<Seat> = Seat::new;
const _: fn(Seat) -> usize = Seat::index;
const _: ([u8; 3], u8) = (Setup::SIZES, Setup::MAX_WALLS);
const _: fn(Rules, u8, u8) -> Result<Setup, SetupError> = Setup::new;
const _: fn(Setup, u8) -> Result<Setup, SetupError> = Setup::with_walls;
const _: fn(Setup, Seat, u8) -> Result<Setup, SetupError> = Setup::with_handicap;
const _: fn(Setup, Seat) -> u8 = Setup::stock;
const _: fn(Setup) -> Rules = Setup::rules;
const _: [fn(Setup) -> u8; 3] = [Setup::size, Setup::players, Setup::walls];
const _: fn(Setup) -> Option<Seat> = |setup| setup.seats().next();
const _: [fn(Setup, Seat) -> Side; 2] = [Setup::home, Setup::goal];
const _: fn(Setup, Square) -> bool = Setup::contains;

const _: fn(Setup) -> Position = Position::new;
const _: fn(&Position) -> Setup = Position::setup;
const _: fn(&Position) -> Seat = Position::turn;
const _: fn(&Position) -> Option<Seat> = Position::winner;
const _: fn(&Position, Seat) -> Option<Square> = Position::pawn;
const _: fn(&Position) -> Option<(Seat, Square)> = |position| position.pawns().next();
const _: fn(&Position, Seat) -> u8 = Position::stock;
const _: fn(&Position) -> Option<Wall> = |position| position.walls().next();
const _: fn(&Position) -> Option<Wall> = |position| position.legal_walls().next();
const _: fn(&Position) -> Option<PawnMove> = |position| position.pawn_moves().next();
const _: fn(&Position) -> Vec<Move> = Position::legal_moves;
const _: fn(&Position, Direction) -> Result<PawnMove, IllegalMove> = Position::toward;
const _: fn(&Position, Move) -> Result<(), IllegalMove> = Position::check;
const _: fn(&Position, Move) -> Result<Position, IllegalMove> = Position::play;
const _: fn(&Position, Move) -> Position = Position::play_unchecked;
const _: fn(&Position, Seat) -> Position = Position::without;
const _: fn(&Position, Seat) -> Vec<Square> = Position::route;
const _: fn(&Position, Seat) -> usize = Position::steps_to_win;
const _: fn(&Position, u8) -> u64 = perft;

const _: usize = PLY_LIMIT;
const _: fn(Setup) -> Record = Record::new;
const _: fn(&Record) -> &[Move] = Record::moves;
const _: fn(&Record) -> &[Position] = Record::positions;
const _: fn(&Record) -> &Position = Record::position;
const _: fn(&Record) -> Option<Ending> = Record::ending;
const _: fn(&mut Record, Seat) = Record::drop_out;
const _: fn(&mut Record, usize) = Record::truncate;
const _: fn(&mut Record, Move) -> Result<(), IllegalMove> = Record::play;
