//! `/analyse`, and the other ways to open a board.

use daliz_rules::{Record, Rules, Setup};

use super::board::Board;
use crate::{
    club::Analysis,
    commands::{
        games::{
            choose::{candidates, choose},
            suggest::{finished_games, running_games},
        },
        routing::{Context, Focus, Handled, Handler, Routes, command},
    },
    game::{Aim, Game},
    ids::{AnalysisId, GameId, Revision},
    protocol::{Choices, Message, Reply, button, buttons::GameAction, option_types::Size},
    service::settings,
    text::phrase,
    views::{
        game::refusal,
        position::{illegal::illegal, playable::Playable},
        rounds::move_number,
    },
};

command! {
    struct Analyse("analyse", phrase!("command-analyse")) {
        game: Option<GameId> = phrase!("option-analysed-game") => any_games,
        moves: Option<Vec<Aim>> = phrase!("option-moves"),
        rules: Option<Rules> = phrase!("option-rules"),
        size: Option<Size> = phrase!("option-size"),
    }
}

button! {
    /// Opens a board on a game after so many plies.
    pub struct AnalyseAt("analyse") { game: GameId, ply: usize }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Analyse>();
    routes.button::<AnalyseAt>();
}

async fn any_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let mut choices = running_games(cx, focus).await?;
    choices.extend(finished_games(cx, focus).await?);
    Ok(choices)
}

impl Handler for Analyse {
    async fn handle(self, cx: &mut Context) -> Handled {
        if self.moves.as_ref().is_some_and(Vec::is_empty) {
            return Err(phrase!("analysis-no-moves").into());
        }
        let (caller, server) = (cx.caller, cx.place.server());
        let means_game = self.game.is_some()
            || (!cx.request.has_options()
                && candidates(cx, None, caller).await?.iter().any(Game::has_begun));
        let moves = self.moves.unwrap_or_default();
        if means_game {
            if self.rules.is_some() || self.size.is_some() {
                return Err(phrase!("analysis-game-has-terms").into());
            }
            let game = choose(cx, self.game, &GameAction::Analyse).await?;
            return of_game(cx, &game, &moves).await;
        }
        let rules = self.rules.unwrap_or(settings::defaults(cx.db(), server).await?.rules);
        let size = self.size.map_or(Setup::default().size(), |Size(size)| size);
        let setup = Setup::new(rules, size, 2).map_err(refusal::setup)?;
        let mut board = unsaved(Analysis::new(None, Record::new(setup)), false);
        play_typed(&mut board, &moves)?;
        // Typed moves stand in for a game, so that they can be stepped through.
        board.analysis = Analysis::new(None, board.moves_so_far().clone());
        open(cx, board).await
    }
}

/// Opens a board at a game's last position, with `moves` as its line.
pub async fn of_game(cx: &mut Context, game: &Game, moves: &[Aim]) -> Handled {
    game.check_begun().map_err(|denied| refusal::denied(game, denied))?;
    let analysis = Analysis::new(Some(game.id()), game.record().clone());
    let mut board = unsaved(analysis, game.planning_seat(cx.caller).is_ok());
    play_typed(&mut board, moves)?;
    open(cx, board).await
}

impl Handler for AnalyseAt {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = cx.game(self.game).await?;
        game.check_begun().map_err(|denied| refusal::denied(&game, denied))?;
        let mut analysis = Analysis::new(Some(game.id()), game.record().clone());
        analysis.go_to(self.ply);
        let board = unsaved(analysis, game.planning_seat(cx.caller).is_ok());
        // The board is a message of its own, so that the page that led to it keeps its place.
        Ok(Reply::Private(save(cx, board).await?.show()))
    }
}

/// It gets its id when it is stored.
fn unsaved(analysis: Analysis, takes_plans: bool) -> Board {
    Board { id: AnalysisId(0), revision: Revision(0), analysis, takes_plans }
}

fn play_typed(board: &mut Board, moves: &[Aim]) -> Result<(), Message> {
    for &aim in moves {
        if let Err(why) = board.analysis.extend(aim) {
            let record = board.moves_so_far();
            let (step, round) = (aim.to_string(), move_number(record, record.moves().len()));
            let player = board.seat_name(board.position().turn());
            let fault = phrase!("analysis-illegal", step = step, round = round, player = player);
            return Err(Message::from(fault).say(illegal(board, board.position(), why)));
        }
    }
    board.analysis.pass_if_forced();
    Ok(())
}

async fn open(cx: &mut Context, board: Board) -> Handled {
    let board = save(cx, board).await?;
    Ok(cx.privately(board.show()))
}

async fn save(cx: &mut Context, mut board: Board) -> Handled<Board> {
    let (caller, server) = (cx.caller, cx.place.server());
    let tx = cx.tx().await?;
    let now = tx.now;
    tx.keep_latest_analyses(caller, Analysis::MOST_A_PERSON - 1).await?;
    board.id = tx.add_analysis(caller, server, board.revision, &board.analysis, now).await?;
    Ok(board)
}
