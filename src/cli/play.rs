//! `daliz play`: two people at one terminal, through the same commands and store as on Discord.

use std::{
    io::{BufRead, IsTerminal, Write, stdin, stdout},
    path::Path,
    sync::Arc,
};

use anyhow::Result;
use daliz_engine::Level;

use super::{serve::start_logging, text_board, typed_command};
use crate::{
    SystemClock,
    app::App,
    commands::{
        self, Action, Attachment, Button, Control, Message, Options, Reply, Request, Row, Value,
    },
    game::Game,
    ids::{ChannelId, GameId, InteractionId, Place, ServerId, UserId},
    store::Store,
    text::{Medium, Voice, normalize, phrase, spaced},
    thinker,
};

const TABLE: Place = Place { server: Some(ServerId(1)), channel: ChannelId(1) };
const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];
pub const COMPUTER: UserId = UserId(3);

struct Table {
    app: App,
    /// The buttons of the last message that had any.
    controls: Vec<Control>,
    voice: Voice,
}

pub async fn run(database: &Path, level: Option<Level>) -> Result<()> {
    start_logging("warn")?;
    let app = App::new(Store::open(database).await?, Arc::new(SystemClock::default()), COMPUTER);
    let language = app.store.read().languages(TABLE.server, None).await?.public;
    let voice = Voice { medium: Medium::Terminal, language };
    let mut table = Table { app, controls: Vec::new(), voice };
    let opening = match level {
        Some(level) => format!("/challenge level:{}", level.number()),
        None if table.is_playing().await? => "/board".to_owned(),
        None => "/challenge".to_owned(),
    };
    table.enter(&opening).await?;
    table.show(phrase!("terminal-welcome").into())?;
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
    Ok((!bytes.is_empty()).then(|| crate::text::decode_file(&bytes).trim().to_owned()))
}

impl Table {
    /// The game on the table is the newest. Older ones are reached with `game:`.
    async fn newest_game(&self) -> Result<Option<Game>> {
        let mut db = self.app.store.read();
        let mut games = db.open_games(PLAYERS[0], TABLE.server).await?;
        games.extend(db.finished_games(PLAYERS[0], TABLE.server, 1).await?);
        Ok(games.into_iter().filter(Game::has_begun).max_by_key(|game| game.id))
    }

    async fn is_playing(&self) -> Result<bool> {
        Ok(self.newest_game().await?.is_some_and(|game| game.outcome().is_none()))
    }

    async fn enter(&mut self, line: &str) -> Result<()> {
        let pressed =
            |control: &&Control| normalize(&self.voice.say(&control.label)) == normalize(line);
        let action = match self.controls.iter().find(pressed) {
            Some(control) => Ok(press(control)),
            None => typed_command::read(line),
        };
        let was_playing = self.is_playing().await?;
        match action {
            Ok(Action::Command { name, options }) if name == "challenge" => {
                self.challenge(options).await?;
            }
            Ok(action) => self.act(action).await?,
            Err(refusal) => self.show(refusal.into())?,
        }
        self.let_the_computer_move().await?;
        if was_playing && !self.is_playing().await? {
            self.show(phrase!("terminal-over").into())?;
        }
        Ok(())
    }

    /// Does for the computer's moves what the courier does on Discord.
    async fn let_the_computer_move(&mut self) -> Result<()> {
        loop {
            let now = self.app.clock.now();
            let mut db = self.app.store.write().await?;
            for (_, notice) in db.due_notices((now, now), &[], u32::MAX).await? {
                db.remove_notice(notice.id).await?;
                let game = db.game(notice.game).await?;
                if let Some(game) = game.filter(|_| notice.news.cause.is_none()) {
                    self.show(commands::announce(&game, &notice.news, now))?;
                }
            }
            db.commit().await?;
            if !thinker::take_next(&self.app).await? {
                return Ok(());
            }
        }
    }

