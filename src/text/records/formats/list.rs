//! A list of moves, with whatever people write around it.

use daliz_rules::{Move, PLY_LIMIT, Seat};

use super::{
    comments, headers,
    numbering::{Cell, ordered},
};
use crate::{
    game::MoveRequest,
    text::{
        phrase::{Arg, phrase},
        records::{
            fault::Fault,
            transcript::{Terms, Transcript, too_long},
        },
        typed::{
            normalize,
            tokens::{Form, Kind, Number, Token, tokens},
        },
    },
    text_file::numbered_lines,
};

/// The most cells in a table. A game of four also has cells for the seats that have left.
const MOST_CELLS: usize = 2 * PLY_LIMIT;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    File,
    Typed,
}

struct List {
    source: Source,
    given_players: Option<u8>,
    transcript: Transcript,
    cells: Vec<Cell>,
    /// A move number that has been read, and whose move has not yet.
    number: Option<Number>,
    is_over: bool,
    /// The number of a result, as in `5. resign`. In a table, earlier moves may stand below it.
    end_number: Option<Number>,
    /// The line and first word of a heading that may instead be moves with a typo. It counts as a
    /// heading only if move 1 follows.
    unsure_heading: Option<(u32, String)>,
}

pub fn read(text: &str, given: &Terms, source: Source) -> Result<Transcript, Fault> {
    let mut list = List {
        source,
        given_players: given.players,
        transcript: Transcript::default(),
        cells: Vec::new(),
        number: None,
        is_over: false,
        end_number: None,
        unsure_heading: None,
    };
    let mut open_brace = None;
    let lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
    for (index, (line, text)) in lines.enumerate() {
        let parts = comments::split(line, text, &mut open_brace, list.cells.is_empty());
        for (key, value) in parts.tags {
            headers::tag(&mut list.transcript, line, key, value)?;
        }
        list.line(line, &parts.text)?;
        if parts.ends_in_star && list.cells.last().is_some_and(|last| last.line == line) {
            list.end(line);
        }
        if list.cells.is_empty() {
            let comment = normalize(parts.comment);
            headers::field(&mut list.transcript, line, &comment)?;
            if index == 0 {
                headers::title(&mut list.transcript.terms, &comment);
            }
        }
    }
    match open_brace {
        Some(line) => Err(Fault::at(line, phrase!("record-open-comment"))),
        None => list.finish(),
    }
}

/// Whether some part of the word is a square or a wall, or a typo for one.
fn is_like_move(token: &Token) -> bool {
    let is_like = |part: &str| {
        let letters = part.bytes().take_while(u8::is_ascii_lowercase).count();
        (1..=2).contains(&letters)
            && letters < part.len()
            && (letters == 2 || !part.starts_with('v'))
            && part.bytes().all(|byte| matches!(byte, b'a'..=b'i' | b'v' | b'0'..=b'9'))
    };
    token.text.split(|c: char| !c.is_alphanumeric()).any(is_like)
}

/// Whether a move that is not in standard notation is still clearly a move, and not part of a
/// title.
fn is_plainly_move(tokens: &[Token], index: usize) -> bool {
    let (token, before) = (tokens[index], tokens[..index].last());
    let Kind::Move(request) = token.kind else { return false };
    // `3d` is d3 typed from right to left, but after a label it is more often three days.
    let is_span = token.text.starts_with(char::is_numeric) && token.text.ends_with(['d', 'h']);
    let begins_run = !is_span && tokens.get(index + 1).is_some_and(is_move);
    matches!(request, MoveRequest::Exactly(Move::Wall(_)))
        || before.is_some_and(|it| is_move_number(it) || (it.before_colon && begins_run))
}

/// Whether a token is a direction written as a word. Files do not take those as moves, since `R`
/// may be a resignation and `North` a column's heading.
fn is_loose_direction(token: &Token) -> bool {
    let is_word = token.text.bytes().all(|byte| byte.is_ascii_lowercase());
    matches!(token.kind, Kind::Move(request) if is_word && token.text != request.to_string())
}

impl List {
    fn players(&self) -> usize {
        if self.given_players.or(self.transcript.terms.players) == Some(4) { 4 } else { 2 }
    }

    fn line(&mut self, line: u32, text: &str) -> Result<(), Fault> {
        let labelled = text.split_once(':').map_or(text, |(_, rest)| rest.trim());
        if headers::is_position(text) || headers::is_position(labelled) {
            return Err(Fault::at(line, phrase!("record-position")));
        }
        let mut tokens = tokens(text);
        if self.source == Source::File {
            for token in tokens.iter_mut().filter(|token| is_loose_direction(token)) {
                token.kind = Kind::Unknown;
            }
        }
        let start = if self.cells.is_empty() { self.heading(line, text, &tokens)? } else { 0 };
        tokens[start..].iter().try_for_each(|token| self.token(line, token))
    }

