//! Making an invitation, and the buttons that answer it.

use daliz_engine::Level;

use super::{limits, seek::can_meet};
use crate::{
    commands::routing::{
        Context, Handled, Handler, MayWrite, Routes, Writing, context::Stop, directory::Membership,
    },
    delivery::{HostedGame, Participant, Venue},
    game::{Game, Player},
    ids::{GameId, UserId},
    protocol::buttons::{Accept, AddComputer, Cancel, Decline},
    service::NewGame,
    text::phrase,
    views::game::invitation::invitation,
};

pub fn routes(routes: &mut Routes) {
    routes.button::<Accept, _>();
    routes.button::<Decline, _>();
    routes.button::<Cancel, _>();
    routes.button::<AddComputer, _>();
}

/// Invites the caller's opponent, or anyone. A game against the computer begins at once.
pub async fn invite(cx: &mut Writing, new: NewGame) -> Handled {
    cx.record_return().await?;
    if let Some(server) = new.venue.server() {
        for user in new.players.clone().into_iter().filter_map(Player::person) {
            cx.check_not_banned(server, user).await?;
        }
    }
    let (caller, opponent) = (cx.caller, new.players.get(1).copied());
    if let Some(Player::Computer(..)) = opponent {
        limits::check_room(cx, caller).await?;
    } else {
        let invitations = limits::check_may_invite(cx).await?;
        match opponent.and_then(Player::person) {
            Some(user) if new.venue.is_between_strangers() => {
                check_stranger(cx, user, &invitations).await?
            }
            Some(user) => limits::check_opponent(cx, new.venue, user, &invitations).await?,
            None => {}
        }
    }
    let before = match new.rematch_of {
        Some(old) => cx.db().game(old).await?,
        None => None,
    };
    let sent_elsewhere = !new.venue.includes(cx.place);
    let channel = cx.place.channel;
    let open = |game: &mut HostedGame, now| {
        match &before {
            Some(old) => game.keep_whereabouts_of(old),
            None if sent_elsewhere => game.joined_in(caller, channel),
            None => {}
        }
        game.apply(now, |game| {
            if game.has_computer() {
                game.begin(Some(caller), &mut fastrand::Rng::new(), now)
            } else {
                game.invite()
            }
        })
    };
    let origin = cx.origin();
    let created = cx.tx().create(origin, new, open).await?;
    cx.announce(created).await
}

/// Checks that a stranger can be invited. Every cause gets the same refusal, because the usual ones
/// would reveal the stranger's account and settings.
async fn check_stranger(
    cx: &mut Context,
    stranger: UserId,
    invitations: &[HostedGame],
) -> Handled<()> {
    let caller = cx.caller;
    match limits::check_opponent(cx, Venue::EachDm, stranger, invitations).await {
        Ok(()) if !cx.db().are_kept_apart(caller, stranger).await? => Ok(()),
        Ok(()) | Err(Stop::Refused(_)) => Err(phrase!("stranger-unavailable").into()),
        failed => failed,
    }
}

/// From a DM, someone could start a game in a server that they or the bot have left.
pub async fn check_still_in_server(cx: &mut MayWrite, game: &HostedGame) -> Handled<()> {
    let (Some(server), None) = (game.venue().server(), cx.place.server()) else { return Ok(()) };
    if cx.db().has_removed_bot(server).await? {
        return Err(phrase!("server-left").into());
    }
    match cx.discord().membership(server, cx.caller).await {
        Membership::Member => Ok(()),
        Membership::Gone => {
            let caller = cx.caller;
            cx.record_departure(server, caller).await?;
            Err(phrase!("you-left-server").into())
        }
        Membership::Unknown => Err(phrase!("cannot-check-server").into()),
    }
}

pub async fn accept(cx: &mut Writing, id: GameId) -> Handled {
    let caller = cx.caller;
    let game = cx.game(id).await?;
    cx.record_return().await?;
    if let Some(server) = game.venue().server() {
        cx.check_not_banned(server, caller).await?;
    }
    // Only a player's name is kept, so nothing is stored of someone who cannot take the seat.
    let is_welcome = game.is_invitation() && (game.terms().open || game.waits_for(caller));
    let player = Player::Person(caller);
    let newcomer = if is_welcome {
        cx.tx().participant(player).await?
    } else {
        Participant { member: player.into(), contact: None }
    };
    if game.is_invitation() {
        for user in game.people().chain([caller]).collect::<Vec<_>>() {
            if !game.venue().is_between_strangers() || user == caller {
                limits::check_room(cx, user).await?;
            } else if !can_meet(cx, user).await? {
                return Err(phrase!("stranger-unavailable").into());
            }
        }
    }
    let (place, lots) = (cx.postable_place(), &mut fastrand::Rng::new());
    let changed =
        cx.change_hosted(id, |game, _, now| game.accept(newcomer, place, lots, now)).await?;
    cx.announce(changed).await
}

impl Handler<MayWrite> for Accept {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let game = cx.game(self.game).await?;
        check_still_in_server(cx, &game).await?;
        accept(cx.begin().await?, self.game).await
    }
}

impl Handler<MayWrite> for AddComputer {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let game = cx.game(self.game).await?;
        check_still_in_server(cx, &game).await?;
        let cx = cx.begin().await?;
        let game = cx.game(self.game).await?;
        if game.is_invitation() {
            if game.seat_of(cx.caller).is_none() || !game.takes_computers() {
                return Err(phrase!("join-to-add-computer").into());
            }
            if game.members().len() != self.seated {
                return Err(invitation(&game, cx.now).line(phrase!("lobby-changed")).into());
            }
            for user in game.people().collect::<Vec<_>>() {
                limits::check_room(cx, user).await?;
            }
        }
        // The computer has no levels in a game of four, so this level only appears in the export.
        let computer = Player::Computer(cx.bot(), Level::ALL[1]);
        let lots = &mut fastrand::Rng::new();
        cx.apply(self.game, |game, caller, now| game.add_computer(caller, computer, lots, now))
            .await
    }
}

impl Handler<Writing> for Decline {
    async fn handle(self, cx: &mut Writing) -> Handled {
        cx.apply(self.game, Game::decline).await
    }
}

impl Handler<Writing> for Cancel {
    async fn handle(self, cx: &mut Writing) -> Handled {
        cx.apply(self.game, Game::cancel).await
    }
}
