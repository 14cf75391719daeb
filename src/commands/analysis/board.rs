//! An analysis board as its owner sees it, and its buttons.

use std::str::FromStr;

use daliz_render::Scene;
use daliz_rules::{Ending, Move, Record, Seat};

use crate::{
    coach::{Analysis, Line},
    delivery::HostedGame,
    game::MoveRequest,
    ids::{AnalysisId, Revision, UserId},
    protocol::{Button, Control, CustomId, Message, Style, button, buttons::GameAction, symbol},
    text::{Arg, Phrase, phrase},
    views::{
        naming::{PAWNS, arrow},
        position::playable::{Playable, with_pad},
        rounds::numbered,
    },
};

/// Only the end of a longer line is written out, so that the picture stays on the screen.
const PLIES_WRITTEN: usize = 30;
/// How much of a long line's beginning and end the list of lines shows.
const PLIES_LISTED: [usize; 2] = [3, 7];

button! {
    /// `shown` is the revision of the board that the button was under.
    pub struct OnAnalysis("an") { board: AnalysisId, shown: Revision, action: Action }
}

#[derive(Clone, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    /// A button of the pad or of the wall picker.
    #[strum(transparent)]
    Pad(GameAction),
    Undo,
    /// Leaves the line, and shows the source after so many plies.
    #[strum(to_string = "go:{0}")]
    GoTo(usize),
    Routes,
    #[strum(to_string = "save")]
    SavePlan,
    Engine,
    /// Lists the lines that were tried.
    Lines,
    #[strum(to_string = "line:{0}")]
    ShowLine(usize),
    /// Asks whether to play the line's first move in the game.
    Play,
    Confirm,
}

impl Action {
    pub fn writes(&self) -> bool {
        match self {
            Self::Pad(action) => matches!(action, GameAction::Play(_)),
            Self::Undo
            | Self::GoTo(_)
            | Self::Routes
            | Self::SavePlan
            | Self::ShowLine(_)
            | Self::Play
            | Self::Confirm => true,
            Self::Engine | Self::Lines => false,
        }
    }
}

impl FromStr for Action {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("go", ply) => Self::GoTo(ply.parse()?),
            ("line", index) => Self::ShowLine(index.parse()?),
            ("lines", _) => Self::Lines,
            ("play", _) => Self::Play,
            ("confirm", _) => Self::Confirm,
            ("undo", _) => Self::Undo,
            ("routes", _) => Self::Routes,
            ("save", _) => Self::SavePlan,
            ("engine", _) => Self::Engine,
            _ => Self::Pad(text.parse()?),
        })
    }
}

pub struct Board {
    pub id: AnalysisId,
    pub revision: Revision,
    pub analysis: Analysis,
    pub owner: UserId,
    /// The game that it came from, as that stands now.
    pub game: Option<HostedGame>,
}

impl Playable for Board {
    fn moves_so_far(&self) -> &Record {
        self.analysis.shown()
    }

    fn button(&self, action: GameAction) -> CustomId {
        self.asking(Action::Pad(action))
    }
}

impl Board {
    fn asking(&self, action: Action) -> CustomId {
        OnAnalysis { board: self.id, shown: self.revision, action }.id()
    }

    fn control(&self, action: Action, label: Phrase, enabled: bool) -> Control {
        Control { id: enabled.then(|| self.asking(action)), label, style: Style::Secondary }
    }

    pub fn show(&self) -> Message {
        self.show_with(None)
    }

    /// An advised move is marked on the picture, and gets a button.
    pub fn show_with(&self, advice: Option<Move>) -> Message {
        let (analysis, record) = (&self.analysis, self.moves_so_far());
        let scene = match advice {
            Some(best) => Scene::of(record).with_advice(best),
            None if analysis.routes => Scene::of(record).with_routes(),
            None => Scene::of(record),
        };
        let message = Message::from(self.title())
            .say_all(self.whereabouts())
            .lines(self.line())
            .line(self.state())
            .lines(self.step_counts())
            .board(scene);
        let undo = self.control(Action::Undo, phrase!("button-undo"), !analysis.line().is_empty());
        let message = match record.ending() {
            None => with_pad(message, self, undo),
            Some(_) => message.row([undo]),
        };
        let back = self.game.as_ref().map(|game| {
            game.button(GameAction::Board).shown(phrase!("button-to-game"), Style::Secondary)
        });
        message.row(self.steps()).row(self.tools(advice).into_iter().chain(back))
    }

    /// The line's first move, if it is the owner's and follows the last move of the source.
    pub fn first_move(&self) -> Option<Move> {
        let (seat, source) =
            (self.game.as_ref()?.playing_seat(self.owner).ok()?, self.analysis.source());
        let first = *self.analysis.ahead_of(source)?.first()?;
        (source.position().turn() == seat).then_some(first)
    }

    pub fn ask_to_play(&self, game: &HostedGame, first: Move) -> Message {
        let confirm = self.asking(Action::Confirm).shown(phrase!("button-confirm"), Style::Success);
        Message::from(phrase!("analysis-play-question", first = first, game = game.id()))
            .board(Scene::of(game.record()).with_advice(first))
            .row([confirm, self.back()])
    }

