//! A puzzle's board, and what is said when it is solved, missed or given up.

use daliz_engine::{Puzzle, Step};
use daliz_render::Scene;
use daliz_rules::{Move, Position, Record};

use super::{
    naming::{PAWNS, arrow, rating_figure},
    position::playable::{Playable, with_pad},
};
use crate::{
    coach::puzzles::Progress,
    protocol::{
        Button, Control, CustomId, Message, Style,
        buttons::{AnotherPuzzle, GameAction, OnPuzzle},
    },
    text::{Arg, Phrase, phrase, spaced},
    time::Timestamp,
};

/// A puzzle at one step of its line.
pub struct PuzzleBoard<'a> {
    id: u32,
    puzzle: &'a Puzzle,
    step: usize,
    record: Record,
}

impl Playable for PuzzleBoard<'_> {
    fn moves_so_far(&self) -> &Record {
        &self.record
    }

    fn button(&self, action: GameAction) -> CustomId {
        OnPuzzle { puzzle: self.id, step: self.step, action }.id()
    }
}

impl<'a> PuzzleBoard<'a> {
    /// There is no board beyond the last step.
    pub fn new(id: u32, puzzle: &'a Puzzle, step: usize) -> Option<Self> {
        let board = || Self { id, puzzle, step, record: puzzle.record_after(step) };
        (step < puzzle.steps.len()).then(board)
    }

    pub fn step(&self) -> &Step {
        &self.puzzle.steps[self.step]
    }

    /// Asks for the move. A practice board changes no rating, so it can be left for another.
    pub fn question(&self, is_daily: bool, is_practice: bool) -> Message {
        let (setup, us) = (self.position().setup(), self.position().turn());
        let (rules, grade, most) = (setup.rules(), self.puzzle.grade, Puzzle::GRADES);
        let title = if is_daily {
            phrase!("puzzle-daily")
        } else {
            phrase!("puzzle-numbered", number = Arg::Figure((self.id + 1).to_string()))
        };
        let task = match self.record.moves() {
            &[.., found, defence] if self.step > 0 => {
                phrase!("puzzle-goes-on", found = found, defence = defence)
            }
            _ => {
                let goal = arrow(setup.goal(us).direction());
                phrase!("puzzle-task", pawn = PAWNS[us.index()], arrow = goal)
            }
        };
        let message = Message::from(title)
            .say(phrase!("puzzle-kind", rules = rules, grade = grade, most = most))
            .line(task)
            .lines(is_practice.then(|| phrase!("puzzle-practice")))
            .board(Scene::of(&self.record));
        let give_up =
            self.button(GameAction::Hint).shown(phrase!("button-answer"), Style::Secondary);
        with_pad(message, self, give_up).row(is_practice.then(another))
    }

    pub fn solved(&self) -> Message {
        let solution = self.step().solution;
        let after = self.after(&[solution]);
        let [ours, theirs] = self.steps_to_win(after.position());
        Message::from(phrase!("puzzle-won", best = solution, ours = ours, theirs = theirs))
            .board(Scene::of(&after).with_routes())
            .row([another()])
    }

    /// Draws the solution, and lists the rest of the line.
    pub fn answer(&self) -> Message {
        let (solution, rest) = (self.step().solution, &self.puzzle.steps[self.step..]);
        let line = rest.iter().flat_map(|step| [Some(step.solution), step.defence]).flatten();
        let line = phrase!("puzzle-line", line = Arg::Plain(spaced(line)));
        Message::from(phrase!("puzzle-answer", best = solution))
            .say_all((rest.len() > 1).then_some(line))
            .board(Scene::of(&self.record).with_advice(solution))
            .row([another(), self.retry()])
    }

    /// Plays a wrong move and the defender's answer, and says why the win is gone.
    pub fn refuted(&self, tried: Move, answer: Move) -> Message {
        let after = self.after(&[tried, answer]);
        let give_up =
            self.button(GameAction::Hint).shown(phrase!("button-answer"), Style::Secondary);
        Message::from(phrase!("puzzle-refuted", tried = tried, answer = answer))
            .say_all(self.reasons(&self.position().play_unchecked(tried), after.position()))
            .board(Scene::of(&after).with_routes())
            .row([another(), self.retry(), give_up])
    }

    /// What the defender's answer does, from the positions before and after it.
    fn reasons(&self, before: &Position, after: &Position) -> Vec<Phrase> {
        if after.winner().is_some() {
            return vec![phrase!("puzzle-lost-at-once")];
        }
        let ([shorter, _], [ours, theirs]) = (self.steps_to_win(before), self.steps_to_win(after));
        let mut reasons = Vec::new();
        if ours > shorter {
            reasons.push(phrase!("puzzle-route-longer", before = shorter, after = ours));
        }
        reasons.push(phrase!("puzzle-race", ours = ours, theirs = theirs));
        // The solver moves next, and so would win an undisturbed race of equal routes.
        reasons.push(
            match (ours > theirs, after.stock(after.turn()), after.stock(before.turn())) {
                (true, 0, _) => phrase!("puzzle-behind"),
                (true, walls, _) => phrase!("puzzle-behind-despite-walls", walls = walls),
                (false, _, 0) => phrase!("puzzle-pawns-meet"),
                (false, _, walls) => phrase!("puzzle-walls-to-come", walls = walls),
            },
        );
        reasons
    }

    /// The solver's steps, and the defender's.
    fn steps_to_win(&self, position: &Position) -> [usize; 2] {
        let them = self.position().play_unchecked(Move::Pass).turn();
        [self.position().turn(), them].map(|seat| position.steps_to_win(seat))
    }

    fn after(&self, moves: &[Move]) -> Record {
        let mut record = self.record.clone();
        for &played in moves {
            record.play(played).expect("a puzzle's moves and refutations are legal");
        }
        record
    }

    fn retry(&self) -> Control {
        self.button(GameAction::Board).shown(phrase!("button-try-again"), Style::Secondary)
    }
}

fn another() -> Control {
    AnotherPuzzle {}.shown(phrase!("button-another"), Style::Primary)
}

/// A player's rating, with its change if there has just been one, and their streak.
pub fn progress(progress: Progress, change: Option<i32>, now: Timestamp) -> Phrase {
    let figure = rating_figure(progress.rating.at(now));
    let days = progress.streak_at(now);
    match change {
        Some(change) => {
            let way = if change < 0 { "down" } else { "up" };
            let points = change.unsigned_abs();
            phrase!("puzzle-rated", rating = figure, way = way, points = points, days = days)
        }
        None => phrase!("puzzle-progress", rating = figure, days = days),
    }
}
