//! Conversations with the real bot through a fake Discord, all in one binary.

mod binary;
mod fake;
mod harness;
mod invitations;
mod messages;
mod moves;
mod pictures;
mod tools;
mod which_game;
