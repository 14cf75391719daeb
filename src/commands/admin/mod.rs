//! `/admin`. Every handler and every button checks for Manage Server by itself.

mod ban;
mod end;
mod export;
mod result;
mod season;
mod steps;
mod suggest;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    end::routes(routes);
    result::routes(routes);
    ban::routes(routes);
    season::routes(routes);
    export::routes(routes);
}