    pub fn list_lines(&self) -> Message {
        let lines = self.analysis.lines().iter().enumerate();
        let entry = |(index, line): (usize, &Line)| {
            let moves = abridged(&self.analysis.record_of(line).ok()?, line.branch);
            Some(phrase!("analysis-line-entry", number = index + 1, moves = moves))
        };
        let button = |(index, line): (usize, &Line)| {
            let style = if self.shows(line) { Style::Primary } else { Style::Secondary };
            self.asking(Action::ShowLine(index)).shown(phrase!("symbol", symbol = index + 1), style)
        };
        Message::from(self.title())
            .lines(lines.clone().filter_map(entry))
            .row(lines.map(button))
            .row([self.back()])
    }

    fn shows(&self, line: &Line) -> bool {
        line.branch == self.analysis.branch() && line.moves == self.analysis.line()
    }

    fn title(&self) -> Phrase {
        let setup = self.position().setup();
        match self.analysis.game() {
            Some(game) => phrase!("analysis-of-game", game = game),
            None => phrase!("analysis-of-setup", rules = setup.rules(), size = setup.size()),
        }
    }

    fn whereabouts(&self) -> Option<Phrase> {
        let (source, branch) = (self.analysis.source(), self.analysis.branch());
        match branch.checked_sub(1) {
            Some(last) => Some(phrase!("analysis-after", played = numbered(source, last..branch))),
            None => (!source.moves().is_empty()).then(|| phrase!("analysis-at-start")),
        }
    }

    fn line(&self) -> Option<Phrase> {
        let (record, branch) = (self.moves_so_far(), self.analysis.branch());
        let end = record.moves().len();
        let from = branch.max(end.saturating_sub(PLIES_WRITTEN));
        let cut = if from > branch { "… " } else { "" };
        let moves = format!("{cut}{}", numbered(record, from..end));
        (end > branch).then(|| phrase!("analysis-line", moves = moves))
    }

    fn state(&self) -> Phrase {
        match self.moves_so_far().ending() {
            None => {
                let seat = self.position().turn();
                let way = arrow(self.position().setup().goal(seat).direction());
                let player = phrase!("heading", player = self.seat_name(seat), arrow = way);
                phrase!("analysis-to-move", player = player)
            }
            Some(Ending::Won(seat)) => phrase!("analysis-won", player = self.seat_name(seat)),
            Some(Ending::Repetition) => phrase!("analysis-repetition"),
            Some(Ending::Limit) => phrase!("analysis-limit"),
        }
    }

    fn step_counts(&self) -> Option<Phrase> {
        let position = self.position();
        let count = |(seat, _): (Seat, _)| {
            let steps = position.steps_to_win(seat);
            phrase!("analysis-steps", pawn = PAWNS[seat.index()], steps = steps)
        };
        (self.analysis.routes && position.winner().is_none())
            .then(|| phrase!("picker-routes", changes = Arg::list(position.pawns().map(count))))
    }

    /// The row that moves among the source and the lines.
    fn steps(&self) -> Vec<Control> {
        let has_others = self.analysis.lines().iter().any(|line| !self.shows(line));
        let lines = has_others.then(|| self.control(Action::Lines, phrase!("button-lines"), true));
        if self.analysis.line().is_empty() {
            return self.steps_through_source().into_iter().chain(lines).collect();
        }
        let clear = Action::GoTo(self.analysis.branch());
        let clear = self.control(clear, phrase!("button-clear-line"), true);
        let play = self.asking(Action::Play).shown(phrase!("button-play-in-game"), Style::Success);
        [clear].into_iter().chain(lines).chain(self.first_move().map(|_| play)).collect()
    }

    fn steps_through_source(&self) -> Vec<Control> {
        let (ply, last) = (self.analysis.branch(), self.analysis.source().moves().len());
        if last == 0 {
            return Vec::new();
        }
        // Two buttons may not share an id, so First and Last are disabled when they are one step
        // away.
        let steps = [
            ("⏮️", 0, ply > 1),
            ("◀️", ply.saturating_sub(1), ply > 0),
            ("▶️", ply + 1, ply < last),
            ("⏭️", last, ply + 1 < last),
        ];
        steps.map(|(label, to, able)| self.control(Action::GoTo(to), symbol(label), able)).into()
    }

    fn tools(&self, advice: Option<Move>) -> Vec<Control> {
        let style = if self.analysis.routes { Style::Primary } else { Style::Secondary };
        let mut tools = vec![self.asking(Action::Routes).shown(phrase!("button-routes"), style)];
        if self.game.as_ref().is_some_and(|game| game.planning_seat(self.owner).is_ok()) {
            let has_line = !self.analysis.line().is_empty();
            tools.push(self.control(Action::SavePlan, phrase!("button-save-plan"), has_line));
        }
        if let Some(best) = advice {
            let play = self.button(GameAction::Play(MoveRequest::Exactly(best)));
            tools.push(play.shown(phrase!("button-play"), Style::Success));
        } else if self.position().setup().players() == 2 {
            let goes_on = self.moves_so_far().ending().is_none();
            tools.push(self.control(Action::Engine, phrase!("button-engine"), goes_on));
        }
        tools
    }
}

/// A record's moves from `branch` on, without the middle if they are many.
fn abridged(record: &Record, branch: usize) -> String {
    let ([head, tail], end) = (PLIES_LISTED, record.moves().len());
    if end - branch <= head + tail {
        return numbered(record, branch..end);
    }
    format!("{} … {}", numbered(record, branch..branch + head), numbered(record, end - tail..end))
}
