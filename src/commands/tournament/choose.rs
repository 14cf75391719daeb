//! Which tournament a command means, and who may run it.

use std::slice;

use crate::{
    club::tournament::{Refusal, Tournament, TournamentSummary},
    commands::routing::{Context, Focus, Handled, Writing, routes::MOST_CHOICES},
    ids::{Host, TournamentId},
    protocol::{Choices, CustomId, Message, Style},
    text::{
        Arg, phrase,
        typed::{normalize, without_description},
    },
    views::tournament::{label, refusal},
};

/// All of the server's tournaments: those that are not over first, and then the newest.
pub async fn listed(cx: &mut Context) -> Handled<Vec<TournamentSummary>> {
    let server = cx.server()?;
    Ok(cx.db().tournaments_in(server, u32::MAX).await?)
}

/// The server's tournaments that are not over, newest first.
pub async fn current(cx: &mut Context) -> Handled<Vec<Tournament>> {
    let ids = listed(cx).await?.iter().filter(|it| !it.is_over()).map(|it| it.id).collect();
    Ok(cx.db().tournaments(ids).await?)
}

/// The newest tournament that is over and not damaged.
pub async fn last_ended(cx: &mut Context) -> Handled<Option<Tournament>> {
    for summary in listed(cx).await? {
        if summary.is_over()
            && let Some(tournament) = cx.db().readable_tournament(summary.id).await?
        {
            return Ok(Some(tournament));
        }
    }
    Ok(None)
}

pub async fn suggest(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let fits = |it: &&TournamentSummary| focus.fits(it.id, slice::from_ref(&it.name));
    Ok(listed(cx).await?.iter().filter(fits).map(|it| (label(it), it.id.to_string())).collect())
}

/// Loads a tournament of the caller's server.
pub async fn load(cx: &mut Context, id: TournamentId) -> Handled<Tournament> {
    let server = cx.server()?;
    let found = cx.db().readable_tournament(id).await?.filter(|it| it.settings.server == server);
    if let Some(tournament) = found {
        return Ok(tournament);
    }
    let typed = Arg::Typed(id.to_string());
    // A tournament that is listed but cannot be loaded is damaged.
    Err(if listed(cx).await?.iter().any(|it| it.id == id) {
        phrase!("tournament-damaged", typed = typed)
    } else {
        phrase!("tournament-unknown", typed = typed)
    }
    .into())
}

/// Like [`load`], but a tournament also answers its entrants in their DMs, where it may have told
/// them of a round.
pub async fn load_to_read(cx: &mut Context, id: TournamentId) -> Handled<Tournament> {
    if cx.place.host == Host::Bot
        && let Some(tournament) = cx.db().readable_tournament(id).await?
        && tournament.entrant(cx.caller).is_some()
    {
        return Ok(tournament);
    }
    load(cx, id).await
}

/// Finds a tournament by its number or name, as typed.
///
/// An exact name wins, unless it is a plain number that another tournament has. Of several with
/// one name, those that are not over are meant, and of a series the season that is being played.
/// `button` carries the command out on one of them.
pub async fn named(
    cx: &mut Context,
    typed: String,
    button: impl Fn(TournamentId) -> CustomId,
) -> Handled<Tournament> {
    let number = |text: &str| text.trim_start_matches('#').parse::<TournamentId>().ok();
    let (name, mut found) = (normalize(&typed), listed(cx).await?);
    let plain_number = number(&name);
    found.retain(|it| normalize(&it.name) == name || Some(it.id) == plain_number);
    if plain_number.is_none() && found.iter().any(|it| !it.is_over()) {
        found.retain(|it| !it.is_over());
        let running: Vec<_> =
            found.iter().filter(|it| it.status == "running").filter_map(|it| it.season).collect();
        let is_behind = |(series, season)| running.iter().any(|it| it.0 == series && it.1 < season);
        found.retain(|it| !it.season.is_some_and(is_behind));
    }
    match (&found[..], number(&without_description(&typed))) {
        ([], Some(id)) | (&[TournamentSummary { id, .. }], _) => load(cx, id).await,
        ([], None) => Err(phrase!("tournament-unknown", typed = Arg::Typed(typed)).into()),
        (several, _) => Err(which(several, button).into()),
    }
}

/// The tournament that a command means. With no name given, that is the only unfinished one, or
/// else the only unfinished one that `fits`.
pub async fn meant(
    cx: &mut Context,
    name: Option<String>,
    fits: impl Fn(&Tournament) -> bool,
    button: impl Fn(TournamentId) -> CustomId,
) -> Handled<Tournament> {
    if let Some(name) = name {
        let tournament = named(cx, name, button).await?;
        if fits(&tournament) || tournament.is_over() {
            return Ok(tournament);
        }
        return Ok(cx.db().coming_season(&tournament).await?.filter(fits).unwrap_or(tournament));
    }
    let mut current = current(cx).await?;
    if current.iter().any(&fits) {
        current.retain(&fits);
    }
    let series = |it: &Tournament| it.series.map(|series| series.id);
    let running: Vec<_> = current.iter().filter(|it| it.schedule().is_some()).map(series).collect();
    current.retain(|it| !it.waits_for_earlier_season() || !running.contains(&series(it)));
    match current.len() {
        0 => Err(phrase!("tournament-none").into()),
        1 => Ok(current.remove(0)),
        _ => {
            let mut several = listed(cx).await?;
            several.retain(|summary| current.iter().any(|it| it.id == summary.id));
            Err(which(&several, button).into())
        }
    }
}

fn which(several: &[TournamentSummary], button: impl Fn(TournamentId) -> CustomId) -> Message {
    let entry = |it: &TournamentSummary| button(it.id).shown(label(it), Style::Secondary);
    Message::from(phrase!("tournament-which")).row(several.iter().take(MOST_CHOICES).map(entry))
}

pub fn may_organise(cx: &Context) -> bool {
    cx.request.by_manager || cx.request.powers.manages_events
}

pub fn check_organiser(cx: &Context) -> Handled<()> {
    if may_organise(cx) { Ok(()) } else { Err(phrase!("tournament-organisers-only").into()) }
}

/// Changes a tournament that was loaded in the request's transaction, or refuses with the reason.
pub async fn change(
    cx: &mut Writing,
    loaded: &Tournament,
    change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
) -> Handled<Tournament> {
    let changed = cx.tx().change_tournament(loaded, change).await?;
    Ok(changed.map_err(|why| refusal(loaded, why))?)
}
