//! Finding a game among several.

pub mod choose;
mod list;
mod lobby;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    list::routes(routes);
    lobby::routes(routes);
}
