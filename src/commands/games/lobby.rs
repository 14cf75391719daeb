//! `/lobby`: challenges to accept, and games to watch.

use crate::{
    commands::{
        invite::invitation::accept,
        routing::{Context, Handled, Handler, Routes, Writing, command},
    },
    delivery::HostedGame,
    ids::{ChannelId, GameId},
    protocol::{Button, Message, Reach, Reply, Style, button},
    service::settings,
    text::phrase,
    views::{
        game::{board::overview, lobby, refusal},
        pager::pager,
    },
};

/// Games on a page. Five fit one row of buttons, and Discord's 2,000 characters even with four long
/// names each.
const PAGE: usize = 5;

command! {
    struct Lobby("lobby", phrase!("command-lobby")) {}
}

button! {
    struct Page("lobby") { page: usize }
    struct Join("lobby-accept") { game: GameId }
    struct Watch("lobby-watch") { game: GameId }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Lobby, _>().reach(Reach::Servers);
    routes.button::<Page, _>();
    routes.button::<Join, _>();
    routes.button::<Watch, _>();
}

impl Handler for Lobby {
    async fn handle(self, cx: &mut Context) -> Handled {
        Page { page: 0 }.handle(cx).await
    }
}

impl Handler for Page {
    async fn handle(self, cx: &mut Context) -> Handled {
        let (server, channels) = (cx.server()?, listed_channels(cx)?);
        let ids = cx.db().lobby(server, &channels).await?;
        let pages = ids.len().div_ceil(PAGE);
        let page = self.page.min(pages.saturating_sub(1));
        let games = cx.db().games(ids.chunks(PAGE).nth(page).unwrap_or_default()).await?;
        let (open, running): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.is_invitation());

        let mut message = Message::default();
        if !open.is_empty() {
            let joins = open.iter().filter(|game| game.seat_of(cx.caller).is_none()).map(|game| {
                let label = phrase!("lobby-button-accept", game = game.id());
                Join { game: game.id() }.shown(label, Style::Success)
            });
            message = message
                .line(phrase!("lobby-challenges"))
                .lines(open.iter().map(|game| lobby::challenge(game)))
                .row(joins);
        } else if page == 0 || games.is_empty() {
            message = message.line(phrase!("lobby-empty"));
        }
        if !running.is_empty() {
            let watch = |game: &&HostedGame| {
                Watch { game: game.id() }.shown(lobby::label(game), Style::Secondary)
            };
            message = message
                .line(phrase!("lobby-games"))
                .lines(running.iter().map(|game| lobby::line(game)))
                .menu(phrase!("lobby-prompt"), running.iter().map(watch));
        }
        let new_games_go_to = settings::defaults(cx.db(), Some(server)).await?.channel;
        let elsewhere = new_games_go_to.filter(|channel| !channels.contains(channel));
        let message = message
            .lines(elsewhere.map(|channel| phrase!("lobby-elsewhere", channel = channel)))
            .row(pager(page, page + 1 < pages, |page| Page { page }));
        Ok(cx.privately(message))
    }
}

impl Handler<Writing> for Join {
    async fn handle(self, cx: &mut Writing) -> Handled {
        listed_game(cx, self.game).await?;
        accept(cx, self.game).await
    }
}

impl Handler for Watch {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = listed_game(cx, self.game).await?;
        game.check_begun().map_err(|denied| refusal::denied(&game, denied))?;
        let game = cx.visit(game, true).await?;
        // The list stays, for the next game.
        Ok(Reply::Private(overview(&game, cx.now)))
    }
}

fn listed_channels(cx: &Context) -> Handled<Vec<ChannelId>> {
    cx.server()?;
    if cx.request.in_private_thread {
        return Err(phrase!("lobby-private-thread").into());
    }
    Ok(cx.request.visible_channels())
}

/// Loads a game, and checks that it has not moved to another channel since it was listed.
async fn listed_game(cx: &mut Context, id: GameId) -> Handled<HostedGame> {
    let channels = listed_channels(cx)?;
    let game = cx.game(id).await?;
    // A game knows the parent only of a thread that the bot opened, and those are public.
    let (channel, parent) = (game.venue().channel(), game.venue().thread().parent());
    if channels.iter().any(|&listed| [channel, parent].contains(&Some(listed))) {
        Ok(game)
    } else {
        Err(phrase!("lobby-not-here", game = id).into())
    }
}
