//! State in, message out. Nothing here reads or writes anything.

pub mod daily_puzzle;
pub mod digest;
pub mod export;
pub mod game;
pub mod ladder;
pub mod moderation;
pub mod naming;
pub mod pager;
pub mod permissions;
pub mod pictures;
pub mod position;
pub mod puzzle;
pub mod record;
pub mod review;
pub mod rounds;
pub mod sample;
pub mod settings;
pub mod times;
pub mod tournament;
pub mod trophies;
pub mod welcome;
