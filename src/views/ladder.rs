//! A server's ladder as one of its members sees it.

use super::{naming::listed, pager::pager};
use crate::{
    club::ladder::{Climber, Ladder, MOST_GAMES, Refusal},
    ids::UserId,
    protocol::{
        Button, Control, Message, Style,
        buttons::{ChallengeOnLadder, JoinLadder, LadderPage, LeaveLadder},
    },
    text::{Arg, Phrase, phrase},
};

/// Players on a page. Their challenge buttons fill at most two rows.
const PAGE: usize = 10;

/// One page of the ladder, with a button for each player on it whom the viewer can challenge.
/// `opponents` has the indices of all such players, or says why there are none. With no `page`, the
/// nearest opponent's is shown.
pub fn standings(
    ladder: &Ladder,
    viewer: UserId,
    opponents: Result<Vec<usize>, Message>,
    page: Option<usize>,
) -> Message {
    let Some(last) = ladder.players.len().checked_sub(1) else {
        return Message::from(phrase!("ladder-empty")).row([join_button()]);
    };
    let own = ladder.index_of(viewer);
    let offered = opponents.as_deref().unwrap_or_default();
    let focus = offered.last().copied().or(own).unwrap_or(0);
    let page = page.unwrap_or(focus / PAGE).min(last / PAGE);
    let shown = || ladder.players.iter().enumerate().skip(page * PAGE).take(PAGE);

    let line = |(index, player): (usize, &Climber)| {
        let name = listed(player.user, player.name.clone());
        let mut line = vec![phrase!("ladder-line", place = index + 1, player = name)];
        line.extend(player.returns_at(ladder.now).map(|_| phrase!("ladder-mark-away")));
        line.extend((player.user == viewer).then(|| phrase!("ladder-mark-you")));
        line
    };
    let buttons: Vec<_> =
        shown().filter(|(index, _)| offered.contains(index)).map(challenge_button).collect();
    let advice = match &opponents {
        Err(reason) => reason.text.concat(),
        Ok(all) if all.is_empty() => vec![phrase!("ladder-nobody-free")],
        Ok(_) if buttons.is_empty() => vec![phrase!("ladder-turn-page")],
        Ok(_) => vec![phrase!("ladder-pick")],
    };
    let mut title = vec![phrase!("ladder-title")];
    title.extend(own.map(|own| phrase!("ladder-your-place", place = own + 1, count = last + 1)));
    let text = [title].into_iter().chain(shown().map(line)).chain([advice]).collect();
    let leave = || LeaveLadder {}.shown(phrase!("button-leave"), Style::Secondary);
    Message { text, ..Message::default() }
        .row(buttons)
        .row(pager(page, page < last / PAGE, |page| LadderPage { page: page as u16 }))
        .row([if own.is_some() { leave() } else { join_button() }])
}

fn join_button() -> Control {
    JoinLadder {}.shown(phrase!("ladder-button-join"), Style::Success)
}

fn challenge_button((index, player): (usize, &Climber)) -> Control {
    let name = Arg::Name(player.name.clone().unwrap_or_default());
    let label = phrase!("ladder-button-challenge", place = index + 1, name = name);
    ChallengeOnLadder { defender: player.user }.shown(label, Style::Primary)
}

pub fn refusal(barred: Refusal) -> Phrase {
    match barred {
        Refusal::NotOnLadder => phrase!("ladder-not-on"),
        Refusal::AtTheTop => phrase!("ladder-at-the-top"),
        Refusal::Away => phrase!("ladder-you-are-away"),
        Refusal::TooManyChallenges => phrase!("ladder-too-many", most = MOST_GAMES),
        Refusal::Oneself => phrase!("challenge-self"),
        Refusal::DefenderNotOnLadder(player) => phrase!("ladder-they-are-not-on", player = player),
        Refusal::Below(player) => phrase!("ladder-below", player = player),
        Refusal::OutOfReach { defender, highest } => {
            phrase!("ladder-out-of-reach", player = defender, place = highest + 1)
        }
        Refusal::AlreadyPlaying(player, game) => {
            phrase!("ladder-already-playing", player = player, game = game)
        }
        Refusal::TooSoon { defender, until } => {
            phrase!("ladder-too-soon", player = defender, when = until)
        }
        Refusal::DefenderAway { defender, until } => {
            phrase!("away", player = defender, until = Arg::Date(until))
        }
        Refusal::DefenderBusy(player) => phrase!("ladder-busy", player = player, most = MOST_GAMES),
    }
}
