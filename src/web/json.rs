//! A message as the page shows it. `assets/web/types.d.ts` has the same shapes.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Serialize;

use super::{
    board::Board,
    spans::{Span, Wording},
};
use crate::{
    protocol::{Attachment, Control, Message, Row, Style},
    service::in_background,
    text::phrase,
    time::Timestamp,
    views::pictures::renderer,
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    language: &'static str,
    is_right_to_left: bool,
    /// The page counts deadlines down from this, whatever its own clock says.
    now: Timestamp,
    words: Words,
    /// What is said beside the screen, such as a refusal.
    pub remark: Vec<Vec<Span>>,
    /// With none, the page keeps what it shows.
    pub content: Option<Content>,
    /// The buttons that lead away from the screen.
    pub navigation: Vec<Key>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Content {
    /// The address of the game that the screen belongs to.
    pub game: Option<String>,
    /// Whether it shows that game as it stands, and so follows it.
    pub is_live: bool,
    lines: Vec<Vec<Span>>,
    board: Option<Board>,
    picture: Option<Picture>,
    keys: Vec<Key>,
    /// The game's moves, and how many of them the board shows.
    pub moves: Vec<String>,
    pub ply: usize,
}

#[derive(Serialize)]
struct Picture {
    source: String,
    description: String,
}

/// A button, or with `entries` a menu. One with no `button` and no entries is disabled.
#[derive(Serialize)]
pub struct Key {
    label: String,
    button: Option<String>,
    style: &'static str,
    entries: Vec<Key>,
}

/// What the page says by itself.
#[derive(Serialize)]
struct Words {
    game: String,
    moves: String,
    wall: String,
    offline: String,
}

impl Screen {
    pub fn new(wording: &Wording, now: Timestamp) -> Self {
        let words = Words {
            game: wording.label(&phrase!("web-game")),
            moves: wording.label(&phrase!("web-moves")),
            wall: wording.label(&phrase!("button-wall")),
            offline: wording.label(&phrase!("web-offline")),
        };
        let (language, is_right_to_left) =
            (wording.language.code(), wording.language.is_right_to_left());
        Self {
            language,
            is_right_to_left,
            now,
            words,
            remark: Vec::new(),
            content: None,
            navigation: Vec::new(),
        }
    }
}

impl Content {
    /// `is_offered` says which of the message's buttons the page has.
    pub async fn new(
        message: &Message,
        wording: &Wording,
        is_offered: impl Fn(&Control) -> bool,
    ) -> anyhow::Result<Self> {
        let (mut board, mut picture) = (None, None);
        for attachment in &message.attachments {
            match attachment {
                Attachment::Board(scene) => {
                    board = Some(Board::new(scene, message.pad.as_deref(), wording))
                }
                Attachment::Plot { plot, alt_text } => {
                    let plot = plot.clone();
                    let png = in_background(move || renderer().plot(&plot)).await?;
                    let source = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
                    picture = Some(Picture { source, description: wording.label(alt_text) });
                }
                Attachment::Chart { .. } | Attachment::File { .. } => {}
            }
        }
        let pad_rows = message.pad.as_ref().map_or(0..0, |pad| pad.rows.clone());
        let rows = message.rows.iter().enumerate().filter(|(index, _)| !pad_rows.contains(index));
        let corner = message.pad.as_ref().and_then(|pad| pad.corner.clone());
        let corner = Row::Buttons(corner.into_iter().collect());
        let rows = [&corner].into_iter().chain(rows.map(|(_, row)| row));
        Ok(Self {
            game: None,
            is_live: false,
            lines: message.text.iter().map(|line| wording.line(line)).collect(),
            board,
            picture,
            keys: rows.flat_map(|row| Key::of_row(row, wording, &is_offered)).collect(),
            moves: Vec::new(),
            ply: 0,
        })
    }

    /// In Discord a board has its pad on anyone's turn, but the page offers moves only to the mover.
    pub fn lock_board(&mut self) {
        if let Some(board) = &mut self.board {
            board.moves = None;
        }
    }

    /// Whether there is nothing to look at or to press.
    pub fn is_only_text(&self) -> bool {
        self.board.is_none() && self.picture.is_none() && self.keys.is_empty()
    }

    pub fn into_lines(self) -> Vec<Vec<Span>> {
        self.lines
    }
}

impl Key {
    pub fn of_row(
        row: &Row,
        wording: &Wording,
        is_offered: impl Fn(&Control) -> bool,
    ) -> Vec<Self> {
        let key = |control: &Control| Self {
            label: wording.label(&control.label),
            button: control.id.clone().map(|id| id.0),
            style: match control.style {
                Style::Secondary | Style::Link => "plain",
                Style::Primary => "primary",
                Style::Success => "success",
                Style::Danger => "danger",
            },
            entries: Vec::new(),
        };
        let keys: Vec<_> = row.controls().iter().filter(|it| is_offered(it)).map(key).collect();
        match row {
            Row::Menu { prompt, .. } if !keys.is_empty() => {
                vec![Self {
                    label: wording.label(prompt),
                    button: None,
                    style: "plain",
                    entries: keys,
                }]
            }
            _ => keys,
        }
    }
}