    /// Both players are present, so an invitation is accepted at once.
    async fn challenge(&mut self, mut options: Options) -> Result<()> {
        // Nothing runs the clocks while the terminal waits for a line.
        let fixed = [("time", "none"), ("seats", "2")];
        let differs = |&(name, only)| options.text(name).is_some_and(|typed| typed != only);
        if fixed.iter().any(differs) {
            self.show(phrase!("terminal-terms").into())?;
        }
        let against_computer = options.text("level").is_some()
            || options.user("opponent").is_some_and(|(user, _)| user == COMPUTER);
        let opponent = if against_computer { COMPUTER } else { PLAYERS[1] };
        // The first of two options with one name counts.
        let text = |(name, value): (&str, &str)| (name.into(), Value::Text(value.into()));
        let opponent = ("opponent".into(), Value::User { id: opponent, bot: against_computer });
        options.0.splice(..0, fixed.map(text).into_iter().chain([opponent]));
        options.0.push(text(("first", "me")));
        let challenge = Action::Command { name: "challenge".into(), options };
        let mut message = self.send(PLAYERS[0], challenge).await?;
        let first = message.rows.first().and_then(|row| row.controls().first());
        if let Some(accept) = first.filter(|_| !against_computer) {
            message = self.send(PLAYERS[1], press(accept)).await?;
        }
        self.show(message)
    }

    /// Whoever is to move, or to answer an offer, is the one typing.
    async fn act(&mut self, mut action: Action) -> Result<()> {
        let mut game = self.newest_game().await?;
        let on_table = game.as_ref().map(|game| game.id);
        if let Action::Command { name, options } = &mut action
            && !["replay", "review", "settings", "server"].contains(&name.as_str())
        {
            if let Some(id) = options.text("game").and_then(|id| id.trim().parse::<GameId>().ok()) {
                game = self.app.store.read().game(id).await?;
            }
            options.0.extend(on_table.map(|id| ("game".into(), Value::Text(id.to_string()))));
        }
        let answering = match &action {
            Action::Press { custom_id, .. } => Button::read(custom_id),
            _ => None,
        };
        let mover = game.and_then(|game| {
            let seat = match answering {
                Some(Button::Offer(_, proposal, _)) => game.undecided(proposal).pop(),
                _ => game.mover(),
            };
            game.player(seat?).person()
        });
        let message = self.send(mover.unwrap_or(PLAYERS[0]), action).await?;
        self.show(message)
    }

    async fn send(&mut self, caller: UserId, action: Action) -> Result<Message> {
        let request = Request::local(InteractionId(fastrand::u64(..)), caller, TABLE, action);
        let (reply, languages) = commands::handle(&self.app, &request).await;
        self.voice.language = languages.private;
        Ok(match reply {
            Reply::Private(message)
            | Reply::Public(message)
            | Reply::Replace(message)
            | Reply::Announce(message, _) => message,
            Reply::Later { work, .. } => work.await?,
            Reply::Choices(_) => Message::default(),
        })
    }

    fn show(&mut self, message: Message) -> Result<()> {
        let mut out = stdout().lock();
        for attachment in &message.attachments {
            if let Attachment::Board(scene) = attachment {
                write!(out, "\n{}", text_board::draw(scene.position()))?;
            }
        }
        writeln!(out, "{}", self.voice.text(&message.text))?;
        // Moves and walls are quicker typed than picked.
        let worth_typing = |control: &&Control| {
            !matches!(control.button, Button::Spacer | Button::Order(..) | Button::Rematch(_))
                || matches!(control.button, Button::Order(_, _, commands::Order::Hint))
        };
        let controls = message.rows.iter().flat_map(Row::controls).filter(worth_typing);
        let controls: Vec<Control> = controls.cloned().collect();
        if !controls.is_empty() {
            let labels =
                controls.iter().map(|control| format!("[{}]", self.voice.say(&control.label)));
            writeln!(out, "{}", spaced(labels))?;
        }
        if !message.rows.is_empty() {
            self.controls = controls;
        }
        Ok(())
    }
}

fn press(control: &Control) -> Action {
    Action::Press { custom_id: control.button.to_string(), private: false }
}
