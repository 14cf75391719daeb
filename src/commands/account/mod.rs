//! A user's or a server's own data.

mod forget;
mod pickers;
mod server;
mod settings;
mod vacation;
mod web_board;
mod zones;

use crate::commands::routing::Routes;

pub fn routes(routes: &mut Routes) {
    vacation::routes(routes);
    settings::routes(routes);
    server::routes(routes);
    pickers::routes(routes);
    forget::routes(routes);
    web_board::routes(routes);
}
