//! Why a record is refused, in words.

use daliz_rules::{Seat, Setup, SetupError};

use super::{game::refusal, position::illegal::cause, rounds::move_number};
use crate::{
    protocol::Message,
    text::{
        Phrase, phrase,
        records::{Fault, Illegal},
    },
};

/// Words a fault in a record, starting with its line in the file if it has one.
pub fn refused(fault: Fault) -> Message {
    let (line, cause) = match fault {
        Fault::NoMoves => (None, vec![phrase!("record-no-moves")]),
        Fault::Setup(error) => (None, vec![bad_setup(error)]),
        Fault::Other { line, cause } => (line, vec![cause]),
        Fault::Illegal(illegal) => (illegal.line, illegal_move(*illegal)),
    };
    Message::default().say_all(line.map(|line| phrase!("record-line", line = line))).say_all(cause)
}

fn bad_setup(error: SetupError) -> Phrase {
    match error {
        SetupError::Walls => phrase!("record-too-many-walls", most = Setup::MAX_WALLS),
        SetupError::UnknownRules => phrase!("record-unknown-rules"),
        other => refusal::setup(other),
    }
}

fn illegal_move(Illegal { record, written, why, hints, further, .. }: Illegal) -> Vec<Phrase> {
    let (step, round) = (written.to_string(), move_number(&record, record.moves().len()));
    let player = numbered(record.position().turn());
    let fault = phrase!("analysis-illegal", step = step, round = round, player = player);
    [fault, cause(&record, why, numbered)].into_iter().chain(advice(hints, further)).collect()
}

fn numbered(seat: Seat) -> Phrase {
    phrase!("terminal-player", number = seat.index() + 1)
}

/// The hints of an [`Illegal`], and why the reading that they name stops too.
pub fn advice(hints: Vec<Phrase>, further: Option<Box<Illegal>>) -> impl Iterator<Item = Phrase> {
    hints.into_iter().chain(further.map(|stop| cause(&stop.record, stop.why, numbered)))
}
