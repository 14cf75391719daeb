//! `/tournament create`, and the buttons for the usual tournaments.

use std::time::Duration;

use daliz_rules::{Rules, Setup};

use super::{
    choose::{change, check_organiser, current, load},
    options::{
        Every, Name, Rounds, intervals, is_allowed_start, organisers_zone, starts_meant, waits,
    },
    show::show,
};
use crate::{
    club::tournament::{Format, Tournament, TournamentSettings},
    commands::{
        games::choose::times,
        routing::{Handled, Handler, MayWrite, Routes, Writing, command},
    },
    game::TimeControl,
    ids::{RoleId, ServerId, TournamentId},
    local_time::Zone,
    protocol::{
        Button, Message, Permission, Pressed, Reach, Reply, Role, Style, button,
        buttons::CreateUsual, option_types::Size,
    },
    service::settings,
    text::{Arg, Medium, Voice, phrase},
    time::{DAY, Timestamp},
    views::{
        game::refusal,
        permissions,
        tournament::{buttons, standings, start, title},
    },
};

const USUAL_TIME: TimeControl = TimeControl::Bank { size: DAY.saturating_mul(3), increment: DAY };
const USUAL_WAIT: Duration = DAY.saturating_mul(7);
const USUAL_SEASON: Duration = DAY.saturating_mul(30);
/// How many tournaments a server can have under way. A series counts once.
const MOST_AT_ONCE: usize = 10;

command! {
    struct Create("tournament create", phrase!("command-tournament-create")) {
        name: Name = phrase!("option-tournament-name"),
        format: Format = phrase!("option-format"),
        starts: Option<String> = phrase!("option-starts") => waits,
        every: Option<Every> = phrase!("option-every") => intervals,
        time: Option<TimeControl> = phrase!("option-time") => times,
        rules: Option<Rules> = phrase!("option-rules"),
        size: Option<Size> = phrase!("option-size"),
        rounds: Option<Rounds> = phrase!("option-rounds"),
        role: Option<Role> = phrase!("option-role"),
    }
}

button! {

    /// Chooses between the readings of an ambiguous date. `at` is in milliseconds.
    struct SetStart("cupstart") { id: TournamentId, at: i64 }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Create, _>().reach(Reach::Servers);
    routes.button::<CreateUsual, _>();
    routes.button::<SetStart, _>();
}

impl Handler<Writing> for CreateUsual {
    async fn handle(self, cx: &mut Writing) -> Handled {
        check_organiser(cx)?;
        // A second tap shows the tournament that the first has made.
        if let Some(tournament) = current(cx).await?.first() {
            return show(cx, tournament, 0).await;
        }
        let voice = Voice { medium: Medium::Terminal, language: cx.languages.public };
        let name = voice.say(&phrase!("tournament-usual-name", format = <&str>::from(self.format)));
        let (name, format, start) = (Name(name), self.format, cx.now + USUAL_WAIT);
        let (starts, every, time, rules, size, rounds, role) = Default::default();
        Create { name, format, starts, every, time, rules, size, rounds, role }
            .create(cx, &[start], None)
            .await
    }
}

impl Handler<MayWrite> for Create {
    async fn handle(mut self, cx: &mut MayWrite) -> Handled {
        let server = cx.server()?;
        check_organiser(cx)?;
        if self.rounds.is_some() && self.format != Format::Swiss {
            return Err(phrase!("tournament-rounds-swiss").into());
        }
        if self.time == Some(TimeControl::Untimed) {
            return Err(phrase!("tournament-needs-clock").into());
        }
        let role = match self.role.take() {
            Some(role) => Some(prize(cx, server, role).await?),
            None => None,
        };
        let cx = cx.begin().await?;
        let starts = match &self.starts {
            Some(text) => starts_meant(cx, text).await?,
            None => Vec::from_iter((self.format == Format::League).then(|| cx.now + USUAL_WAIT)),
        };
        self.create(cx, &starts, role).await
    }
}

