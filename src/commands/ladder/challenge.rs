//! `/ladder challenge`, and its buttons on the ladder.

use daliz_rules::Setup;

use super::show::load;
use crate::{
    club::ladder,
    commands::{
        invite::{limits::check_room, placement::Placement},
        routing::{Handled, Handler, MayWrite, Routes, Writing, command, directory::Membership},
    },
    delivery::HostedGame,
    game::{Contest, First, Player, Terms},
    ids::UserId,
    protocol::{Reach, User, buttons::ChallengeOnLadder},
    service::{NewGame, settings},
    text::phrase,
    views,
};

const SIZE: u8 = 9;

command! {
    struct Challenge("ladder challenge", phrase!("command-ladder-challenge")) {
        opponent: User = phrase!("option-ladder-opponent"),
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Challenge, _>().reach(Reach::Servers);
    routes.button::<ChallengeOnLadder, _>();
}

impl Handler<Writing> for Challenge {
    async fn handle(self, cx: &mut Writing) -> Handled {
        challenge(cx, self.opponent.id, self.opponent.in_server).await
    }
}

impl Handler<MayWrite> for ChallengeOnLadder {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let in_server = match cx.place.server() {
            Some(server) => {
                cx.discord().membership(server, self.defender).await != Membership::Gone
            }
            None => true,
        };
        challenge(cx.begin().await?, self.defender, in_server).await
    }
}

async fn challenge(cx: &mut Writing, defender: UserId, in_server: bool) -> Handled {
    let (server, ladder) = load(cx).await?;
    let caller = cx.caller;
    if !in_server && ladder.index_of(defender).is_some() {
        cx.record_departure(server, defender).await?;
        return Err(phrase!("ladder-gone", player = defender).into());
    }
    let joined_in = ladder.check(caller, defender).map_err(views::ladder::refusal)?.channel;
    // The defender's other games do not count, or they could hide behind them.
    check_room(cx, caller).await?;

    let defaults = settings::defaults(cx.db(), Some(server)).await?;
    let placement = Placement::new(&cx.request, defaults, None);
    let new = NewGame {
        venue: placement.venue,
        terms: Terms {
            setup: Setup::new(defaults.rules, SIZE, 2).map_err(views::game::refusal::setup)?,
            first: First::Opponent,
            time: ladder::TIME,
            open: false,
            rated: true,
            contest: Contest::Ladder,
            language: None,
        },
        players: vec![Player::Person(caller), Player::Person(defender)],
        rematch_of: None,
    };
    let origin = cx.origin();
    let here = cx.place.channel;
    let begin = |game: &mut HostedGame, now| {
        game.joined_in(caller, here);
        game.joined_in(defender, joined_in);
        game.apply(now, |game| game.begin(Some(caller), &mut fastrand::Rng::new(), now));
    };
    let created = cx.tx().create(origin, new, begin).await?;
    Ok(placement.warn(cx.announce(created).await?))
}
