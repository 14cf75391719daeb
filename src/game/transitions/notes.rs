//! A player's private note on a game.

use crate::{
    game::model::{denied::Denied, member::Member, state::Game},
    ids::UserId,
};

impl Game {
    /// Replaces or removes a player's note, also after the game has ended.
    pub fn set_note(&mut self, user: UserId, note: Option<String>) -> Result<(), Denied> {
        let seat = self.seat_of(user).ok_or(Denied::NotAPlayer)?;
        if note.as_ref().is_some_and(|note| note.chars().count() > Member::LONGEST_NOTE) {
            return Err(Denied::NoteTooLong);
        }
        self.members[seat.index()].note = note;
        Ok(())
    }
}
