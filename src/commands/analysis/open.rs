//! `/analyse`, and the other ways to open a board.

use daliz_rules::{IllegalMove, Record, Rules, Setup};

use super::board::Board;
use crate::{
    coach::Analysis,
    commands::{
        games::choose::{candidates, choose, finished_games, running_games},
        routing::{
            Context, Focus, Handled, Handler, MayWrite, Routes, Writing, command,
            directory::Undownloaded,
        },
    },
    delivery::HostedGame,
    game::MoveRequest,
    ids::{AnalysisId, GameId, Revision, UserId},
    protocol::{Choices, Message, Reply, Upload, button, buttons::GameAction, option_types::Size},
    service::{Threads, Ticket, settings},
    text::{
        phrase,
        records::{self, Fault, LARGEST, Reading, Terms},
        typed,
    },
    views::{
        game::refusal,
        position::{illegal::cause, playable::Playable},
        record::{advice, refused},
        rounds::move_number,
    },
};

command! {
    struct Analyse("analyse", phrase!("command-analyse")) {
        game: Option<GameId> = phrase!("option-analysed-game") => any_games,
        moves: Option<String> = phrase!("option-moves"),
        file: Option<Upload> = phrase!("option-file"),
        rules: Option<Rules> = phrase!("option-rules"),
        size: Option<Size> = phrase!("option-size"),
    }
}

button! {
    /// Opens a board on a game after so many plies.
    pub struct AnalyseAt("analyse") { game: GameId, ply: usize }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Analyse, _>();
    routes.button::<AnalyseAt, _>();
}

async fn any_games(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let mut choices = running_games(cx, focus).await?;
    choices.extend(finished_games(cx, focus).await?);
    Ok(choices)
}

impl Handler<MayWrite> for Analyse {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let (caller, server) = (cx.caller, cx.place.server());
        let means_game = self.game.is_some()
            || (!cx.request.has_options()
                && candidates(cx, None, caller).await?.iter().any(|game| game.has_begun()));
        if means_game {
            let moves = continuation(self.moves)?;
            if self.file.is_some() {
                return Err(phrase!("record-or-game").into());
            }
            if self.rules.is_some() || self.size.is_some() {
                return Err(phrase!("analysis-game-has-terms").into());
            }
            let game = choose(cx, self.game, &GameAction::Analyse).await?;
            return of_game(cx, &game, &moves).await;
        }
        let usual = settings::defaults(cx.db(), server).await?.rules;
        let size = self.size.map(|Size(size)| size);
        let given = Terms { rules: self.rules, size, ..Terms::default() };
        if let Some(upload) = self.file {
            let (moves, file) = (continuation(self.moves)?, RecordFile::accept(cx, upload)?);
            return Ok(cx.later(move |cx| {
                Box::pin(async move {
                    let reading = file.read(cx, given, usual).await?;
                    of_record(cx, reading, &moves).await
                })
            }));
        }
        let reading = match self.moves {
            Some(text) => {
                records::read_typed(&text, given, usual).map_err(|fault| mistyped(fault, caller))?
            }
            None => {
                let size = size.unwrap_or(Setup::default().size());
                let setup =
                    Setup::new(self.rules.unwrap_or(usual), size, 2).map_err(refusal::setup)?;
                Reading { record: Record::new(setup), notes: Vec::new() }
            }
        };
        let message = of_record(cx, reading, &[]).await?;
        Ok(cx.privately(message))
    }
}

/// The moves to play after those of a game or a file.
fn continuation(moves: Option<String>) -> Handled<Vec<MoveRequest>> {
    let Some(text) = moves else { return Ok(Vec::new()) };
    match typed::line(&text)? {
        requests if requests.is_empty() => Err(phrase!("analysis-no-moves").into()),
        requests => Ok(requests),
    }
}

/// Words a fault in typed moves. Unlike a file's faults, these need no line number.
fn mistyped(fault: Fault, caller: UserId) -> Message {
    match fault {
        Fault::NoMoves => phrase!("analysis-no-moves").into(),
        Fault::Other { cause, .. } => cause.into(),
        Fault::Illegal(it) => {
            let board = unsaved(caller, None, it.record);
            cannot_play(&board, it.written, it.why).say_all(advice(it.hints, it.further))
        }
        other => refused(other),
    }
}

/// Opens a board on an imported record, which can be stepped through like a game.
async fn of_record(cx: &mut MayWrite, reading: Reading, moves: &[MoveRequest]) -> Handled<Message> {
    let mut board = unsaved(cx.caller, None, reading.record);
    play_typed(&mut board, moves)?;
    if moves.is_empty() {
        // A pass that the last move forced belongs to the record, and not to the reader's line.
        board.analysis = Analysis::new(None, board.moves_so_far().clone());
    }
    Ok(open(cx.begin().await?, board).await?.lines(reading.notes))
}

