//! Conversations with the real bot through a fake Discord, all in one binary.

mod autocomplete;
mod binary;
mod buttons;
mod clocks;
mod connection;
mod crashes;
mod fake;
mod four_players;
mod harness;
mod invitations;
mod limits;
mod many_games;
mod messages;
mod migrations;
mod moves;
mod notices;
mod offers;
mod persian;
mod pictures;
mod plans;
mod privacy;
mod ratings;
mod replays;
mod simulation;
mod tools;
mod which_game;
