//! Playing a game, by typing and by buttons.

pub mod analysis;
pub mod autocomplete;
pub mod buttons;
pub mod chats;
pub mod clocks;
pub mod first_game;
pub mod first_minute;
pub mod four_players;
pub mod handicaps;
pub mod invitations;
pub mod limits;
pub mod lobby;
pub mod many_games;
pub mod moves;
pub mod notes;
pub mod offers;
pub mod persian;
pub mod plans;
pub mod quiet;
pub mod records;
pub mod strangers;
pub mod taps;
pub mod walks;
pub mod which_game;