impl Create {
    /// With several `starts`, the organiser is asked which they meant. Until they answer, the
    /// tournament has the last, so that it never starts too soon.
    async fn create(self, cx: &mut Writing, starts: &[Timestamp], role: Option<RoleId>) -> Handled {
        let server = cx.server()?;
        if current(cx).await?.iter().filter(|it| !it.waits_for_earlier_season()).count()
            >= MOST_AT_ONCE
        {
            return Err(phrase!("tournament-too-many", most = MOST_AT_ONCE).into());
        }
        let defaults = settings::defaults(cx.db(), Some(server)).await?;
        let (rules, size) = (self.rules.unwrap_or(defaults.rules), self.size.map_or(9, |it| it.0));
        let here = cx.place.channel;
        let channel = defaults.channel.unwrap_or(here);
        let in_thread = channel == here && cx.request.in_thread;
        // Discord says what the bot may do only for the channel of the command.
        let mut lacking =
            if channel == here { cx.request.lacking_for_games(!in_thread) } else { Vec::new() };
        let bars_threads =
            |it| matches!(it, &Permission::CreateThreads | &Permission::SendInThreads);
        let settings = TournamentSettings {
            server,
            channel,
            name: self.name.0,
            organiser: Some(cx.caller),
            format: self.format,
            setup: Setup::new(rules, size, 2).map_err(refusal::setup)?,
            time: self.time.unwrap_or(USUAL_TIME),
            rounds: self.rounds.map(|Rounds(rounds)| rounds),
            threads: !in_thread && !lacking.iter().any(bars_threads),
            starts_at: starts.last().copied(),
            role,
        };
        if role.is_some() && cx.request.bot_lacks.contains(&Permission::ManageRoles) {
            lacking.push(Permission::ManageRoles);
        }
        let every =
            self.every.map(|it| it.0).or((self.format == Format::League).then_some(USUAL_SEASON));
        let is_pressed = cx.request.pressed_privately();
        let reply_in = (starts.len() <= 1 && !is_pressed).then_some(here);
        let (tournament, notice) = cx.tx().create_tournament(settings, every, reply_in).await?;
        let warning = permissions::warning(&lacking);
        if let Some(notice) = notice {
            let message = standings::public(&tournament, cx.now).lines(warning);
            return Ok(Reply::Announce { message, notice, pressed: Pressed::Stays });
        }
        let mut message = Message::from(phrase!(
            "tournament-held-in",
            name = title(&tournament),
            channel = channel
        ))
        .lines(warning);
        message = match starts {
            [_, _, ..] => ask_for_start(message, &tournament, starts, organisers_zone(cx).await?),
            _ => message.lines(start(&tournament)).row([buttons::standings(
                &tournament,
                0,
                phrase!("button-tournament"),
            )]),
        };
        Ok(cx.privately(message))
    }
}

/// A button cannot show a Discord timestamp, so its label names the day in the organiser's zone.
fn ask_for_start(
    message: Message,
    tournament: &Tournament,
    starts: &[Timestamp],
    zone: Zone,
) -> Message {
    let choice = |&at: &Timestamp| {
        let date = zone.date(at);
        let month = Arg::Count(date.month().into());
        let label = phrase!("day-of-month", day = Arg::Count(date.day().into()), month = month);
        SetStart { id: tournament.id, at: at.0 }.shown(label, Style::Primary)
    };
    message.line(phrase!("tournament-which-date")).row(starts.iter().map(choice))
}

impl Handler<Writing> for SetStart {
    async fn handle(self, cx: &mut Writing) -> Handled {
        check_organiser(cx)?;
        let (loaded, at) = (load(cx, self.id).await?, Timestamp(self.at.max(0)));
        if !is_allowed_start(at, cx.now) {
            return Err(phrase!("tournament-date-passed").into());
        }
        let tournament = change(cx, &loaded, |it| it.set_start(at)).await?;
        show(cx, &tournament, 0).await
    }
}

/// The bot must not become a way to give a role that the caller could not give.
async fn prize(cx: &MayWrite, server: ServerId, role: Role) -> Handled<RoleId> {
    // The role with the server's own id is @everyone.
    if !role.is_plain || role.id.0 == server.0 {
        return Err(phrase!("tournament-role-not-plain").into());
    }
    let powers = &cx.request.powers;
    let outranks = match powers.manages_roles {
        true => cx.discord().outranks(server, cx.caller, &powers.roles, role.id).await,
        false => Some(false),
    };
    match outranks {
        Some(true) => Ok(role.id),
        // A role without permissions holds nothing that an administrator cannot grant anyway.
        None if powers.is_administrator => Ok(role.id),
        None => Err(phrase!("tournament-role-unchecked").into()),
        Some(false) => Err(phrase!("tournament-role-not-yours", role = role.id).into()),
    }
}
