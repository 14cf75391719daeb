//! Conversations with the real bot through a fake Discord, all in one binary.

mod club;
mod fake;
mod harness;
mod hosting;
mod messages;
mod pictures;
mod playing;
mod reliability;
mod screens;
mod statements;
mod structure;
mod web;
