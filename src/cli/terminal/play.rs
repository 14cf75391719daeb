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
    typed_command,
};
use crate::{
    cli::logging::start_logging,
    commands::{Challenge, Command},
    delivery::HostedGame,
    ids::GameId,
    protocol::{Action, Button, Field, Message, Value, buttons::PlayComputer},
    table::Table,
    text::{
        phrase,
        typed::{self, normalize},
    },
    text_file,
    workers::{Outbox, computer::Computer},
};

struct Terminal {
    table: Table,
    computer: Computer,
    outbox: Arc<Outbox<Inbox>>,
    inbox: Arc<Inbox>,
    screen: Screen,
}

pub async fn run(database: &Path, level: Option<Level>) -> Result<()> {
    start_logging("warn")?;
    let (table, inbox) = (Table::open(database).await?, Arc::new(Inbox::default()));
    let mut terminal = Terminal {
        computer: Computer::new(table.app.clone()),
        outbox: Outbox::new(table.app.clone(), inbox.clone()),
        screen: Screen::new(table.language().await?),
        inbox,
        table,
    };
    let opening = match level {
        Some(level) => format!("/challenge level:{}", level.number()),
        None if terminal.is_playing().await? => "/board".to_owned(),
        None => "/challenge".to_owned(),
    };
    terminal.enter(&opening).await?;
    terminal.screen.show(phrase!("terminal-welcome").into())?;
    while let Some(line) = next_line()? {
        match normalize(&line).trim_start_matches('/') {
            "" => {}
            "quit" | "exit" | "q" => break,
            _ => terminal.enter(&line).await?,
        }
    }
    terminal.table.app.store.close().await;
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

impl Terminal {
    async fn is_playing(&self) -> Result<bool> {
        Ok(self.table.newest_game().await?.is_some_and(|game| game.outcome().is_none()))
    }

    /// Whether a line such as `e1 e2`, which names a wall, may be a pawn's move as chess writes it.
    async fn begins_at_own_pawn(&self, line: &str) -> Result<bool> {
        let Some([first, _]) = typed::two_squares(line) else { return Ok(false) };
        let game = self.table.newest_game().await?;
        Ok(game.and_then(|game| game.record().position().pawn(game.mover()?)) == Some(first))
    }

    async fn enter(&mut self, line: &str) -> Result<()> {
        let action = match self.screen.button(line) {
            // The button is turned into a command, so that its game is untimed like the terminal's
            // others.
            Some(id) if PlayComputer::read(&id).is_some() => {
                typed_command::read(&self.table.router.routes, "/challenge level:1")
                    .map(Action::Command)
            }
            Some(id) => Ok(Action::Press { id, private: false }),
            None => match (typed::wall(line), self.begins_at_own_pawn(line).await?) {
                (Ok(wall), true) => Err(phrase!("squares-as-move", wall = wall)),
                _ => typed_command::read(&self.table.router.routes, line).map(Action::Command),
            },
        };
        let was_playing = self.is_playing().await?;
        let message = match action {
            Ok(action) => self.carry_out(action).await?,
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

    async fn carry_out(&mut self, action: Action) -> Result<Message> {
        let (message, language) = match action {
            Action::Command(command) if command.name == Challenge::NAME => {
                let differs = |(name, only): &(&str, Value)| {
                    command.options.get(name).is_some_and(|typed| typed != only)
                };
                if Table::fixed_terms().iter().any(differs) {
                    self.screen.show(phrase!("terminal-terms").into())?;
                }
                self.table.challenge(command).await?
            }
            action => {
                let game = self.game_meant(&action).await?;
                self.table.send(Table::actor(game.as_ref(), &action), action).await?
            }
        };
        self.screen.set_language(language);
        Ok(message)
    }

    async fn game_meant(&self, action: &Action) -> Result<Option<HostedGame>> {
        if let Action::Command(command) = action
            && let Ok(Some(id)) = Option::<GameId>::from_options("game", &command.options)
        {
            return Ok(self.table.app.store.read().games(&[id]).await?.pop());
        }
        self.table.newest_game().await
    }
}
