//! An analysis board: some given moves, and the lines of one's own that branch off them.

use std::time::Duration;

use daliz_rules::{IllegalMove, Move, Record};

use crate::{game::MoveRequest, ids::GameId, time::DAY};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    game: Option<GameId>,
    source: Record,
    branch: usize,
    /// The source as far as the branch, and then the line.
    shown: Record,
    /// Every line that was tried, to its end, the latest first. None is the beginning of another.
    lines: Vec<Line>,
    pub routes: bool,
}

/// Some moves that were tried after the first `branch` moves of a board's source.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub branch: usize,
    pub moves: Vec<Move>,
}

impl Line {
    fn begins_with(&self, other: &Self) -> bool {
        self.branch == other.branch && self.moves.starts_with(&other.moves)
    }

    /// The moves by which `tried` leaves `source`. There are none if it stays within it, or if a
    /// player who dropped out makes the same moves lead to another position.
    fn leaving(source: &Record, tried: &Record) -> Option<Self> {
        let branch = source.moves().iter().zip(tried.moves()).take_while(|(a, b)| a == b).count();
        let moves = tried.moves()[branch..].to_vec();
        (!moves.is_empty() && source.positions()[branch] == tried.positions()[branch])
            .then_some(Self { branch, moves })
    }
}

impl Analysis {
    pub const MOST_A_PERSON: u32 = 20;
    /// How many lines a board keeps. Their list must fit one message.
    pub const MOST_LINES: usize = 15;
    /// How long an unused board is kept. This outlasts the longest turn and a whole vacation.
    pub const KEPT: Duration = DAY.saturating_mul(60);

    /// Opens a board at the end of `source`, which is a copy. Only [`Self::follow`] renews it.
    pub fn new(game: Option<GameId>, source: Record) -> Self {
        let (branch, shown) = (source.moves().len(), source.clone());
        Self { game, source, branch, shown, lines: Vec::new(), routes: false }
    }

    pub fn game(&self) -> Option<GameId> {
        self.game
    }

    pub fn source(&self) -> &Record {
        &self.source
    }

    /// How many of the source's moves come before the line.
    pub fn branch(&self) -> usize {
        self.branch
    }

    pub fn shown(&self) -> &Record {
        &self.shown
    }

    pub fn line(&self) -> &[Move] {
        &self.shown.moves()[self.branch..]
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The position at the end of a line, with all the moves that lead to it.
    pub fn record_of(&self, line: &Line) -> Result<Record, IllegalMove> {
        let mut record = self.source.until(line.branch);
        line.moves.iter().try_for_each(|&played| record.play(played))?;
        Ok(record)
    }

    /// Shows the end of a line, and keeps that line.
    pub fn show(&mut self, line: &Line) -> Result<(), IllegalMove> {
        self.shown = self.record_of(line)?;
        self.branch = line.branch.min(self.source.moves().len());
        self.keep_shown();
        Ok(())
    }

    fn keep_shown(&mut self) {
        self.keep(Line { branch: self.branch, moves: self.line().to_vec() });
    }

    fn keep(&mut self, line: Line) {
        if line.moves.is_empty() || self.lines.iter().any(|kept| kept.begins_with(&line)) {
            return;
        }
        self.lines.retain(|kept| !line.begins_with(kept));
        self.lines.insert(0, line);
        self.lines.truncate(Self::MOST_LINES);
    }

    /// Takes the game as it stands now for the source. Each line keeps the moves that the game has
    /// not played. The line shown stays if it lies ahead of the game, and otherwise the board
    /// shows the game's position.
    pub fn follow(&mut self, game: &Record) {
        if self.source == *game {
            return;
        }
        let mut next = Self { routes: self.routes, ..Self::new(self.game, game.clone()) };
        let tried = self.lines.iter().rev().filter_map(|line| self.record_of(line).ok());
        tried.filter_map(|record| Line::leaving(game, &record)).for_each(|line| next.keep(line));
        let ahead = Line::leaving(game, &self.shown).filter(|line| line.branch == next.branch);
        if ahead.is_some() && !self.line().is_empty() {
            next.shown = self.shown.clone();
            next.keep_shown();
        }
        *self = next;
    }

    /// Leaves the line, and shows the source after so many plies.
    pub fn go_to(&mut self, ply: usize) {
        self.branch = ply.min(self.source.moves().len());
        self.shown = self.source.until(self.branch);
    }

    /// Adds one move to the line, for whichever side is to move.
    pub fn extend(&mut self, request: MoveRequest) -> Result<(), IllegalMove> {
        if self.shown.ending().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.shown.play(request.resolve(self.shown.position())?)?;
        self.keep_shown();
        Ok(())
    }

    /// No button passes, so a pass is played as soon as it is the only move.
    pub fn pass_if_forced(&mut self) {
        while self.shown.play(Move::Pass).is_ok() {}
        self.keep_shown();
    }

    /// Takes back the line's last move, with the passes that it forced.
    pub fn undo(&mut self) {
        let chosen = self.line().iter().rposition(|&played| played != Move::Pass);
        self.shown.truncate(self.branch + chosen.unwrap_or(0));
    }

    /// The moves shown that lie ahead of a game, unless the board does not pass through it.
    pub fn ahead_of(&self, game: &Record) -> Option<&[Move]> {
        self.shown.moves().strip_prefix(game.moves())
    }
}

#[cfg(test)]
mod tests {
    use daliz_rules::{Rules, Seat, Setup};

