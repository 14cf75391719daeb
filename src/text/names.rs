//! Users' names, remembered only in memory, for the places where mentions do not render.

use std::collections::HashMap;

use parking_lot::Mutex;

use super::typed::is_invisible;
use crate::ids::UserId;

const GENERATION: usize = 10_000;
const LONGEST: usize = 20;

/// Two generations: when the younger is full, the older is forgotten.
#[derive(Default)]
pub struct Names(Mutex<[HashMap<UserId, Box<str>>; 2]>);

impl Names {
    pub fn remember(&self, user: UserId, name: &str) {
        let visible =
            name.chars().filter(|&c| !c.is_control() && (c == '\u{200c}' || !is_invisible(c)));
        let [younger, older] = &mut *self.0.lock();
        if younger.len() >= GENERATION {
            *older = std::mem::take(younger);
        }
        younger.insert(user, visible.take(LONGEST).collect());
    }

    pub fn forget(&self, user: UserId) {
        self.0.lock().iter_mut().for_each(|names| drop(names.remove(&user)));
    }

    pub fn get(&self, user: UserId) -> Option<String> {
        self.0.lock().iter().find_map(|names| names.get(&user)).map(ToString::to_string)
    }
}
