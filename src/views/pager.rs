//! Paging through a list.

use crate::{
    protocol::{Button, Control, Style, symbol},
    text::phrase,
};

/// The buttons for back and forward, around the page's number. A single page has none.
pub fn pager<B: Button>(page: usize, more: bool, button: impl Fn(usize) -> B) -> Vec<Control> {
    let to = |target: Option<usize>, label| Control {
        id: target.map(|page| button(page).id()),
        label,
        style: Style::Secondary,
    };
    let controls = vec![
        to(page.checked_sub(1), symbol("◀️")),
        to(None, phrase!("page", page = page + 1)),
        to(more.then_some(page + 1), symbol("▶️")),
    ];
    if page > 0 || more { controls } else { Vec::new() }
}
