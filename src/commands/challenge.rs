//! `/challenge`, the buttons of an invitation, and Rematch.

use daliz_engine::Level;
use daliz_rules::{Rules, Seat, Setup};

use super::{
    Context, Handled, Options, Permission, Reply,
    button::Answer,
    limits,
    reading::{flag, option},
    refusal, time_control,
};
use crate::{
    game::{Denied, Event, First, Game, Member, Player, Stage, Terms, Thread},
    ids::{GameId, Place},
    store::Defaults,
    text::{Arg, Phrase, phrase},
};

const USUAL_LEVEL: Level = Level::ALL[1];

pub async fn command(cx: &mut Context<'_>, options: &Options) -> Handled {
    let home = cx.request.place;
    let opponent = read_opponent(cx, options)?;
    let defaults = cx.db.defaults(home.server).await?;
    let terms = read_terms(options, defaults, opponent)?;
    let thread = flag(options, "thread")?.unwrap_or(defaults.threads)
        && !cx.request.in_thread
        && home.server.is_some();
    let mut lacking = cx.request.bot_lacks.clone();
    lacking.retain(|&permission| match permission {
        _ if home.server.is_none() => false,
        Permission::Send => !cx.request.in_thread,
        Permission::SendInThreads => thread || cx.request.in_thread,
        Permission::CreateThreads => thread,
        Permission::View | Permission::Attach => true,
    });
    // A thread that the bot could not post in would be worse than none.
    let thread = thread && !lacking.contains(&Permission::SendInThreads);
    cx.write().await?;
    let thread = if thread { Thread::Wanted } else { Thread::None };
    Ok(match (invite(cx, home, thread, terms, opponent).await?, warning(&lacking)) {
        (Reply::Announce(message, notice), Some(warning)) => {
            Reply::Announce(message.line(warning), notice)
        }
        (reply, _) => reply,
    })
}

/// None for an open challenge.
fn read_opponent(cx: &Context<'_>, options: &Options) -> Handled<Option<Player>> {
    let level = option(options, "level", |text| Level::new(text.parse().ok()?))?;
    let computer = Player::Computer(cx.app.me, level.unwrap_or(USUAL_LEVEL));
    Ok(match options.user("opponent") {
        Some((user, _)) if user == cx.app.me => Some(computer),
        None if level.is_some() => Some(computer),
        Some((user, _)) if user == cx.caller => return Err(phrase!("challenge-self").into()),
        Some((_, true)) => return Err(phrase!("challenge-bot").into()),
        _ if level.is_some() => return Err(phrase!("level-is-for-computer").into()),
        _ if cx.request.place.server.is_none() => return Err(phrase!("challenge-in-dm").into()),
        person => person.map(|(user, _)| Player::Person(user)),
    })
}

fn read_terms(options: &Options, defaults: Defaults, opponent: Option<Player>) -> Handled<Terms> {
    let (open, computer) = (opponent.is_none(), opponent.and_then(Player::level).is_some());
    let seats = option(options, "seats", |text| text.parse().ok())?.unwrap_or(2);
    let usual = if seats == 4 { Rules::DalizCross } else { defaults.rules };
    let rules = option(options, "rules", |text| text.parse().ok())?.unwrap_or(usual);
    let size = option(options, "size", |text| text.parse().ok())?.unwrap_or(9);
    let terms = Terms {
        setup: Setup::new(rules, size, seats).map_err(refusal::setup)?,
        first: option(options, "first", First::named)?.unwrap_or_default(),
        time: options.text("time").map_or(Ok(defaults.time), time_control::read)?,
        open,
        rated: flag(options, "rated")?.unwrap_or(seats == 2) && !computer,
    };
    if seats == 4 && (!open || terms.rated || terms.first != First::Lot) {
        return Err(phrase!("lobby-options").into());
    }
    Ok(terms)
}

