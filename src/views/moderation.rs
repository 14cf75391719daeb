//! The question before an admin's action, and its public announcement.

use crate::{
    club::{AdminAction, Changes, PlaceChange, RatingRefund, Refund, TitleChange, Verdict},
    delivery::HostedGame,
    ids::UserId,
    protocol::Message,
    text::{Arg, Phrase, phrase},
    views::game::status::status,
};

/// The most champions that are named. More are rare, and would not fit the message.
const MOST_NAMED: usize = 12;

/// Adds the question before a verdict, with all that the verdict will change.
pub fn question(
    message: Message,
    game: &HostedGame,
    verdict: Verdict,
    refund: Refund,
    changes: &Changes,
) -> Message {
    let message = message
        .line(status(game))
        .lines(game.is_annulled().then(|| phrase!("annulled")))
        .line(match verdict {
            Verdict::Annul => phrase!("annul-question"),
            Verdict::Draw => phrase!("correct-to-draw-question"),
            Verdict::Win(winner) => phrase!("correct-to-win-question", winner = winner),
        })
        .say(phrase!("refund-question", refund = <&str>::from(refund)));
    with_changes(message, changes)
}

pub fn announcement(admin: UserId, action: &AdminAction) -> Message {
    match *action {
        AdminAction::Ended { game } => phrase!("admin-ended", admin = admin, game = game).into(),
        AdminAction::Annulled { game, refund, ref changes } => {
            verdict(phrase!("admin-annulled", admin = admin, game = game), refund, changes)
        }
        AdminAction::Corrected { game, winner, refund, ref changes } => {
            let done = match winner {
                Some(winner) => {
                    phrase!("admin-corrected-to-win", admin = admin, game = game, winner = winner)
                }
                None => phrase!("admin-corrected-to-draw", admin = admin, game = game),
            };
            verdict(done, refund, changes)
        }
        AdminAction::Banned { player } => {
            phrase!("admin-banned", admin = admin, player = player).into()
        }
        AdminAction::Unbanned { player } => {
            phrase!("admin-unbanned", admin = admin, player = player).into()
        }
        AdminAction::SeasonEnded { season, ref winners } => {
            let lines = winners.iter().map(|winner| {
                phrase!("season-winner", player = winner.player, rules = winner.rules.clone())
            });
            let message = Message::from(phrase!("admin-season", admin = admin, season = season));
            let mut notify: Vec<_> = winners.iter().map(|winner| winner.player).collect();
            notify.sort_by_key(|user| user.0);
            notify.dedup();
            Message { notify, ..message.lines(lines) }
        }
    }
}

fn verdict(done: Phrase, refund: Refund, changes: &Changes) -> Message {
    let message = Message::from(done).say(phrase!("refund", refund = <&str>::from(refund)));
    with_changes(message, changes)
}

fn with_changes(message: Message, changes: &Changes) -> Message {
    let tournament = changes.tournament.clone().map(Arg::EscapedName);
    let caveats =
        changes.caveats.iter().map(|it| phrase!("change-caveat", caveat = <&str>::from(it)));
    message
        .lines(changes.ratings.iter().map(rating))
        .lines(changes.places.iter().map(place))
        .lines(tournament.map(|name| phrase!("change-standings", name = name)))
        .lines(changes.replay.then(|| phrase!("change-replay")))
        .lines(changes.title.iter().flat_map(title))
        .lines(caveats)
}

fn rating(&RatingRefund { player, from, to }: &RatingRefund) -> Phrase {
    let figure = |(rating, deviation)| Arg::Figure(format!("{rating}±{deviation}"));
    match to {
        Some(to) => phrase!("change-rating", player = player, from = figure(from), to = figure(to)),
        None => phrase!("change-rating-gone", player = player, from = figure(from)),
    }
}

fn place(&PlaceChange { player, from, to }: &PlaceChange) -> Phrase {
    match from {
        Some(from) => phrase!("change-place", player = player, from = from, to = to),
        None => phrase!("change-place-back", player = player, to = to),
    }
}

fn title(change: &TitleChange) -> Vec<Phrase> {
    let [from, to] = [&change.from, &change.to].map(|users| people(users.iter().copied()));
    let role = change.role.as_ref().map(|change| {
        let holders = people(change.holders.iter().copied().map(Some));
        phrase!("change-role", role = change.role, holders = holders)
    });
    [phrase!("change-title", from = from, to = to)].into_iter().chain(role).collect()
}

fn people(users: impl Iterator<Item = Option<UserId>>) -> Arg {
    let name =
        |user: Option<UserId>| user.map_or_else(|| phrase!("erased-player").into(), Arg::from);
    let names: Vec<_> = users.take(MOST_NAMED).map(name).collect();
    if names.is_empty() { phrase!("change-nobody").into() } else { Arg::List(names) }
}
