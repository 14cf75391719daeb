//! Puts moves in the order that their numbers give.

use crate::{
    game::MoveRequest,
    text::{
        phrase::phrase,
        records::fault::Fault,
        typed::tokens::{Form, Number},
    },
};

/// One place in the table of moves.
#[derive(Clone, Copy)]
pub struct Cell {
    pub line: u32,
    /// The number that stands right before it.
    pub number: Option<Number>,
    /// The move, or `None` for a seat that has left a game of four.
    pub request: Option<MoveRequest>,
    /// Whether a result or a resignation follows it on its line.
    pub ends: bool,
}

pub fn ordered(mut cells: Vec<Cell>, players: usize) -> Result<Vec<Cell>, Fault> {
    forget_other_figures(&mut cells);
    forget_list_markers(&mut cells);
    drop_quoted_opening(&mut cells);
    if let Some(last) = cells.last_mut() {
        // A result under a table belongs to the game, and not to the column that it stands in.
        last.ends = false;
    }
    let first_side = cells.iter().find_map(|cell| side(cell.number?));
    let is_later = |number: Number| {
        number.form == Form::Continued || side(number).is_some_and(|it| Some(it) != first_side)
    };
    let mut runs: Vec<_> = cells.chunk_by(|_, next| next.number.is_none()).collect();
    runs.sort_by_key(|run| run[0].number.map(|number| (number.value, is_later(number))));
    let may_count_moves = runs.iter().all(|run| run.len() == 1);
    let cells = runs.concat();

    let first = cells.first().and_then(|cell| cell.number).map_or(1, |number| number.value.min(1));
    let check = |stride: usize| {
        for (place, cell) in cells.iter().enumerate() {
            let Some(number) = cell.number else { continue };
            let (due, found) = (first + place / stride, number.value);
            let names_side = number.form == Form::Continued || side(number).is_some();
            if found < due {
                return Err((place, phrase!("record-surplus", number = found)));
            } else if found > due || (names_side && is_later(number) == (place % players == 0)) {
                return Err((place, phrase!("record-gap", number = due)));
            }
        }
        Ok(())
    };
    // Some records number each round, and some each move. If neither fits, the error is from the
    // one that fits longer.
    let each_move = if may_count_moves { 1 } else { players };
    if let (Err(by_round), Err(by_move)) = (check(players), check(each_move)) {
        let (place, cause) = if by_move.0 > by_round.0 { by_move } else { by_round };
        return Err(Fault::at(cells[place].line, cause));
    }
    match cells.windows(2).find(|pair| pair[0].ends) {
        Some(pair) => Err(Fault::at(pair[1].line, phrase!("record-after-end"))),
        None => Ok(cells),
    }
}

fn side(number: Number) -> Option<char> {
    if let Form::Side(side) = number.form { Some(side) } else { None }
}

/// Bare figures may be times or scores. They are move numbers only if the count begins at the first
/// move, or on the last line of a list that has the newest move on top.
fn forget_other_figures(cells: &mut [Cell]) {
    let heads: Vec<_> = cells.chunk_by(|a, b| a.line == b.line).map(|on| on[0].number).collect();
    let begins_count = |head: Option<&Option<Number>>| {
        matches!(head, Some(Some(Number { form: Form::Bare, value: 0 | 1 })))
    };
    let is_newest_first = begins_count(heads.last()) && heads.iter().all(Option::is_some);
    if !begins_count(heads.first()) && !is_newest_first {
        for cell in cells {
            cell.number.take_if(|number| number.form == Form::Bare);
        }
    }
}

/// Drops the numbers if all of them are `1.`, as in a Markdown list.
fn forget_list_markers(cells: &mut [Cell]) {
    let numbers: Vec<_> = cells.iter().filter_map(|cell| cell.number).collect();
    if numbers.len() > 1 && numbers.iter().all(|&it| it == Number { value: 1, form: Form::Marked })
    {
        cells.iter_mut().for_each(|cell| cell.number = None);
    }
}

/// Drops a heading such as `Opening: e2 e8`, whose moves are then repeated with numbers from 1.
fn drop_quoted_opening(cells: &mut Vec<Cell>) {
    let start = cells.iter().position(|cell| cell.number.is_some()).unwrap_or(0);
    let (quoted, game) = cells.split_at(start);
    if game.first().and_then(|cell| cell.number).is_some_and(|number| number.value == 1)
        && quoted
            .iter()
            .map(|cell| cell.request)
            .eq(game.iter().take(start).map(|cell| cell.request))
    {
        cells.drain(..start);
    }
}