    use super::*;

    fn record(setup: Setup, moves: &str) -> Record {
        let mut record = Record::new(setup);
        moves.split_whitespace().for_each(|text| record.play(text.parse().unwrap()).unwrap());
        record
    }

    /// A board on which each of the lines was tried from the end of `source`.
    fn tried(source: Record, lines: &[&str]) -> Analysis {
        let mut analysis = Analysis::new(None, source);
        for line in lines {
            analysis.go_to(usize::MAX);
            line.split(' ').for_each(|text| analysis.extend(text.parse().unwrap()).unwrap());
        }
        analysis
    }

    fn written(moves: &[Move]) -> String {
        moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    fn lines(analysis: &Analysis) -> Vec<String> {
        let line = |line: &Line| format!("{}: {}", line.branch, written(&line.moves));
        analysis.lines().iter().map(line).collect()
    }

    #[test]
    fn each_line_is_kept_once_and_to_its_end() {
        let start = Record::new(Setup::default());
        let analysis = tried(start.clone(), &["e2 e8", "e2 d9", "e2", "e2 e8 e3", "d1"]);
        assert_eq!(lines(&analysis), ["0: d1", "0: e2 e8 e3", "0: e2 d9"]);

        let walls: Vec<_> = start.position().legal_walls().map(|wall| wall.to_string()).collect();
        let walls: Vec<_> =
            walls.iter().map(String::as_str).take(Analysis::MOST_LINES + 1).collect();
        let kept = lines(&tried(start, &walls));
        assert_eq!(kept.len(), Analysis::MOST_LINES);
        assert_eq!(kept.last(), Some(&format!("0: {}", walls[1])));
    }

    #[test]
    fn lines_follow_a_game_that_goes_on_or_is_taken_back() {
        let game = |moves| record(Setup::default(), moves);
        let board = tried(game("e2"), &["e8", "d9 e3", "e8 e3 e7 e4"]);
        for (now, shown, kept) in [
            ("e2 e8 e3", "e7 e4", ["3: e7 e4", "1: d9 e3"].as_slice()),
            ("e2 e8 d2", "", &["2: e3 e7 e4", "1: d9 e3"]),
            ("e2 e8 e3 e7 e4 e6", "", &["1: d9 e3"]),
            ("", "e2 e8 e3 e7 e4", &["0: e2 e8 e3 e7 e4", "0: e2 d9 e3"]),
        ] {
            let mut analysis = board.clone();
            analysis.follow(&game(now));
            assert_eq!(analysis.branch(), game(now).moves().len(), "{now}");
            assert_eq!(written(analysis.line()), shown, "{now}");
            assert_eq!(lines(&analysis), kept, "{now}");
        }
    }

    #[test]
    fn a_line_is_not_handed_to_other_seats_when_a_player_drops_out() {
        let mut game = record(Setup::new(Rules::Classic, 9, 4).unwrap(), "e2");
        let mut analysis = tried(game.clone(), &["a1h c1h"]);
        game.drop_out(Seat::SECOND);
        analysis.follow(&game);
        assert_eq!((analysis.shown(), analysis.lines()), (&game, &[][..]));
    }
}
