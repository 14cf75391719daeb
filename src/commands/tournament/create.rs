//! `/tournament create`.

use std::{ops::RangeInclusive, time::Duration};

use daliz_rules::{Rules, Setup};

use super::choose::{check_organiser, current};
use crate::{
    club::tournament::{Format, TournamentSettings},
    commands::{
        games::choose::times,
        routing::{Context, Focus, Handled, Handler, MayWrite, Routes, command},
    },
    game::TimeControl,
    ids::{RoleId, ServerId},
    protocol::{
        BadValue, Choices, Kind, Message, OptionType, Permission, Pressed, Reach, Reply, Role,
        Value, option_types::Size,
    },
    service::settings,
    text::{Arg, phrase, typed},
    time::DAY,
    views::{
        self,
        game::refusal,
        permissions,
        tournament::{standings, title},
    },
};

const USUAL_TIME: TimeControl = TimeControl::Bank { size: DAY.saturating_mul(3), increment: DAY };
const LONGEST_NAME: usize = 60;
const MOST_AT_ONCE: usize = 10;
const MOST_ROUNDS: u8 = 20;
const WAIT: RangeInclusive<Duration> = Duration::from_secs(60)..=DAY.saturating_mul(90);

command! {
    struct Create("tournament create", phrase!("command-tournament-create")) {
        name: Name = phrase!("option-tournament-name"),
        format: Format = phrase!("option-format"),
        rules: Option<Rules> = phrase!("option-rules"),
        size: Option<Size> = phrase!("option-size"),
        time: Option<TimeControl> = phrase!("option-time") => times,
        rounds: Option<Rounds> = phrase!("option-rounds"),
        starts: Option<Wait> = phrase!("option-starts") => waits,
        role: Option<Role> = phrase!("option-role"),
    }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Create, _>().reach(Reach::Servers);
}

struct Name(String);

impl OptionType for Name {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        // Persian needs the non-joiner and emoji the joiner, but a direction mark would reorder
        // the text around the name.
        let is_kept = |&c: &char| !typed::is_invisible(c) || matches!(c, '\u{200c}' | '\u{200d}');
        let spaced = |c: char| if c.is_control() { ' ' } else { c };
        let text: String = value.text()?.chars().filter(is_kept).map(spaced).collect();
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if typed::is_blank(&name) || name.encode_utf16().count() > LONGEST_NAME {
            return Err(phrase!("tournament-bad-name", most = LONGEST_NAME).into());
        }
        Ok(Self(name))
    }
}

struct Rounds(u8);

impl OptionType for Rounds {
    fn kind() -> Kind {
        Kind::Range(1, MOST_ROUNDS)
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        let rounds = value.number()?;
        (1..=MOST_ROUNDS).contains(&rounds).then_some(Self(rounds)).ok_or(BadValue::Unknown)
    }
}

struct Wait(Duration);

impl OptionType for Wait {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        let text = value.text()?;
        let is_span = typed::span(text).is_some();
        let moment =
            typed::moments(text, crate::local_time::Zone::UTC, crate::time::Timestamp(0)).ok();
        let wait = moment
            .map(|it| it[0].since(crate::time::Timestamp(0)))
            .filter(|wait| is_span && WAIT.contains(wait));
        Ok(Self(wait.ok_or(phrase!("tournament-bad-start", typed = Arg::typed(text)))?))
    }
}

async fn waits(_: &mut Context, focus: &Focus) -> Handled<Choices> {
    let usual = ["3d", "1d", "7d", "1h"].into_iter().filter(|wait| wait.starts_with(&focus.typed));
    let completed = ["", "d", "h", "m"].map(|unit| format!("{}{unit}", focus.typed));
    let waits = usual.map(str::to_owned).chain(completed).filter_map(|text| typed::span(&text));
    let choice = |wait| {
        let value = views::times::notation(TimeControl::PerMove(wait));
        let meaning = views::times::span(wait, usize::MAX);
        (phrase!("suggest-time", name = value.clone(), meaning = meaning), value)
    };
    Ok(waits.filter(|wait| WAIT.contains(wait)).map(choice).collect())
}

impl Handler<MayWrite> for Create {
    async fn handle(self, cx: &mut MayWrite) -> Handled {
        let server = cx.server()?;
        check_organiser(cx)?;
        if self.rounds.is_some() && self.format != Format::Swiss {
            return Err(phrase!("tournament-rounds-swiss").into());
        }
        if self.time == Some(TimeControl::Untimed) {
            return Err(phrase!("tournament-needs-clock").into());
        }
        let role = match self.role {
            Some(role) => Some(prize(cx, server, role).await?),
            None => None,
        };
        let cx = cx.begin().await?;
        if current(cx).await?.len() >= MOST_AT_ONCE {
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
            starts_at: self.starts.map(|Wait(wait)| cx.now + wait),
            role,
        };
        if role.is_some() && cx.request.bot_lacks.contains(&Permission::ManageRoles) {
            lacking.push(Permission::ManageRoles);
        }
        let (tournament, notice) = cx.tx().create_tournament(settings, here).await?;
        let warning = permissions::warning(&lacking);
        Ok(match notice {
            Some(notice) => Reply::Announce {
                message: standings::public(&tournament).lines(warning),
                notice,
                pressed: Pressed::Stays,
            },
            None => Reply::Private(
                Message::from(phrase!(
                    "tournament-held-in",
                    name = title(&tournament),
                    channel = channel
                ))
                .lines(warning),
            ),
        })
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
