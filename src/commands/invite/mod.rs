//! Starting a game.

mod block;
pub mod challenge;
mod invitation;
pub mod limits;
pub mod placement;
mod rematch;
mod seek;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    challenge::routes(routes);
    invitation::routes(routes);
    rematch::routes(routes);
    block::routes(routes);
}
