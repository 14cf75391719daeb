//! The terminal's loop: reading a line, and deciding who typed it.

use std::{
    io::{BufRead, IsTerminal, Write, stdin, stdout},
    path::Path,
    sync::Arc,
};

use anyhow::Result;
use daliz_engine::Level;

use super::{
    screen::{Inbox, Screen},
    typed_command::{self, COMPUTER},
};
use crate::{
    cli::logging::start_logging,
    commands::{self, Challenge, Command, EveryonePresent, Router},
    delivery::{Arrival, HostedGame, Way},
    game::OfferId,
    ids::{ChannelId, GameId, Host, InteractionId, Place, ServerId, UserId},
    protocol::{
        Action, Button, Field, Invocation, Message, Reply, Request, User, Value,
        buttons::{Agree, PlayComputer, Refuse},
    },
    service::{App, settings},
    store::{Store, delete_old_copies},
    text::{
        phrase,
        typed::{self, normalize},
    },
    text_file,
    time::SystemClock,
    workers::{Outbox, computer::Computer},
};

const TABLE: Place = Place { host: Host::Server(ServerId(1)), channel: ChannelId(1) };
const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];

struct Table {
    app: Arc<App>,
    router: Router,
    computer: Computer,
    outbox: Arc<Outbox<Inbox>>,
    inbox: Arc<Inbox>,
    screen: Screen,
}

pub async fn run(database: &Path, level: Option<Level>) -> Result<()> {
    start_logging("warn")?;
    let app = App::new(Store::open(database).await?, Arc::new(SystemClock::default()), COMPUTER);
    if let Err(error) = delete_old_copies(database, app.clock.now()) {
        tracing::warn!("an old copy of the database stays: {error:#}");
    }
    let inbox = Arc::new(Inbox::default());
    let mut table = Table {
        router: Router::new(app.clone(), commands::routes(), Arc::new(EveryonePresent)),
        computer: Computer::new(app.clone()),
        outbox: Outbox::new(app.clone(), inbox.clone()),
        screen: Screen::new(
            settings::defaults(&mut app.store.read(), TABLE.server()).await?.language,
        ),
        inbox,
        app,
    };
    let opening = match level {
        Some(level) => format!("/challenge level:{}", level.number()),
        None if table.is_playing().await? => "/board".to_owned(),
        None => "/challenge".to_owned(),
    };
    table.enter(&opening).await?;
    table.screen.show(phrase!("terminal-welcome").into())?;
    while let Some(line) = next_line()? {
        match normalize(&line).trim_start_matches('/') {
            "" => {}
            "quit" | "exit" | "q" => break,
            _ => table.enter(&line).await?,
        }
    }
    table.app.store.close().await;
    Ok(())
}

fn next_line() -> Result<Option<String>> {
    if stdin().is_terminal() {
        write!(stdout(), "> ")?;
        stdout().flush()?;
    }
    let mut bytes = Vec::new();
    stdin().lock().read_until(b'\n', &mut bytes)?;
    Ok((!bytes.is_empty()).then(|| text_file::decode(&bytes).trim().to_owned()))
}

impl Table {
    /// The game that commands act on by default. Older ones are reached with `game:`.
    async fn newest_game(&self) -> Result<Option<HostedGame>> {
        let mut db = self.app.store.read();
        let mut games = db.open_games(PLAYERS[0], TABLE).await?;
        games.extend(db.finished_games(PLAYERS[0], TABLE, 1).await?);
        Ok(games.into_iter().filter(|game| game.has_begun()).max_by_key(|game| game.id()))
    }

    async fn is_playing(&self) -> Result<bool> {
        Ok(self.newest_game().await?.is_some_and(|game| game.outcome().is_none()))
    }

    /// Whether a line such as `e1 e2`, which names a wall, may be a pawn's move as chess writes it.
    async fn begins_at_own_pawn(&self, line: &str) -> Result<bool> {
        let Some([first, _]) = typed::two_squares(line) else { return Ok(false) };
        let game = self.newest_game().await?;
        Ok(game.and_then(|game| game.record().position().pawn(game.mover()?)) == Some(first))
    }

