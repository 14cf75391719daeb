//! The commands as Discord's registry wants them.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::{
    all::{
        ApplicationId, ChannelType, CommandOptionType, CommandType, CreateCommand,
        CreateCommandOption, InstallationContext, InteractionContext, Permissions,
    },
    http::Route,
};

use super::install::{
    allows_user_installs, invite_link, mend_default_link, read_application, user_install_link,
};
use crate::{
    commands::Routes,
    discord::rest::{client::Rest, failure::Failure, outgoing::voice},
    protocol::{CommandSpec, Kind, Parameter, Reach},
    text::{Language, Phrase},
};

/// Discord's type for the command that launches an Activity.
pub const ENTRY_POINT: u8 = 4;

/// The links that the operator hands out.
pub struct Links {
    pub server: String,
    /// There is one only if the commands are registered for user installs.
    pub user: Option<String>,
}

/// Whether the commands that work anywhere are offered to users who install the application.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Installs {
    Servers,
    ServersAndUsers,
}

/// Registers the commands. Nothing that goes wrong here is a reason to leave running games alone,
/// so it is only logged.
pub async fn register(rest: &Rest, id: ApplicationId, routes: &Routes) -> Links {
    let application = read_application(rest).await.inspect_err(|failure| {
        tracing::warn!(
            "cannot read the application, so user installs and its default link stay as they are: {failure}"
        );
    });
    let allowed =
        application.as_ref().ok().map(|it| Installs::with_users(allows_user_installs(it)));
    let existing = existing_commands(rest, id).await;
    let before = existing.as_deref().map(Installs::of);
    let replaced = match allowed.or(before) {
        Some(installs) => {
            replace_commands(rest, id, routes, &existing.unwrap_or_default(), installs).await
        }
        // A guess could take the commands away from everyone who has installed them.
        None => Err(Failure::Unsure("it is not known whether users can install them".to_owned())),
    };
    if let Err(failure) = &replaced {
        tracing::error!(
            "cannot register the commands, so those registered before stay until the next start: {failure}"
        );
    }
    if let Ok(application) = &application
        && let Err(failure) = mend_default_link(rest, application).await
    {
        tracing::warn!("cannot mend the application's default install link: {failure}");
    }
    let has_users = replaced.ok().or(before) == Some(Installs::ServersAndUsers)
        && allowed != Some(Installs::Servers);
    Links { server: invite_link(id), user: has_users.then(|| user_install_link(id)) }
}

impl Installs {
    pub fn with_users(with_users: bool) -> Self {
        if with_users { Self::ServersAndUsers } else { Self::Servers }
    }

    pub fn of(registered: &[Value]) -> Self {
        let ours = registered.iter().filter(|command| command["type"] != ENTRY_POINT);
        let mut types = ours.filter_map(|command| command["integration_types"].as_array());
        Self::with_users(types.any(|types| types.contains(&json!(InstallationContext::User))))
    }
}

async fn existing_commands(rest: &Rest, application_id: ApplicationId) -> Option<Vec<Value>> {
    let existing =
        rest.persist(Method::GET, Route::Commands { application_id }, None).await.ok()?;
    // These ids stay good if the new list is refused.
    rest.set_commands(&existing.body);
    existing.body.as_array().cloned()
}

/// Returns the installs that Discord accepted.
async fn replace_commands(
    rest: &Rest,
    application_id: ApplicationId,
    routes: &Routes,
    existing: &[Value],
    mut installs: Installs,
) -> Result<Installs, Failure> {
    let put = |installs| {
        let mut wanted = commands(routes, installs);
        // Discord refuses a list that leaves out an Entry Point command, which it makes by itself.
        wanted.extend(existing.iter().filter(|command| command["type"] == ENTRY_POINT).cloned());
        let route = Route::Commands { application_id };
        rest.persist(Method::PUT, route, Some(Value::from(wanted).into()))
    };
    let registered = match put(installs).await {
        Err(failure @ Failure::Refused { status: 400, .. }) if installs != Installs::Servers => {
            tracing::warn!("cannot register for user installs, so trying without them: {failure}");
            installs = Installs::Servers;
            put(installs).await?
        }
        settled => settled?,
    };
    rest.set_commands(&registered.body);
    Ok(installs)
}

/// Descriptions are in English alone, since Discord has no Persian locale.
fn describe(about: &Phrase) -> String {
    voice(Language::default()).say(about)
}

