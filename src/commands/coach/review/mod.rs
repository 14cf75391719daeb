//! Reviews: a summary of a finished game, and a page for each of its turning points.

pub mod buttons;
mod page;
mod retry;
pub mod reviewed;
mod summary;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    summary::routes(routes);
    page::routes(routes);
    retry::routes(routes);
}