    /// Reads a title or a label, and returns how many of the words it takes up.
    fn heading(&mut self, line: u32, text: &str, tokens: &[Token]) -> Result<usize, Fault> {
        let is_unknown = |token: &Token| token.kind == Kind::Unknown;
        let Some(prose) = tokens.iter().find(|token| is_unknown(token)) else {
            // Figures alone, such as a date, are a title.
            return Ok(if tokens.iter().any(is_move) { 0 } else { tokens.len() });
        };
        let is_typed = self.source == Source::Typed;
        let first_move = tokens.iter().enumerate().position(|(index, token)| {
            is_like_move(token) || (is_typed && is_move(token)) || is_plainly_move(tokens, index)
        });
        let label = first_move.and_then(|first| label_length(tokens, first));
        // A line that begins like a list of moves is never a title, so that a typo in it is
        // reported.
        let opening = tokens.iter().find(|token| is_unknown(token) || is_move(token));
        let begins_like_moves = opening.is_some_and(|token| {
            let is_short = token.text.len() <= 4 && token.text.contains(char::is_numeric);
            is_like_move(token)
                || (is_short && !token.before_colon && headers::square_size(token.text).is_none())
        });
        if begins_like_moves || (is_typed && label.is_none()) {
            return Ok(0);
        }
        headers::field(&mut self.transcript, line, text)?;
        let is_numbered = |start: usize| matches!(tokens[start].kind, Kind::Number(_));
        let length = label
            .filter(|&start| is_typed || is_numbered(start) || !tokens[start..].iter().any(is_word))
            .unwrap_or(tokens.len());
        let words: Vec<_> = tokens[..length].iter().map(|token| token.text).collect();
        headers::title(&mut self.transcript.terms, &words.join(" "));
        if let Some(first) = first_move.filter(|&first| first < length) {
            let named = Arg::typed(tokens[first].text);
            self.transcript.add_note(phrase!("record-title", line = line, named = named));
            let stray = tokens[first..].iter().find(|token| is_word(token));
            if label.is_some() || stray.is_none() || tokens.get(first + 1).is_some_and(is_like_move)
            {
                self.unsure_heading = Some((line, stray.unwrap_or(prose).text.to_owned()));
            }
        }
        Ok(length)
    }

    fn token(&mut self, line: u32, token: &Token) -> Result<(), Fault> {
        match token.kind {
            Kind::Move(request) => self.push(line, Some(request))?,
            Kind::Stroke if token.text == "-" && self.players() == 4 => self.push(line, None)?,
            // A lone dash or stroke is refused, since it may be a wall's mark that a space has
            // split from its square.
            Kind::Stroke if self.source == Source::Typed => {
                return Err(Fault::unreadable(line, token.text));
            }
            Kind::Number(number) => {
                if let (Some(end), true) = (self.end_number, number.form != Form::Bare) {
                    self.is_over = number.value > end.value || number == end;
                }
                if number.form != Form::Bare || self.number.is_none_or(|n| n.form == Form::Bare) {
                    self.number = Some(number);
                }
            }
            Kind::Ending => self.end(line),
            Kind::Stroke | Kind::Remark => {}
            Kind::Unknown => return Err(Fault::unreadable(line, token.text)),
        }
        Ok(())
    }

    fn end(&mut self, line: u32) {
        match (self.number.take(), self.cells.last_mut()) {
            (None, Some(last)) if last.line == line => last.ends = true,
            (None, Some(_)) => self.is_over = true,
            (Some(number), Some(_)) if number.form != Form::Bare => {
                (self.end_number, self.is_over) = (Some(number), true);
            }
            _ => {}
        }
    }

    fn push(&mut self, line: u32, request: Option<MoveRequest>) -> Result<(), Fault> {
        if self.is_over {
            return Err(Fault::at(line, phrase!("record-after-end")));
        }
        if self.cells.len() == MOST_CELLS {
            return Err(Fault::at(line, too_long()));
        }
        self.cells.push(Cell { line, number: self.number.take(), request, ends: false });
        Ok(())
    }

    fn finish(self) -> Result<Transcript, Fault> {
        let (players, mut transcript) = (self.players(), self.transcript);
        let first = self.cells.first().and_then(|cell| cell.number);
        if let Some((line, word)) = self.unsure_heading
            && first.is_none_or(|number| number.value != 1)
        {
            return Err(Fault::unreadable(line, &word));
        }
        for (cell, &seat) in ordered(self.cells, players)?.iter().zip(Seat::ALL.iter().cycle()) {
            match cell.request {
                Some(request) => transcript.push(Some(cell.line), request)?,
                None if transcript.departures.iter().any(|&(left, _)| left == seat) => {}
                None => transcript.departures.push((seat, transcript.moves.len())),
            }
        }
        Ok(transcript)
    }
}

fn is_move(token: &Token) -> bool {
    matches!(token.kind, Kind::Move(_))
}

fn is_move_number(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(number) if number.form != Form::Bare) && !token.before_colon
}

fn is_word(token: &Token) -> bool {
    token.kind == Kind::Unknown && !is_like_move(token)
}

/// A label ends at the number of the first move, or else at its own last colon.
fn label_length(tokens: &[Token], first_move: usize) -> Option<usize> {
    let last = tokens[..first_move].iter().rposition(|t| is_move_number(t) || t.before_colon)?;
    Some(if is_move_number(&tokens[last]) { last } else { last + 1 })
}
