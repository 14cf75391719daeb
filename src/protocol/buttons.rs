//! The buttons that views put on messages. A button that only one command shows is declared with
//! that command.

use std::{fmt, str::FromStr};

use daliz_rules::{Move, Wall};
use strum::{Display, EnumString};

use super::button::button;
use crate::{
    club::tournament::Format,
    game::{MoveRequest, OfferKind, Step, WalkUntil},
    ids::{GameId, Revision, TournamentId, UserId},
    text::spaced,
};

button! {
    pub struct Accept("accept") { game: GameId }
    pub struct Decline("decline") { game: GameId }
    pub struct Cancel("cancel") { game: GameId }
    /// `seated` is how many the lobby showed, so that a double tap fills only one seat.
    pub struct AddComputer("fill") { game: GameId, seated: usize }
    /// `shown` is the revision of the board that the button was under.
    pub struct OnGame("do") { game: GameId, shown: Revision, action: GameAction }
    pub struct Agree("agree") { game: GameId, revision: Revision, kind: OfferKind, by: usize }
    pub struct Refuse("refuse") { game: GameId, revision: Revision, kind: OfferKind, by: usize }
    /// Keeps the caller apart from their opponent in this game, who is a stranger.
    pub struct Block("block") { game: GameId }
    /// Aborts a stalled game.
    pub struct Close("close") { game: GameId }
    pub struct HowToPlay("rules") { game: GameId }
    /// Opens the form for the caller's note, which comes back under the same id.
    pub struct EditNote("note") { game: GameId }
    /// Shows the caller's route, and asks whether to walk it.
    pub struct WalkOn("walk") { game: GameId }
    /// Walks the route that `seat` had at the revision `shown`.
    pub struct ConfirmWalk("walk-on") { game: GameId, shown: Revision, seat: usize, until: WalkUntil }
    pub struct StopWalking("halt") { game: GameId }
    /// Asks for a link that signs the presser in to the web board.
    pub struct OpenBoard("web") { game: GameId }
    pub struct SignOut("sign-out") {}
    pub struct NextGame("next") {}
    /// Shows the waiting game that follows this one, and after the last the first.
    pub struct Skip("skip") { game: GameId }
    pub struct PlayComputer("computer") {}
    pub struct Rematch("rematch") { game: GameId }
    /// Starts a game against the computer that is one step harder or easier than this one.
pub struct NextStep("step") { game: GameId }
pub struct ReviewGame("review") { game: GameId }
}

/// What can be asked of one game, by command or by button.
#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    Play(MoveRequest),
    /// Opens the wall picker, at this wall or at a likely one.
    TryWall(Option<Wall>),
    Board,
    /// Shows the rarer things that can be done.
    More,
    /// Opens an analysis board.
    Analyse,
    Resign,
    Offer(OfferKind),
    Hint,
    /// Adds a line, or with no moves lists the plans.
    Plan(Vec<Step<MoveRequest>>),
}

impl GameAction {
    pub fn place(wall: Wall) -> Self {
        Self::Play(MoveRequest::Exactly(Move::Wall(wall)))
    }

    /// Whether a command with no game named means the only one that waits for the caller.
    pub fn follows_turn(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Board | Self::Hint)
    }

    /// Whether the answer tells the player to move that it is their turn.
    pub fn shows_turn(&self) -> bool {
        self.follows_turn() || matches!(self, Self::TryWall(_))
    }

    /// Whether the action would mean something else in another position.
    pub fn goes_stale(&self) -> bool {
        matches!(self, Self::TryWall(_)) || self.changes_game()
    }

    pub fn changes_game(&self) -> bool {
        match self {
            Self::Play(_) | Self::Offer(_) => true,
            Self::Plan(line) => !line.is_empty(),
            Self::TryWall(_)
            | Self::Board
            | Self::More
            | Self::Analyse
            | Self::Resign
            | Self::Hint => false,
        }
    }
}

impl fmt::Display for GameAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(MoveRequest::Exactly(Move::Wall(wall))) => write!(f, "wall:{wall}"),
            Self::Play(request) => write!(f, "move:{request}"),
            Self::TryWall(wall) => write!(f, "try:{}", spaced(wall)),
            Self::Board => f.write_str("board:"),
            Self::More => f.write_str("more:"),
            Self::Analyse => f.write_str("analyse:"),
            Self::Hint => f.write_str("hint:"),
            Self::Resign => f.write_str("resign:"),
            Self::Offer(kind) => write!(f, "{kind}:"),
            Self::Plan(line) => write!(f, "plan:{}", spaced(line)),
        }
    }
}

impl FromStr for GameAction {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (verb, object) = text.split_once(':').unwrap_or((text, ""));
        Ok(match verb {
            "wall" | "move" => Self::Play(object.parse()?),
            "try" => Self::TryWall(object.parse().ok()),
            "board" => Self::Board,
            "more" => Self::More,
            "analyse" => Self::Analyse,
            "hint" => Self::Hint,
            "resign" => Self::Resign,
            "plan" => {
                Self::Plan(object.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
            }
            _ => Self::Offer(verb.parse()?),
        })
    }
}

button! {
    pub struct TrophyPage("trophies") { player: UserId, page: u16 }
}

button! {
    pub struct LadderPage("ladder") { page: u16 }
    pub struct JoinLadder("ladder-join") {}
    pub struct LeaveLadder("ladder-leave") {}
    pub struct ChallengeOnLadder("ladder-challenge") { defender: UserId }
}

button! {
    /// `step` counts the moves of the line that were found before this board.
    pub struct OnPuzzle("puzzle") { puzzle: u32, step: usize, action: GameAction }
    pub struct AnotherPuzzle("another-puzzle") {}
    /// Opens a server's daily puzzle. `day` is the server's date, in days since 1970.
    pub struct Solve("solve") { day: u32, puzzle: u32 }
}

button! {
    pub struct TournamentPress("cup") { id: TournamentId, action: TournamentAction }

    /// Shows a private copy of the standings, with the actions that are open to the presser.
    pub struct TournamentPage("table") { id: TournamentId, page: u8 }

    /// Creates a tournament with the defaults, which starts in a week.
    pub struct CreateUsual("cupnew") { format: Format }

    /// Shows the presser's own games in a tournament.
    pub struct MyGame("mygame") { id: TournamentId }

    /// Lists the games of the players on one `page` of the standings.
    pub struct TournamentGames("cupgames") { id: TournamentId, page: u8, list_page: usize }

    /// Says why players with equal points are ranked as they are.
    pub struct TieBreaks("ties") { id: TournamentId, page: u8 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
}
