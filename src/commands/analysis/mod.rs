//! The analysis board: a private place to try moves for both sides.

mod board;
pub mod open;
mod press;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    open::routes(routes);
    press::routes(routes);
}
