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

/// A [`pager`] that also leads to the first and the last of many pages.
pub fn long_pager<B: Button>(
    page: usize,
    pages: usize,
    button: impl Fn(usize) -> B,
) -> Vec<Control> {
    let controls = pager(page, page + 1 < pages, &button);
    if pages <= 2 {
        return controls;
    }
    // Two buttons may not share an id, so an end that is one step away is disabled.
    let end = |target: usize, label| Control {
        id: (page.abs_diff(target) > 1).then(|| button(target).id()),
        label: symbol(label),
        style: Style::Secondary,
    };
    [end(0, "⏮️")].into_iter().chain(controls).chain([end(pages - 1, "⏭️")]).collect()
}
