//! The record that `/analyse` is given, typed or as a file.

use daliz_rules::Rules;

use crate::{
    commands::routing::{Context, Handled, MayWrite, directory::Undownloaded},
    protocol::{BadValue, Kind, OptionType, Upload, Value},
    service::{Threads, Ticket},
    text::{
        phrase,
        records::{self, LARGEST, Reading, Terms},
    },
    views::record::refused,
};

/// How it is read depends on whether it begins a game or goes on with one.
pub struct TypedMoves(pub String);

impl OptionType for TypedMoves {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(value: &Value) -> Result<Self, BadValue> {
        Ok(Self(value.text()?.to_owned()))
    }
}

/// A file with its place in the queue, which also bounds the downloads that run at once.
pub struct RecordFile {
    upload: Upload,
    ticket: Ticket<Threads>,
}

impl RecordFile {
    pub fn accept(cx: &Context, upload: Upload) -> Handled<Self> {
        if upload.size > LARGEST as u64 {
            return Err(phrase!("record-too-large").into());
        }
        Ok(Self { upload, ticket: cx.ticket(&cx.slow_jobs().records)? })
    }

    pub async fn read(self, cx: &mut MayWrite, given: Terms, usual: Rules) -> Handled<Reading> {
        let bytes = cx.discord().download(&self.upload.url, LARGEST).await;
        let bytes = bytes.map_err(|why| match why {
            Undownloaded::TooLarge => phrase!("record-too-large"),
            Undownloaded::Elsewhere => phrase!("record-elsewhere"),
            Undownloaded::Failed => phrase!("record-not-fetched"),
        })?;
        let read = move || records::read_file(&bytes, given, usual);
        Ok(self.ticket.wait().await.worker.run(read).await?.map_err(refused)?)
    }
}
