//! `/help`: the game in pages of one picture each, and then the commands. How to play is the same
//! on one page, for the rules of one game.

use anyhow::Result;
use daliz_render::Scene;
use daliz_rules::{Record, Rules, Setup};

use crate::{
    commands::routing::{Context, Handled, Handler, Routes, command},
    protocol::{Button, CommandSpec, Control, Message, Style, button, buttons::HowToPlay},
    text::{Arg, Phrase, phrase},
    views::{
        game::invitation::{aim, stakes},
        position::playable::Playable,
        welcome::play_the_computer,
    },
};

/// The list of commands follows this many lessons.
const LESSONS: usize = 6;

command! {
    struct Help("help", phrase!("command-help")) {}
}

button! {
    struct Page("help") { index: usize }
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Help, _>();
    routes.button::<Page, _>();
    routes.button::<HowToPlay, _>();
}

impl Handler for HowToPlay {
    async fn handle(self, cx: &mut Context) -> Handled {
        let game = cx.game(self.game).await?;
        let rules = game.terms().setup.rules();
        let (walls, example) = if rules.has_vertical_walls() {
            ("both", "c2 b2h d2 d2v")
        } else {
            ("horizontal", "c2 b2h")
        };
        let page = Message::from(aim(&game))
            .line(phrase!("how-to-step"))
            .line(phrase!("how-to-wall", walls = walls))
            .line(phrase!("how-to-more"))
            .say_all(stakes(&game))
            .board(scene(rules, example)?.with_routes());
        Ok(cx.privately(page.row([game.back()])))
    }
}

impl Handler for Help {
    async fn handle(self, cx: &mut Context) -> Handled {
        Page { index: 0 }.handle(cx).await
    }
}

impl Handler for Page {
    async fn handle(self, cx: &mut Context) -> Handled {
        let index = self.index.min(LESSONS);
        let page = match lessons()?.into_iter().nth(index) {
            Some((text, scene)) => Message::from(text).board(scene),
            // The list fills a phone's screen by itself, so it has no picture.
            None => Message::from(phrase!("help-commands")).lines(command_lines(&cx.specs)),
        };
        Ok(cx.privately(page.row(page_turners(index)).row([play_the_computer()])))
    }
}

fn lessons() -> Result<[(Phrase, Scene); LESSONS]> {
    Ok([
        (phrase!("help-goal"), scene(Rules::Daliz, "b1 d5")?.with_routes()),
        (phrase!("help-wall"), scene(Rules::Daliz, "c2 b2h")?),
        (phrase!("help-jump"), scene(Rules::Daliz, "b1 d5 b2 d4 b3 c4 c3")?),
        (phrase!("help-sidestep"), scene(Rules::Daliz, "c2 c4 c3 c4h")?),
        (phrase!("help-rule-sets"), scene(Rules::DalizCross, "c2 b2h d2 d2v")?),
        (phrase!("help-opponents"), scene(Rules::Daliz, "c2 c4")?),
    ])
}

fn scene(rules: Rules, moves: &str) -> Result<Scene> {
    let mut record = Record::new(Setup::new(rules, 5, 2)?);
    for word in moves.split(' ') {
        record.play(word.parse()?)?;
    }
    Ok(Scene::of(&record))
}

/// The buttons that turn pages. Their labels are words, because in the terminal a button is pressed
/// by typing its label.
fn page_turners(index: usize) -> [Control; 3] {
    let to = |target: Option<usize>, label| Control {
        id: target.map(|index| Page { index }.id()),
        label,
        style: Style::Secondary,
    };
    // Two buttons may not share an id, so only one leads from the last lesson to the list.
    let next = Some(index + 1).filter(|&next| next <= LESSONS);
    let list = (index + 1 < LESSONS).then_some(LESSONS);
    [
        to(index.checked_sub(1), phrase!("help-button-previous")),
        to(next, phrase!("help-button-next")),
        to(list, phrase!("help-button-commands")),
    ]
}

/// A family's parent cannot be run, so its line explains its first subcommand and names the rest.
fn command_lines(specs: &[CommandSpec]) -> impl Iterator<Item = Phrase> {
    specs.chunk_by(|a, b| a.parent() == b.parent()).map(|family| {
        let (name, about) = (family[0].name, family[0].about.clone());
        let line = phrase!("help-command", name = name, about = about);
        if family.len() == 1 {
            return line;
        }
        let others = family[1..].iter().filter_map(|spec| spec.name.split_once(' '));
        let others = Arg::list(others.map(|(_, word)| word.to_owned()));
        phrase!("help-family", first = line, others = others)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        protocol::Reach,
        text::{Language, Medium, Voice},
    };

    #[test]
    fn a_family_of_subcommands_gets_one_line() {
        let specs = ["club join", "club leave", "club show", "help"].map(|name| CommandSpec {
            name,
            about: phrase!("command-draw"),
            parameters: Vec::new(),
            reach: Reach::Anywhere,
        });
        let voice = Voice { medium: Medium::Discord, language: Language::default() };
        assert_eq!(
            command_lines(&specs).map(|line| voice.say(&line)).collect::<Vec<_>>(),
            ["`/club join` Offer a draw (also leave, show)", "`/help` Offer a draw"]
        );
    }
}
