//! `/board`.

use crate::{
    commands::{
        games::{
            choose::{choose_for, open_games},
            next::with_skip,
        },
        routing::{Context, Handled, Handler, Routes, command},
    },
    delivery::{HostedGame, Topic},
    ids::GameId,
    protocol::{Action, Pressed, Reply, User, buttons::GameAction},
    text::phrase,
    views::game::{board::overview, invitation::invitation, refusal},
};

command! {
    struct Board("board", phrase!("command-board")) {
        game: Option<GameId> = phrase!("option-game") => open_games,
        player: Option<User> = phrase!("option-player"),
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Board, _>();
}

impl Handler for Board {
    async fn handle(self, cx: &mut Context) -> Handled {
        let subject = self.player.map_or(cx.caller, |player| player.id);
        let game = choose_for(cx, self.game, subject, &GameAction::Board).await?;
        show(cx, &game).await
    }
}

pub async fn show(cx: &mut Context, game: &HostedGame) -> Handled {
    let is_typed_at_venue =
        game.venue().includes(cx.place) && !matches!(cx.request.action, Action::Press { .. });
    if game.is_invitation() {
        let message = invitation(game, cx.now);
        // The bot cannot post in a chat, so `/board` is the only way to replace a lost invitation.
        if is_typed_at_venue && game.venue().is_replies_only() {
            cx.speak_for(game);
            return Ok(Reply::Public(message));
        }
        return Ok(cx.privately(message));
    }
    game.check_begun().map_err(|denied| refusal::denied(game, denied))?;
    let mut message = overview(game, cx.now);
    if !is_typed_at_venue {
        if cx.request.pressed_privately() {
            message = with_skip(cx, game, message).await?;
        }
        return Ok(cx.before_move(game, message));
    }
    // The bot cannot post in a chat, so this reply may be the only way to notify the player to
    // move.
    if game.venue().is_replies_only() && game.turn().is_some_and(|turn| !turn.state.is_running()) {
        message.notify.extend(game.mover().and_then(|seat| game.player(seat).person()));
        let shown = game.news(Topic::Shown, None);
        message = message.without_disturbing(|user| game.is_silent_for(shown, user, cx.now));
    }
    cx.speak_for(game);
    Ok(Reply::Announce { message, notice: cx.board_to_show(game), pressed: Pressed::Stays })
}