async fn invite(
    cx: &mut Context<'_>,
    home: Place,
    thread: Thread,
    terms: Terms,
    opponent: Option<Player>,
) -> Handled {
    let against_computer = opponent.and_then(Player::level).is_some();
    if against_computer {
        limits::check_room(cx, cx.caller).await?;
    } else {
        limits::check_invitation(cx, opponent.and_then(Player::person)).await?;
    }
    let players: Vec<_> = [Player::Person(cx.caller)].into_iter().chain(opponent).collect();
    let game = cx
        .db
        .create_game(|id| Game { thread, ..Game::invite(id, home, terms, &players, cx.now) })
        .await?;
    if against_computer {
        // Loaded afresh, which brings in the player's vacation.
        return cx
            .apply_to(game.id, |game, _, now| Ok(game.begin(&mut fastrand::Rng::new(), now)))
            .await;
    }
    cx.publish(&game, Event::Invited).await
}

/// Replies work without these permissions, so nothing else would show the lack until too late.
fn warning(lacking: &[Permission]) -> Option<Phrase> {
    let name = |permission: &Permission| match permission {
        Permission::View => phrase!("permission-view"),
        Permission::Send => phrase!("permission-send"),
        Permission::SendInThreads => phrase!("permission-send-in-threads"),
        Permission::CreateThreads => phrase!("permission-create-threads"),
        Permission::Attach => phrase!("permission-attach"),
    };
    let permissions = Arg::list(lacking.iter().map(name));
    (!lacking.is_empty()).then(|| phrase!("permissions-lacking", permissions = permissions))
}

pub async fn press(cx: &mut Context<'_>, id: GameId, answer: Answer) -> Handled {
    cx.write().await?;
    let game = cx.game(id).await?;
    match answer {
        Answer::Accept => accept(cx, &game).await,
        Answer::Decline => cx.apply(&game, Game::decline).await,
        Answer::Cancel => cx.apply(&game, Game::cancel).await,
    }
}

async fn accept(cx: &mut Context<'_>, game: &Game) -> Handled {
    if game.stage == Stage::Invited {
        let players = game.members.iter().filter_map(|member| member.player.person());
        for user in players.chain([cx.caller]) {
            limits::check_room(cx, user).await?;
        }
    }
    let away_until = cx.db.vacations(cx.caller).await?.iter().map(|taken| taken.ends).max();
    let member = Member { away_until, ..Player::Person(cx.caller).into() };
    cx.apply(game, |game, _, now| game.accept(member, &mut fastrand::Rng::new(), now)).await
}

/// Invites the opponent to the same game with the seats swapped. If both press, it begins.
pub async fn rematch(cx: &mut Context<'_>, id: GameId) -> Handled {
    cx.write().await?;
    let old = cx.game(id).await?;
    let seat = old.seat_of(cx.caller).ok_or_else(|| refusal::denied(&old, Denied::NotAPlayer))?;
    if !old.has_begun() || old.outcome().is_none() {
        return Err(phrase!("unknown-button").into());
    }
    if let Some(server) = old.home.server.filter(|_| cx.request.place.server.is_none())
        && cx.db.has_left(server).await?
    {
        return Err(phrase!("server-left").into());
    }
    let thread = old.thread.parent().map_or(Thread::None, Thread::Under);
    if !old.is_duel() {
        for user in old.members.iter().filter_map(|member| member.player.person()) {
            let open = cx.db.open_games(user, old.home.server).await?;
            let same = |game: &&Game| {
                (game.stage, game.terms, game.home) == (Stage::Invited, old.terms, old.home)
            };
            if let Some(lobby) = open.iter().find(same) {
                return accept(cx, lobby).await;
            }
        }
        return invite(cx, old.home, thread, old.terms, None).await;
    }
    let swapped = |seat| {
        let first = if seat == Seat::FIRST { First::Opponent } else { First::Me };
        Terms { first, open: false, ..old.terms }
    };
    let other = if seat == Seat::FIRST { Seat::SECOND } else { Seat::FIRST };
    let open = cx.db.open_games(cx.caller, old.home.server).await?;
    let theirs = open.iter().find(|game| {
        game.stage == Stage::Invited
            && game.terms == swapped(other)
            && game.player(Seat::FIRST) == old.player(other)
    });
    if let Some(theirs) = theirs {
        return accept(cx, theirs).await;
    }
    let opponent = Some(old.player(other)).filter(|&player| player != Player::Erased);
    let opponent = opponent.ok_or(phrase!("opponent-erased"))?;
    invite(cx, old.home, thread, swapped(seat), Some(opponent)).await
}
