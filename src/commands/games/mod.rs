//! Finding a game among several.

pub mod choose;
mod list;
mod lobby;
pub mod next;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    list::routes(routes);
    next::routes(routes);
    lobby::routes(routes);
}