/// Shows the caller's board on a game. Any `moves` become a line after the game's last.
pub async fn of_game(cx: &mut MayWrite, game: &HostedGame, moves: &[MoveRequest]) -> Handled {
    let message = resume(cx.begin().await?, game, |board| {
        if moves.is_empty() {
            return Ok(());
        }
        board.analysis.go_to(game.record().moves().len());
        play_typed(board, moves)
    })
    .await?;
    Ok(cx.privately(message))
}

impl Handler<Writing> for AnalyseAt {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let game = cx.game(self.game).await?;
        let go_to_ply = |board: &mut Board| {
            board.analysis.go_to(self.ply);
            Ok(())
        };
        // The board is a message of its own, so that the page that led to it keeps its place.
        Ok(Reply::Private(resume(cx, &game, go_to_ply).await?))
    }
}

/// Brings the caller's board on a game up to date, or opens their first, and makes a change to it.
async fn resume(
    cx: &mut Writing,
    game: &HostedGame,
    change: impl FnOnce(&mut Board) -> Result<(), Message>,
) -> Handled<Message> {
    game.check_begun().map_err(|denied| refusal::denied(game, denied))?;
    let (caller, now) = (cx.caller, cx.now);
    let mut board = unsaved(caller, Some(game.clone()), game.record().clone());
    let stored = match cx.db().analysis_of(game.id(), caller).await? {
        Some(id) => cx.db().analysis(id, caller).await?.map(|stored| (id, stored)),
        None => None,
    };
    let Some((id, (revision, analysis))) = stored else {
        change(&mut board)?;
        return open(cx, board).await;
    };
    board = Board { id, revision, analysis: analysis.clone(), ..board };
    board.analysis.follow(game.record());
    change(&mut board)?;
    // While the board is as it was, the buttons of its earlier message stay good.
    if board.analysis != analysis {
        board.revision = Revision(revision.0 + 1);
    }
    cx.tx().save_analysis(id, board.revision, &board.analysis, now).await?;
    Ok(board.show())
}

/// A board that has no id yet, since [`open`] has not stored it.
fn unsaved(owner: UserId, game: Option<HostedGame>, source: Record) -> Board {
    let analysis = Analysis::new(game.as_ref().map(|game| game.id()), source);
    Board { id: AnalysisId(0), revision: Revision(0), analysis, owner, game }
}

fn play_typed(board: &mut Board, moves: &[MoveRequest]) -> Result<(), Message> {
    for &request in moves {
        board.analysis.extend(request).map_err(|why| cannot_play(board, request, why))?;
    }
    board.analysis.pass_if_forced();
    Ok(())
}

fn cannot_play(board: &Board, request: MoveRequest, why: IllegalMove) -> Message {
    let record = board.moves_so_far();
    let (step, round) = (request.to_string(), move_number(record, record.moves().len()));
    let player = board.seat_name(board.position().turn());
    let fault = phrase!("analysis-illegal", step = step, round = round, player = player);
    Message::from(fault).say(cause(record, why, |seat| board.seat_name(seat)))
}

async fn open(cx: &mut Writing, mut board: Board) -> Handled<Message> {
    let (caller, server) = (cx.caller, cx.place.server());
    let tx = cx.tx();
    let now = tx.now;
    tx.keep_latest_analyses(caller, Analysis::MOST_A_PERSON - 1).await?;
    board.id = tx.add_analysis(caller, server, board.revision, &board.analysis, now).await?;
    Ok(board.show())
}

/// A file with its place in the queue, which also bounds the downloads that run at once.
struct RecordFile {
    upload: Upload,
    ticket: Ticket<Threads>,
}

impl RecordFile {
    fn accept(cx: &Context, upload: Upload) -> Handled<Self> {
        if upload.size > LARGEST as u64 {
            return Err(phrase!("record-too-large").into());
        }
        Ok(Self { upload, ticket: cx.ticket(&cx.slow_jobs().records)? })
    }

    async fn read(self, cx: &mut MayWrite, given: Terms, usual: Rules) -> Handled<Reading> {
        let bytes = cx.discord().download(&self.upload.url, LARGEST).await;
        let bytes = bytes.map_err(|why| match why {
            Undownloaded::TooLarge => phrase!("record-too-large"),
            Undownloaded::Elsewhere => phrase!("record-elsewhere"),
            Undownloaded::Failed => phrase!("record-not-fetched"),
        })?;
        let read = move || records::read_file(&bytes, given, usual);
        Ok(self.ticket.wait().await.worker.run(read).await?.map_err(refused)?)
    }
}
