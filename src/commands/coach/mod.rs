//! Learning from the engine, and from past games.

pub mod hint;
mod puzzle;
mod replay;
mod review;
mod viewer;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    hint::routes(routes);
    review::routes(routes);
    puzzle::routes(routes);
    replay::routes(routes);
    viewer::routes(routes);
}
