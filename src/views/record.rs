//! Why a record is refused, in words.

use daliz_rules::{Setup, SetupError};

use super::{game::refusal, position::illegal::explain, rounds::move_number};
use crate::{
    protocol::Message,
    text::{
        Phrase, phrase,
        records::{Fault, Illegal},
    },
};

/// It begins with the line of the file, where the fault has one.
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

fn illegal_move(Illegal { record, written, why, hints, .. }: Illegal) -> Vec<Phrase> {
    let name = |seat: daliz_rules::Seat| phrase!("terminal-player", number = seat.index() + 1);
    let (step, round) = (written.to_string(), move_number(&record, record.moves().len()));
    let player = name(record.position().turn());
    let fault = phrase!("analysis-illegal", step = step, round = round, player = player);
    [fault, explain(record.position(), why, name)].into_iter().chain(hints).collect()
}
