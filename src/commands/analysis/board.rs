//! An analysis board as its owner sees it, and its buttons.

use std::str::FromStr;

use daliz_render::Scene;
use daliz_rules::{Ending, Move, Record, Seat};

use crate::{
    coach::Analysis,
    game::MoveRequest,
    ids::{AnalysisId, Revision},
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
    /// Gives up the line, and shows the source after so many plies.
    #[strum(to_string = "go:{0}")]
    GoTo(usize),
    Routes,
    #[strum(to_string = "save")]
    SavePlan,
    Engine,
}

impl Action {
    pub fn writes(&self) -> bool {
        match self {
            Self::Pad(action) => matches!(action, GameAction::Play(_)),
            Self::Undo | Self::GoTo(_) | Self::Routes | Self::SavePlan => true,
            Self::Engine => false,
        }
    }
}

impl FromStr for Action {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Ok(match (text, text.strip_prefix("go:")) {
            (_, Some(ply)) => Self::GoTo(ply.parse()?),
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
    /// Whether its owner may keep plans in the game that it came from.
    pub takes_plans: bool,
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
        message.row(self.steps()).row(self.tools(advice))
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

    /// Stepping would lose the line, so while there is one the only step is to clear it.
    fn steps(&self) -> Vec<Control> {
        let (ply, last) = (self.analysis.branch(), self.analysis.source().moves().len());
        if !self.analysis.line().is_empty() {
            return vec![self.control(Action::GoTo(ply), phrase!("button-clear-line"), true)];
        }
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
        if self.takes_plans {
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
