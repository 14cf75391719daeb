//! Which tournament a command means, and who may run it.

use std::slice;

use crate::{
    club::tournament::{Barred, Heading, Tournament},
    commands::routing::{Context, Focus, Handled},
    ids::TournamentId,
    protocol::{BadValue, Choices, Kind, OptionType, Value},
    text::{
        Arg, Phrase, phrase,
        typed::{normalize, without_description},
    },
    views::tournament::{barred, label, title},
};

/// A name is looked for among so many of a server's tournaments. A number finds any.
const LISTED: u32 = 25;

/// A tournament's number or name, as typed.
pub struct Named(String);

impl OptionType for Named {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        Ok(Self(value.text()?.to_owned()))
    }
}

pub async fn listed(cx: &mut Context) -> Handled<Vec<Heading>> {
    let server = cx.server()?;
    Ok(cx.db().tournaments_in(server, LISTED).await?)
}

/// The server's tournaments that are not over, newest first.
pub async fn current(cx: &mut Context) -> Handled<Vec<Tournament>> {
    let ids = listed(cx).await?.iter().filter(|it| !it.is_over()).map(|it| it.id).collect();
    Ok(cx.db().tournaments(ids).await?)
}

/// The first in the list that fits and is not damaged.
pub async fn first_listed(
    cx: &mut Context,
    fits: impl Fn(&Heading) -> bool,
) -> Handled<Option<Tournament>> {
    for heading in listed(cx).await? {
        if fits(&heading)
            && let Some(tournament) = cx.db().readable_tournament(heading.id).await?
        {
            return Ok(Some(tournament));
        }
    }
    Ok(None)
}

pub async fn suggest(cx: &mut Context, focus: &Focus) -> Handled<Choices> {
    let fits = |it: &&Heading| focus.fits(it.id, slice::from_ref(&it.name));
    Ok(listed(cx).await?.iter().filter(fits).map(|it| (label(it), it.id.to_string())).collect())
}

/// A server sees only its own.
pub async fn load(cx: &mut Context, id: TournamentId) -> Handled<Tournament> {
    let server = cx.server()?;
    let found = cx.db().readable_tournament(id).await?.filter(|it| it.charter.server == server);
    match found {
        Some(tournament) => Ok(tournament),
        None => Err(not_found(cx, id.to_string(), |it| it.id == id).await?.into()),
    }
}

/// One that is listed and yet was not found is damaged.
async fn not_found(
    cx: &mut Context,
    typed: String,
    fits: impl Fn(&Heading) -> bool,
) -> Handled<Phrase> {
    let typed = Arg::Typed(typed);
    Ok(if listed(cx).await?.iter().any(fits) {
        phrase!("tournament-damaged", typed = typed)
    } else {
        phrase!("tournament-unknown", typed = typed)
    })
}

pub async fn named(cx: &mut Context, Named(typed): Named) -> Handled<Tournament> {
    let number = without_description(&typed).trim_start_matches('#').parse().ok();
    // Completions send numbers, so a number comes before a name that is one.
    if let Some(id) = number
        && let Ok(tournament) = load(cx, id).await
    {
        return Ok(tournament);
    }
    let name = normalize(&typed);
    let fits = |it: &Heading| Some(it.id) == number || normalize(&it.name) == name;
    match first_listed(cx, fits).await? {
        Some(tournament) => Ok(tournament),
        None => Err(not_found(cx, typed, fits).await?.into()),
    }
}

/// With no name, it is the only one that is not over, or else the only such one that `fits`.
pub async fn meant(
    cx: &mut Context,
    name: Option<Named>,
    fits: impl Fn(&Tournament) -> bool,
) -> Handled<Tournament> {
    if let Some(name) = name {
        return named(cx, name).await;
    }
    let mut current = current(cx).await?;
    if current.iter().any(&fits) {
        current.retain(&fits);
    }
    match current.len() {
        0 => Err(phrase!("tournament-none").into()),
        1 => Ok(current.remove(0)),
        _ => Err(phrase!("tournament-which", names = Arg::list(current.iter().map(title))).into()),
    }
}

pub fn may_organise(cx: &Context) -> bool {
    cx.request.by_manager || cx.request.powers.manages_events
}

pub fn check_organiser(cx: &Context) -> Handled<()> {
    if may_organise(cx) { Ok(()) } else { Err(phrase!("tournament-organisers-only").into()) }
}

/// Changes a tournament that was loaded in the request's transaction, or refuses with the reason.
pub async fn change(
    cx: &mut Context,
    loaded: &Tournament,
    change: impl FnOnce(&mut Tournament) -> Result<(), Barred>,
) -> Handled<Tournament> {
    let changed = cx.tx().await?.change_tournament(loaded, change).await?;
    Ok(changed.map_err(|why| barred(loaded, why))?)
}
