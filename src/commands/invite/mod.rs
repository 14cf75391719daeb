//! Starting a game.

mod block;
pub mod challenge;
pub mod invitation;
pub mod limits;
mod pairing;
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