    async fn enter(&mut self, line: &str) -> Result<()> {
        let action = match self.screen.button(line) {
            // The button is turned into a command, so that its game is untimed like the terminal's
            // others.
            Some(id) if PlayComputer::read(&id).is_some() => {
                typed_command::read(&self.router.routes, "/challenge level:1").map(Action::Command)
            }
            Some(id) => Ok(Action::Press { id, private: false }),
            None => match (typed::wall(line), self.begins_at_own_pawn(line).await?) {
                (Ok(wall), true) => Err(phrase!("squares-as-move", wall = wall)),
                _ => typed_command::read(&self.router.routes, line).map(Action::Command),
            },
        };
        let was_playing = self.is_playing().await?;
        let message = match action {
            Ok(Action::Command(command)) if command.name == Challenge::NAME => {
                self.challenge(command).await?
            }
            Ok(action) => self.send(self.typist(&action).await?, action).await?,
            Err(refusal) => refusal.into(),
        };
        self.screen.show(message)?;
        loop {
            self.outbox.drain().await?;
            self.inbox.take().into_iter().try_for_each(|message| self.screen.show(message))?;
            if !self.computer.move_in_next_game().await? {
                break;
            }
        }
        if was_playing && !self.is_playing().await? {
            self.screen.show(phrase!("terminal-over").into())?;
        }
        Ok(())
    }

    /// Both players are present, so an invitation is accepted at once.
    async fn challenge(&mut self, mut command: Invocation) -> Result<Message> {
        let options = &mut command.options;
        // Terminal games are untimed, because nothing runs the clocks while it waits for a line.
        let fixed = [("time", Value::Text("none".into())), ("seats", Value::Integer(2))];
        if fixed.iter().any(|(name, only)| options.get(name).is_some_and(|typed| typed != only)) {
            self.screen.show(phrase!("terminal-terms").into())?;
        }
        let computer = User { id: COMPUTER, bot: true, in_server: true };
        let against_computer = options.get("level").is_some()
            || options.get("opponent") == Some(&Value::User(computer));
        let opponent = if against_computer {
            computer
        } else {
            User { id: PLAYERS[1], bot: false, in_server: true }
        };
        // The forced options go in front, because the first option of a name wins.
        let forced = fixed.into_iter().chain([("opponent", Value::User(opponent))]);
        options.0.splice(..0, forced.map(|(name, value)| (name.into(), value)));
        options.0.push(("first".into(), Value::Text("me".into())));
        let message = self.send(PLAYERS[0], Action::Command(command)).await?;
        match message.rows.first().and_then(|row| row.controls().first()?.id.clone()) {
            Some(accept) if !against_computer => {
                self.send(PLAYERS[1], Action::Press { id: accept, private: false }).await
            }
            _ => Ok(message),
        }
    }

    /// The player who is taken to have typed an action: the one to move, or to answer an offer.
    async fn typist(&self, action: &Action) -> Result<UserId> {
        let (named, offer) = match action {
            Action::Command(command) => {
                (Option::<GameId>::from_options("game", &command.options).ok().flatten(), None)
            }
            Action::Press { id, .. } => {
                let agree = Agree::read(id).map(|it| (it.kind, it.by, it.revision));
                let answer = agree.or(Refuse::read(id).map(|it| (it.kind, it.by, it.revision)));
                (None, answer.map(|(kind, by, revision)| OfferId { kind, by, revision }))
            }
            Action::Suggest { .. } | Action::Submit { .. } => (None, None),
        };
        let game = match named {
            Some(id) => self.app.store.read().games(&[id]).await?.pop(),
            None => self.newest_game().await?,
        };
        let typist = game.and_then(|game| {
            let seat = offer.map_or(game.mover(), |offer| game.undecided(offer).pop())?;
            game.player(seat).person()
        });
        Ok(typist.unwrap_or(PLAYERS[0]))
    }

    async fn send(&mut self, caller: UserId, action: Action) -> Result<Message> {
        let request = Request {
            current_game: self.newest_game().await?.map(|game| game.id()),
            ..Request::local(InteractionId(fastrand::u64(1..)), caller, TABLE, action)
        };
        let response = self.router.handle(&request).await;
        self.screen.set_language(response.languages.private);
        Ok(match response.reply {
            Reply::Announce { message, notice, .. } => {
                let arrival = Arrival::new(Way::Reply, TABLE.channel, None, self.app.clock.now());
                self.app.reply_ended(notice, Ok(arrival));
                message
            }
            Reply::Later { work, .. } => work.await?,
            ready => ready.message().cloned().unwrap_or_default(),
        })
    }
}
