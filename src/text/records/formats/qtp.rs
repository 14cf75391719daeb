//! A log of the Quoridor Text Protocol: commands, and replies after `=` or `?`.

use daliz_rules::{Move, Rules};

use crate::{
    game::MoveRequest,
    text::{
        phrase::phrase,
        records::{fault::Fault, notation::Notation, transcript::Transcript},
        typed::{normalize, wall},
    },
    text_file::numbered_lines,
};

const MOVING: [&str; 3] = ["playmove", "playwall", "genmove"];
const ASKING: [&str; 8] = [
    "name",
    "version",
    "protocol_version",
    "known_command",
    "list_commands",
    "showboard",
    "winner",
    "quit",
];

/// The last command, which decides what a reply means.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    Played(Move),
    /// The engine was asked for a move on this line.
    Generating(u32),
    /// The command was a query, whose reply is free text of any number of lines.
    Asked,
    Other,
}

#[derive(Default)]
struct Log {
    transcript: Transcript,
    last: Last,
}

pub fn is_log(text: &str) -> bool {
    numbered_lines(text).any(|(_, line)| {
        let first = line.split_whitespace().find(|word| !is_id(word)).unwrap_or_default();
        MOVING.iter().any(|command| command.eq_ignore_ascii_case(first))
    })
}

pub fn read(text: &str) -> Result<Transcript, Fault> {
    let mut log = Log::default();
    log.transcript.terms.rules = Some(Rules::Classic);
    log.transcript.terms.notation = Some(Notation::Qtp);
    for (number, line) in numbered_lines(text) {
        let line = normalize(line.split('#').next().unwrap_or_default());
        let content = line.strip_prefix(['=', '?']).unwrap_or(&line);
        let words: Vec<_> = content.split_whitespace().skip_while(|word| is_id(word)).collect();
        match line.chars().next() {
            None => {}
            Some('=') => log.reply(number, &words)?,
            Some('?') => log.failure(number)?,
            Some(_) => log.command(number, &words)?,
        }
    }
    log.check_answered()?;
    Ok(log.transcript)
}

fn is_id(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn read_move(line: u32, words: &[&str]) -> Result<Move, Fault> {
    let text = words.join(" ");
    let read = match words {
        [one] => one.parse().ok(),
        _ => wall(&text).ok().map(Move::Wall),
    };
    read.ok_or_else(|| Fault::unreadable(line, &text))
}

impl Log {
    fn command(&mut self, line: u32, words: &[&str]) -> Result<(), Fault> {
        self.check_answered()?;
        let unreadable = || Fault::unreadable(line, &words.join(" "));
        let count = |word: &str| word.parse::<u8>().map_err(|_| unreadable());
        let has_begun = !self.transcript.moves.is_empty();
        let last = std::mem::replace(&mut self.last, Last::Other);
        match *words {
            ["playmove", colour, _] | ["playwall", colour, _, _] => {
                self.check_turn(line, colour)?;
                self.play(line, read_move(line, &words[2..])?)?;
            }
            ["genmove", colour] => {
                self.check_turn(line, colour)?;
                self.last = Last::Generating(line);
            }
            ["boardsize" | "walls", _] | ["clear_board"] if has_begun => {
                return Err(Fault::at(line, phrase!("record-several-games")));
            }
            ["boardsize", size] => self.transcript.terms.size = Some(count(size)?),
            ["walls", stock] => self.transcript.terms.walls = Some(vec![count(stock)?]),
            ["clear_board"] => {}
            // The reply to `list_commands` names commands without their arguments.
            [_] if last == Last::Asked && words != ["undo"] => self.last = Last::Asked,
            ["undo"] | ["undo", _] => {
                let times = words.get(1).map_or(Ok(1), |times| count(times))?;
                let kept = self.transcript.moves.len().checked_sub(times.into());
                self.transcript.moves.truncate(kept.ok_or_else(unreadable)?);
            }
            [first, ..] if MOVING.contains(&first) => return Err(unreadable()),
            [first, ..] if ASKING.contains(&first) => self.last = Last::Asked,
            _ if last == Last::Asked => self.last = Last::Asked,
            _ => return Err(unreadable()),
        }
        Ok(())
    }

    fn reply(&mut self, line: u32, words: &[&str]) -> Result<(), Fault> {
        match self.last {
            Last::Generating(_) if words == ["resign"] => self.last = Last::Other,
            Last::Generating(_) => self.play(line, read_move(line, words)?)?,
            Last::Asked => {}
            _ if words.is_empty() => {}
            Last::Played(played) if read_move(line, words).ok() == Some(played) => {}
            _ => return Err(Fault::at(line, phrase!("record-stray-reply"))),
        }
        Ok(())
    }

    fn failure(&mut self, line: u32) -> Result<(), Fault> {
        match std::mem::take(&mut self.last) {
            Last::Played(played) => {
                self.transcript.moves.pop();
                self.transcript.add_note(phrase!("record-rejected", line = line, step = played));
            }
            Last::Generating(_) | Last::Asked => {}
            Last::Nothing | Last::Other => {
                return Err(Fault::at(line, phrase!("record-stray-reply")));
            }
        }
        Ok(())
    }

    fn play(&mut self, line: u32, played: Move) -> Result<(), Fault> {
        self.last = Last::Played(played);
        self.transcript.push(Some(line), MoveRequest::Exactly(played))
    }

    fn check_turn(&self, line: u32, colour: &str) -> Result<(), Fault> {
        let due = if self.transcript.moves.len().is_multiple_of(2) { "black" } else { "white" };
        if [due, &due[..1]].contains(&colour) {
            return Ok(());
        }
        Err(Fault::at(line, phrase!("record-out-of-turn", colour = due.to_owned())))
    }

    fn check_answered(&self) -> Result<(), Fault> {
        match self.last {
            Last::Generating(line) => Err(Fault::at(line, phrase!("record-no-reply"))),
            _ => Ok(()),
        }
    }
}
