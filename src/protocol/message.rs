//! A message before it is worded and drawn.

use std::ops::Range;

use daliz_render::{Chart, Plot, Scene};

use super::{
    button::{Control, CustomId},
    buttons::GameAction,
};
use crate::{
    ids::{GameId, UserId},
    site::Token,
    text::Phrase,
};

/// Discord's limit for the rows of a message, and for the buttons in a row.
const MOST_ROWS_AND_BUTTONS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Each line is a list of sentences.
    pub text: Vec<Vec<Phrase>>,
    pub attachments: Vec<Attachment>,
    pub rows: Vec<Row>,
    /// The only people whom its mentions may notify.
    pub notify: Vec<UserId>,
    /// Suppresses the notifications of its mentions, and the one that any message in a DM causes.
    pub quiet: bool,
    /// Lines and buttons for one reader each. They are sent only once [`Self::reveal_to`] has added
    /// them, so a message that others can see never has them.
    pub asides: Box<[(UserId, Message)]>,
    pub pad: Option<Box<Pad>>,
    /// The game that the message is about. It becomes Open board where the web board is served.
    pub board_link: Option<BoardLink>,
}

/// The rows by which moves are chosen. A board that can be touched takes their place.
#[derive(Clone, Debug)]
pub struct Pad {
    pub rows: Range<usize>,
    /// The one button in those rows that is not for choosing a move.
    pub corner: Option<Control>,
    /// The button for [`GameAction::Board`], whose action is its last field.
    pub board: CustomId,
}

impl Pad {
    pub fn button(&self, action: &GameAction) -> CustomId {
        let start = self.board.0.trim_end_matches(&GameAction::Board.to_string());
        CustomId(format!("{start}{action}"))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BoardLink {
    pub game: GameId,
    pub way_in: WayIn,
}

#[derive(Clone, Copy, Debug)]
pub enum WayIn {
    /// A press asks for a sign-in link.
    Ask,
    /// The reader is signed in already.
    Straight,
    /// The link signs its reader in, so only they may see it.
    SignIn(Token),
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Control>),
    /// A select menu. Choosing an entry acts like pressing a button. An entry in the style
    /// `Success` is shown as selected.
    Menu {
        prompt: Phrase,
        entries: Vec<Control>,
    },
}

#[derive(Clone, Debug)]
pub enum Attachment {
    Board(Scene),
    Plot { plot: Plot, alt_text: Phrase },
    Chart { chart: Chart, alt_text: Phrase },
    File { name: String, bytes: Vec<u8>, alt_text: Phrase },
}

impl Row {
    pub fn controls(&self) -> &[Control] {
        let (Self::Buttons(controls) | Self::Menu { entries: controls, .. }) = self;
        controls
    }
}

impl Message {
    /// Adds a sentence to the last line.
    pub fn say(mut self, sentence: Phrase) -> Self {
        match self.text.last_mut() {
            Some(line) => line.push(sentence),
            None => self.text.push(vec![sentence]),
        }
        self
    }

    pub fn say_all(self, sentences: impl IntoIterator<Item = Phrase>) -> Self {
        sentences.into_iter().fold(self, Self::say)
    }

    /// Begins a new line.
    pub fn line(self, sentence: Phrase) -> Self {
        self.lines([sentence])
    }

    /// Gives each sentence a line of its own.
    pub fn lines(mut self, sentences: impl IntoIterator<Item = Phrase>) -> Self {
        self.text.extend(sentences.into_iter().map(|sentence| vec![sentence]));
        self
    }

    /// Keeps the message from notifying those who are not to be disturbed. If it must notify
    /// someone else they are only named, and otherwise it arrives silently with their mentions.
    pub fn without_disturbing(mut self, rests: impl Fn(UserId) -> bool) -> Self {
        let awake: Vec<_> = self.notify.iter().copied().filter(|&user| !rests(user)).collect();
        if awake.is_empty() {
            self.quiet |= !self.notify.is_empty();
        } else {
            self.notify = awake;
        }
        self
    }

    pub fn attach(mut self, attachment: Attachment) -> Self {
        self.attachments.push(attachment);
        self
    }

    pub fn board(self, scene: Scene) -> Self {
        self.attach(Attachment::Board(scene))
    }

    /// Adds controls, in as many rows as they need.
    pub fn row(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        let controls: Vec<_> = controls.into_iter().collect();
        self.rows
            .extend(controls.chunks(MOST_ROWS_AND_BUTTONS).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Gives a button a row of its own or, if no row is left, a place in the last that has room.
    pub fn with_spare_button(mut self, button: Control) -> Self {
        if self.rows.len() < MOST_ROWS_AND_BUTTONS {
            return self.row([button]);
        }
        let with_room = self.rows.iter_mut().rev().find_map(|row| match row {
            Row::Buttons(buttons) if buttons.len() < MOST_ROWS_AND_BUTTONS => Some(buttons),
            _ => None,
        });
        if let Some(buttons) = with_room {
            buttons.push(button);
        }
        self
    }

    pub fn linked(self, game: GameId, way_in: WayIn) -> Self {
        Self { board_link: Some(BoardLink { game, way_in }), ..self }
    }

    /// Adds the asides for the one person who will see the message.
    pub fn reveal_to(&mut self, reader: UserId) {
        for (_, aside) in std::mem::take(&mut self.asides).into_iter().filter(|it| it.0 == reader) {
            self.text.extend(aside.text);
            self.rows.extend(aside.rows);
        }
    }

    pub fn menu(mut self, prompt: Phrase, entries: impl IntoIterator<Item = Control>) -> Self {
        self.rows.push(Row::Menu { prompt, entries: entries.into_iter().collect() });
        self
    }
}

impl From<Phrase> for Message {
    fn from(sentence: Phrase) -> Self {
        Self::default().say(sentence)
    }
}
