//! Request in, reply out. Nothing here knows whether Discord or a terminal is asking.
//!
//! Each file holds one family: its commands with their options, its buttons, its handlers and its
//! completions. It adds them to the [`Routes`] in a function of that name, which its folder lists.

mod account;
mod admin;
mod analysis;
mod club;
mod coach;
mod games;
mod help;
mod invite;
mod ladder;
mod play;
mod routing;
mod tournament;

pub use invite::challenge::Challenge;
pub use play::moves::{MovePawn, PlaceWall};
pub use routing::{
    directory::{Directory, EveryonePresent, Membership, ThreadAccess, Undownloaded},
    handler::Command,
    router::{Response, Router, failure},
    routes::Routes,
};

use crate::protocol::buttons::{HowToPlay, NextStep};

/// What happens at a board, which is all that the web board offers.
pub fn board_routes() -> Routes {
    let mut routes = Routes::default();
    play::routes(&mut routes);
    games::next::routes(&mut routes);
    analysis::routes(&mut routes);
    coach::routes(&mut routes);
    routes.button::<NextStep, _>();
    routes.button::<HowToPlay, _>();
    routes
}

pub fn routes() -> Routes {
    let mut routes = Routes::default();
    invite::routes(&mut routes);
    play::routes(&mut routes);
    games::routes(&mut routes);
    analysis::routes(&mut routes);
    coach::routes(&mut routes);
    club::routes(&mut routes);
    ladder::routes(&mut routes);
    tournament::routes(&mut routes);
    account::routes(&mut routes);
    admin::routes(&mut routes);
    help::routes(&mut routes);
    routes
}
