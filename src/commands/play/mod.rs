//! Playing a game that has begun.

mod board;
pub mod moves;
mod offers;
mod plan;
mod press;
mod resign;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    moves::routes(routes);
    board::routes(routes);
    resign::routes(routes);
    offers::routes(routes);
    plan::routes(routes);
    press::routes(routes);
}
