//! The table of commands and buttons.

use std::collections::HashSet;

use futures_util::future::BoxFuture;

use super::{
    context::{Context, Handled, MayWrite},
    handler::{Access, Command, Focus, Handler, Submitted, Suggester},
};
use crate::{
    protocol::{Action, Button, CommandSpec, CustomId, Invocation, Options, Reach, Reply},
    text::{phrase, typed::normalize},
};

/// Discord takes no more completions than this.
pub const MOST_CHOICES: usize = 25;

#[derive(Default)]
pub struct Routes {
    commands: Vec<CommandRoute>,
    /// The commands in a member's Apps menu.
    member_commands: Vec<CommandRoute>,
    buttons: Vec<ButtonRoute>,
    forms: Vec<FormRoute>,
}

pub struct CommandRoute {
    spec: CommandSpec,
    /// Each parameter's autocomplete, in the order of the spec's parameters.
    suggesters: Vec<Option<Suggester>>,
    one_at_a_time: bool,
    run: for<'a> fn(&'a mut MayWrite, &'a Options) -> BoxFuture<'a, Handled>,
}

struct ButtonRoute {
    matches: fn(&CustomId) -> bool,
    run: for<'a> fn(&'a mut MayWrite, &'a CustomId) -> BoxFuture<'a, Handled>,
}

struct FormRoute {
    matches: fn(&CustomId) -> bool,
    run: for<'a> fn(&'a mut MayWrite, &'a CustomId, &'a str) -> BoxFuture<'a, Handled>,
}

impl CommandRoute {
    fn new<C: Command + Handler<A> + Send, A: Access>() -> Self {
        let (parameters, suggesters) = C::parameters().into_iter().unzip();
        Self {
            spec: CommandSpec {
                name: C::NAME,
                about: C::about(),
                parameters,
                reach: Reach::Anywhere,
            },
            suggesters,
            one_at_a_time: false,
            run: |cx, options| {
                Box::pin(async move { C::read(options)?.handle(A::grant(cx).await?).await })
            },
        }
    }

    pub fn reach(&mut self, reach: Reach) {
        self.spec.reach = reach;
    }

    /// A copy of this command is refused while the first is unanswered. Otherwise a double send
    /// could move twice when the opponent's answer is immediate.
    pub fn one_at_a_time(&mut self) {
        self.one_at_a_time = true;
    }
}

impl Routes {
    pub fn command<C: Command + Handler<A> + Send, A: Access>(&mut self) -> &mut CommandRoute {
        let index = self.commands.len();
        self.commands.push(CommandRoute::new::<C, A>());
        &mut self.commands[index]
    }

    /// Adds a command to a member's Apps menu. Its one option must be `member`.
    pub fn member_command<C: Command + Handler<A> + Send, A: Access>(&mut self) {
        self.member_commands.push(CommandRoute::new::<C, A>());
    }

    /// A form's id is declared like a button's.
    pub fn form<F: Button + Send, A: Access>(&mut self)
    where
        Submitted<F>: Handler<A>,
    {
        self.forms.push(FormRoute {
            matches: |id| F::read(id).is_some(),
            run: |cx, id, text| {
                Box::pin(async move {
                    let form = F::read(id).ok_or(phrase!("unknown-button"))?;
                    Submitted { form, text: text.to_owned() }.handle(A::grant(cx).await?).await
                })
            },
        });
    }

    pub fn button<B: Button + Handler<A> + Send, A: Access>(&mut self) {
        self.buttons.push(ButtonRoute {
            matches: |id| B::read(id).is_some(),
            run: |cx, id| {
                Box::pin(async move {
                    B::read(id).ok_or(phrase!("unknown-button"))?.handle(A::grant(cx).await?).await
                })
            },
        });
    }

    pub fn specs(&self) -> impl Iterator<Item = &CommandSpec> {
        self.commands.iter().map(|route| &route.spec)
    }

    pub fn member_specs(&self) -> impl Iterator<Item = &CommandSpec> {
        self.member_commands.iter().map(|route| &route.spec)
    }

    pub(super) fn is_one_at_a_time(&self, command: &Invocation) -> bool {
        self.find(command).is_ok_and(|route| route.one_at_a_time)
    }

    pub fn knows(&self, id: &CustomId) -> bool {
        self.buttons.iter().any(|route| (route.matches)(id))
    }

    fn find(&self, command: &Invocation) -> Handled<&CommandRoute> {
        let mut routes = self.commands.iter().chain(&self.member_commands);
        let route = routes.find(|route| route.spec.name == command.name);
        Ok(route.ok_or(phrase!("unknown-command"))?)
    }

    pub(super) async fn dispatch(&self, cx: &mut MayWrite, action: &Action) -> Handled {
        match action {
            Action::Command(command) => (self.find(command)?.run)(cx, &command.options).await,
            Action::Suggest { command, focused } => self.suggest(cx, command, focused).await,
            Action::Submit { id, text, .. } => {
                let route = self.forms.iter().find(|route| (route.matches)(id));
                (route.ok_or(phrase!("unknown-button"))?.run)(cx, id, text).await
            }
            Action::Press { id, .. } => {
                let route = self.buttons.iter().find(|route| (route.matches)(id));
                (route.ok_or(phrase!("unknown-button"))?.run)(cx, id).await
            }
        }
    }

    async fn suggest(&self, cx: &mut Context, command: &Invocation, focused: &str) -> Handled {
        let route = self.find(command)?;
        let index = route.spec.parameters.iter().position(|parameter| parameter.name == focused);
        let Some(suggest) = index.and_then(|index| route.suggesters[index]) else {
            return Ok(Reply::Choices(Vec::new()));
        };
        let typed = command.options.get(focused).and_then(|value| value.text().ok());
        let focus =
            Focus { typed: normalize(typed.unwrap_or_default()), options: command.options.clone() };
        let mut choices = suggest(cx, &focus).await?;
        let mut offered = HashSet::new();
        choices.retain(|(_, value)| offered.insert(value.clone()));
        choices.truncate(MOST_CHOICES);
        Ok(Reply::Choices(choices))
    }
}