pub fn commands(routes: &Routes, installs: Installs) -> Vec<Value> {
    // A command in a member's Apps menu may have neither a description nor options.
    let in_menu = |spec: &CommandSpec| {
        let command = json!(command(spec.name, spec.reach, installs).kind(CommandType::User));
        let mut command = without_blanks(command);
        if let Some(fields) = command.as_object_mut() {
            fields.remove("options");
        }
        command
    };
    let mut commands = slash_commands(&routes.specs().collect::<Vec<_>>(), installs);
    commands.extend(routes.member_specs().map(in_menu));
    commands
}

fn slash_commands(specs: &[&CommandSpec], installs: Installs) -> Vec<Value> {
    let family = |family: &[&CommandSpec]| {
        let options = family.iter().flat_map(|spec| {
            let options = spec.parameters.iter().map(option);
            match spec.name.split_once(' ') {
                None => options.collect(),
                Some((_, name)) => {
                    let sub = CreateCommandOption::new(
                        CommandOptionType::SubCommand,
                        name,
                        describe(&spec.about),
                    );
                    vec![sub.set_sub_options(options)]
                }
            }
        });
        command(family[0].parent(), family[0].reach, installs)
            .kind(CommandType::ChatInput)
            .description(describe(&family[0].about))
            .set_options(options.collect())
    };
    specs
        .chunk_by(|a, b| a.parent() == b.parent())
        .map(|specs| without_blanks(json!(family(specs))))
        .collect()
}

/// serenity's builders write every field, and Discord's docs forbid some, such as `choices` beside
/// `autocomplete`, without saying whether an empty one counts.
fn without_blanks(value: Value) -> Value {
    let is_blank =
        |name: &str, value: &Value| value.is_null() || (*value == json!([]) && name != "options");
    match value {
        Value::Array(items) => items.into_iter().map(without_blanks).collect(),
        Value::Object(fields) => (fields.into_iter())
            .filter(|(name, value)| !is_blank(name, value))
            .map(|(name, value)| (name, without_blanks(value)))
            .collect(),
        other => other,
    }
}

fn command(name: &str, reach: Reach, installs: Installs) -> CreateCommand {
    let command = CreateCommand::new(name).integration_types(vec![InstallationContext::Guild]);
    match reach {
        Reach::Anywhere if installs == Installs::ServersAndUsers => command
            .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
            .contexts(vec![
                InteractionContext::Guild,
                InteractionContext::BotDm,
                InteractionContext::PrivateChannel,
            ]),
        Reach::Anywhere => {
            command.contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
        }
        Reach::Servers => command.contexts(vec![InteractionContext::Guild]),
        Reach::Managers => command
            .contexts(vec![InteractionContext::Guild])
            .default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let new = |kind| {
        CreateCommandOption::new(kind, parameter.name, describe(&parameter.about))
            .required(parameter.required)
    };
    match &parameter.kind {
        Kind::Text => new(CommandOptionType::String).set_autocomplete(parameter.autocomplete),
        Kind::Words(words) => words.iter().fold(new(CommandOptionType::String), |option, &word| {
            option.add_string_choice(word, word)
        }),
        Kind::Numbers(numbers) => {
            numbers.iter().fold(new(CommandOptionType::Integer), |option, &number| {
                option.add_int_choice(number.to_string(), number.into())
            })
        }
        &Kind::Range(least, most) => {
            new(CommandOptionType::Integer).min_int_value(least.into()).max_int_value(most.into())
        }
        Kind::Integer => new(CommandOptionType::Integer),
        Kind::Flag => new(CommandOptionType::Boolean),
        Kind::Channel => new(CommandOptionType::Channel).channel_types(vec![ChannelType::Text]),
        Kind::Role => new(CommandOptionType::Role),
        Kind::Upload => new(CommandOptionType::Attachment),
        Kind::User => new(CommandOptionType::User),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::phrase;

    #[test]
    fn names_of_two_words_become_subcommands() {
        let spec = |name| CommandSpec {
            name,
            about: phrase!("command-help"),
            parameters: Vec::new(),
            reach: Reach::Anywhere,
        };
        let registered = slash_commands(
            &[&spec("club join"), &spec("club leave"), &spec("help")],
            Installs::Servers,
        );
        assert_eq!([&registered[0]["name"], &registered[1]["name"]], ["club", "help"]);
        let leave = &registered[0]["options"][1];
        assert_eq!([&leave["name"], &leave["type"]], [&json!("leave"), &json!(1)]);
    }
}
