//! Tournaments.

mod choose;
mod create;
mod entry;
mod exits;
mod games;
mod options;
mod show;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    create::routes(routes);
    entry::routes(routes);
    show::routes(routes);
    games::routes(routes);
    exits::routes(routes);
}
