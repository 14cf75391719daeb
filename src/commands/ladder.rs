//! `/ladder`: showing it, joining and leaving it, and challenging on it.

use daliz_rules::Setup;

use crate::{
    club::ladder::{self, Ladder},
    commands::{
        invite::{limits::check_room, placement::Placement},
        routing::{
            Context, Handled, Handler, MayWrite, Routes, Writing, command, context::Stop,
            directory::Membership,
        },
    },
    delivery::HostedGame,
    game::{Contest, First, Player, Terms},
    ids::{ServerId, UserId},
    protocol::{
        Button, Message, Reach, Style, User, button,
        buttons::{ChallengeOnLadder, JoinLadder, LadderPage, LeaveLadder},
    },
    service::{NewGame, load_ladder, settings},
    text::{Arg, phrase},
    views::{
        self,
        ladder::{refusal, standings},
    },
};

const SIZE: u8 = 9;

command! {
    struct Show("ladder show", phrase!("command-ladder-show")) {}
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Show, _>().reach(Reach::Servers);
    routes.button::<LadderPage, _>();
    routes.command::<Join, _>().reach(Reach::Servers);
    routes.command::<Leave, _>().reach(Reach::Servers);
    routes.button::<JoinLadder, _>();
    routes.button::<LeaveLadder, _>();
    routes.button::<ConfirmLeave, _>();
    routes.command::<Challenge, _>().reach(Reach::Servers);
    routes.button::<ChallengeOnLadder, _>();
}

impl Handler for Show {
    async fn handle(self, cx: &mut Context) -> Handled {
        show(cx, None).await
    }
}

impl Handler for LadderPage {
    async fn handle(self, cx: &mut Context) -> Handled {
        show(cx, Some(self.page.into())).await
    }
}

/// The ladder of the caller's server.
async fn load(cx: &mut Context) -> Handled<(ServerId, Ladder)> {
    let server = cx.place.server().ok_or(phrase!("ladder-servers-only"))?;
    let (caller, now) = (cx.caller, cx.now);
    Ok((server, load_ladder(cx.db(), server, caller, now).await?))
}

/// The answer is private, because its buttons are the caller's own opponents.
async fn show(cx: &mut Context, page: Option<usize>) -> Handled {
    let (_, ladder) = load(cx).await?;
    let opponents = match opponents(cx, &ladder).await {
        Ok(opponents) => Ok(opponents),
        Err(Stop::Refused(reason)) => Err(reason),
        Err(failure) => return Err(failure),
    };
    Ok(cx.privately(standings(&ladder, cx.caller, opponents, page)))
}

async fn opponents(cx: &mut Context, ladder: &Ladder) -> Handled<Vec<usize>> {
    let opponents = ladder.opponents(cx.caller).map_err(refusal)?;
    check_room(cx, cx.caller).await?;
    Ok(opponents)
}

command! {
    struct Join("ladder join", phrase!("command-ladder-join")) {}
    struct Leave("ladder leave", phrase!("command-ladder-leave")) {}
}

button! {
    /// `newest` is the number of the newest game that the question named, or 0.
    struct ConfirmLeave("ladder-quit") { newest: u64 }
}

impl Handler<Writing> for Join {
    async fn handle(self, cx: &mut Writing) -> Handled {
        join(cx).await
    }
}

impl Handler<Writing> for JoinLadder {
    async fn handle(self, cx: &mut Writing) -> Handled {
        join(cx).await
    }
}

/// A whole club may join, so the answer is private.
async fn join(cx: &mut Writing) -> Handled {
    let (server, ladder) = load(cx).await?;
    let (caller, channel) = (cx.caller, cx.place.channel);
    cx.check_not_banned(server, caller).await?;
    cx.record_return().await?;
    if let Some(index) = ladder.index_of(caller) {
        return Err(phrase!("ladder-already-on", place = index + 1).into());
    }
    cx.check_can_post()?;
    cx.tx().join_ladder(server, caller, channel).await?;
    show(cx, None).await
}

/// Leaving asks for confirmation, except from the last place, which joining again would restore.
impl Handler<Writing> for Leave {
    async fn handle(self, cx: &mut Writing) -> Handled {
        let (_, ladder) = load(cx).await?;
        let is_last = ladder.players.last().is_some_and(|last| last.user == cx.caller);
        leave(cx, is_last.then_some(0)).await
    }
}

/// A stray tap must not cost a place, so the button always asks.
impl Handler<Writing> for LeaveLadder {
    async fn handle(self, cx: &mut Writing) -> Handled {
        leave(cx, None).await
    }
}

impl Handler<Writing> for ConfirmLeave {
    async fn handle(self, cx: &mut Writing) -> Handled {
        leave(cx, Some(self.newest)).await
    }
}

/// Takes the caller off the ladder if they have agreed to lose every open game that this forfeits.
/// Otherwise it asks them.
async fn leave(cx: &mut Writing, agreed_up_to: Option<u64>) -> Handled {
    let (server, ladder) = load(cx).await?;
    let caller = cx.caller;
    let place = ladder.index_of(caller).ok_or(phrase!("ladder-not-on"))? + 1;
    let games: Vec<_> = ladder.games_of(caller).map(|challenge| challenge.game).collect();
    let newest = games.iter().max().map_or(0, |game| game.0);
    if agreed_up_to.is_some_and(|agreed| agreed >= newest) {
        cx.tx().leave_ladder(server, caller).await?;
        let ladder = LadderPage { page: 0 }.shown(phrase!("button-ladder"), Style::Secondary);
        return Ok(cx.privately(Message::from(phrase!("ladder-left")).row([ladder])));
    }
    let losses =
        (!games.is_empty()).then(|| phrase!("ladder-leave-loses", games = Arg::list(games)));
    let confirm = ConfirmLeave { newest }.shown(phrase!("button-confirm"), Style::Danger);
    let question = Message::from(phrase!("ladder-leave-question", place = place)).say_all(losses);
    let back = LadderPage { page: 0 }.shown(phrase!("button-back"), Style::Secondary);
    Ok(cx.privately(question.row([confirm, back])))
}

command! {
    struct Challenge("ladder challenge", phrase!("command-ladder-challenge")) {
        opponent: User = phrase!("option-ladder-opponent"),
    }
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
    cx.check_can_post()?;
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
