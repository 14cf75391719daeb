//! A puzzle's board, and what is said when it is solved, missed or given up.

use daliz_engine::{Evidence, Puzzle, Step, Theme};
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

/// More themes than this would bury the first.
const MOST_THEMES: usize = 2;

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

    fn step(&self) -> &Step {
        &self.puzzle.steps[self.step]
    }

    /// Asks for the move. A practice board changes no rating, so it can be left for another.
    pub fn question(&self, is_daily: bool, is_practice: bool) -> Message {
        let title = if is_daily {
            phrase!("puzzle-daily")
        } else {
            phrase!("puzzle-numbered", number = Arg::Figure((self.id + 1).to_string()))
        };
        let task = match self.record.moves() {
            &[.., found, defence] if self.step > 0 => {
                phrase!("puzzle-goes-on", found = found, defence = defence)
            }
            _ => task(self.puzzle),
        };
        let message = Message::from(title)
            .say(kind(self.puzzle))
            .line(task)
            .lines(is_practice.then(|| phrase!("puzzle-practice")))
            .board(Scene::of(&self.record));
        let give_up =
            self.button(GameAction::Resign).shown(phrase!("button-answer"), Style::Secondary);
        with_pad(message, self, give_up).row(is_practice.then(another))
    }

    /// Asks before showing the answer, which costs so many `points`. No button stands where Show answer
    /// did, so a double tap confirms nothing.
    pub fn ask_to_give_up(&self, points: u32) -> Message {
        let confirm = self.button(GameAction::Hint).shown(phrase!("button-answer"), Style::Danger);
        Message::from(phrase!("puzzle-give-up", points = points))
            .board(Scene::of(&self.record))
            .row([confirm, self.back()])
    }

    pub fn solved(&self) -> Message {
        let best = self.step().solution;
        let after = self.after(&[best]);
        let [ours, theirs] = self.steps_to_win(after.position());
        let praise = match self.puzzle.evidence {
            Evidence::Proof => phrase!("puzzle-won", best = best, ours = ours, theirs = theirs),
            Evidence::Search(_) => phrase!("puzzle-found", best = best),
        };
        Message::from(praise)
            .say_all(self.estimate())
            .lines(self.themes(0))
            .board(Scene::of(&after).with_routes())
            .row([another()])
    }

    /// Draws the solution, and says what it does, how play goes on, and why the likeliest rival fails.
    pub fn answer(&self) -> Message {
        let (best, rest) = (self.step().solution, &self.puzzle.steps[self.step..]);
        let message = match &self.puzzle.evidence {
            Evidence::Proof => {
                let line =
                    rest.iter().flat_map(|step| [Some(step.solution), step.defence]).flatten();
                let line = phrase!("puzzle-line", line = Arg::Plain(spaced(line)));
                Message::from(phrase!("puzzle-answer", best = best))
                    .say_all((rest.len() > 1).then_some(line))
            }
            Evidence::Search(estimate) => Message::from(phrase!("puzzle-best", best = best))
                .say_all(self.estimate())
                .say(phrase!("puzzle-sequel", line = Arg::Plain(spaced(&estimate.sequel)))),
        };
        let tempting =
            self.puzzle.tempting(self.step).map(|(tried, answer)| match self.puzzle.evidence {
                Evidence::Proof => phrase!("puzzle-tempting-fails", tried = tried, answer = answer),
                Evidence::Search(_) => {
                    phrase!("puzzle-tempting-is-met", tried = tried, answer = answer)
                }
            });
        message
            .lines(self.themes(self.step))
            .lines(tempting)
            .board(Scene::of(&self.record).with_advice(best))
            .row([another(), self.retry()])
    }

    fn estimate(&self) -> Option<Phrase> {
        let Evidence::Search(found) = &self.puzzle.evidence else { return None };
        let (chance, other, worse) = (found.chance, found.runner_up, found.runner_up_chance);
        // A search proves nothing, so no chance is shown as certain.
        let [chance, worse] = [chance, worse].map(|percent| percent.clamp(1, 99));
        Some(phrase!("puzzle-estimate", chance = chance, other = other, worse = worse))
    }

    fn themes(&self, from: usize) -> impl Iterator<Item = Phrase> {
        self.puzzle.themes(from).into_iter().take(MOST_THEMES).map(|(key, it)| theme(key, it))
    }

    /// Plays a wrong move and the defender's answer, and says what that does.
    pub fn refuted(&self, tried: Move, answer: Move) -> Message {
        let after = self.after(&[tried, answer]);
        let show = self.button(GameAction::Hint).shown(phrase!("button-answer"), Style::Secondary);
        let verdict = match self.puzzle.evidence {
            Evidence::Proof => phrase!("puzzle-refuted", tried = tried, answer = answer),
            Evidence::Search(_) => phrase!("puzzle-far-worse", tried = tried, answer = answer),
        };
        Message::from(verdict)
            .say_all(self.reasons(&self.position().play_unchecked(tried), after.position()))
            .board(Scene::of(&after).with_routes())
            .row([another(), self.retry(), show])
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
        if !self.puzzle.is_proved() {
            return reasons;
        }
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
        let them = self.position().turn().opponent();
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

/// A puzzle's rule set and grade.
pub fn kind(puzzle: &Puzzle) -> Phrase {
    let rules = puzzle.record.position().setup().rules();
    phrase!("puzzle-kind", rules = rules, grade = puzzle.grade, most = Puzzle::GRADES)
}

/// Who is to move, and what is to be found. Only a proved puzzle promises a win.
pub fn task(puzzle: &Puzzle) -> Phrase {
    let (setup, us) = (puzzle.record.position().setup(), puzzle.record.position().turn());
    let (pawn, goal) = (PAWNS[us.index()], arrow(setup.goal(us).direction()));
    match puzzle.evidence {
        Evidence::Proof => phrase!("puzzle-task", pawn = pawn, arrow = goal),
        Evidence::Search(_) => phrase!("puzzle-task-best", pawn = pawn, arrow = goal),
    }
}

/// Names a theme, and says what its `key` move does.
fn theme(key: Move, theme: Theme) -> Phrase {
    match theme {
        Theme::Jump => phrase!("theme-jump", key = key),
        Theme::DeniesJump => phrase!("theme-denies-jump", key = key),
        Theme::InvitesJump => phrase!("theme-invites-jump", key = key),
        Theme::OpenRoute { otherwise, at_most } => {
            phrase!("theme-open-route", key = key, otherwise = otherwise, steps = at_most)
        }
        Theme::LongWay { before, after } => {
            phrase!("theme-long-way", key = key, before = before, after = after)
        }
        Theme::Trap { steps } => phrase!("theme-trap", key = key, steps = steps),
        Theme::LastWall => phrase!("theme-last-wall", key = key),
        Theme::KeepsLastWall => phrase!("theme-keeps-last-wall", key = key),
        Theme::Fork => phrase!("theme-fork", key = key),
        Theme::Patience => phrase!("theme-patience", key = key),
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
