//! Conversations with the real bot through a fake Discord, all in one binary.

mod binary;
mod clocks;
mod connection;
mod crashes;
mod fake;
mod harness;
mod invitations;
mod messages;
mod moves;
mod notices;
mod pictures;
mod plans;
mod simulation;
mod tools;
mod which_game;
