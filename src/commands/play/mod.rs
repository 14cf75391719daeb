//! Playing a game that has begun.

mod board;
mod give_time;
mod more;
pub mod moves;
mod note;
mod offers;
mod plan;
mod press;
mod resign;
mod walk;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    moves::routes(routes);
    board::routes(routes);
    resign::routes(routes);
    offers::routes(routes);
    give_time::routes(routes);
    plan::routes(routes);
    walk::routes(routes);
    note::routes(routes);
    press::routes(routes);
}
