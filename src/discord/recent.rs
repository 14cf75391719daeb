//! Guards against doing one thing twice.

use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
};

use parking_lot::Mutex;

use crate::{
    commands::{Action, Request},
    ids::{ChannelId, InteractionId, UserId},
};

/// The database remembers more, and across restarts, but only of interactions that changed it.
const REMEMBERED: usize = 4096;

/// The latest interactions. A replayed one has had its one answer, and gets no other.
#[derive(Default)]
pub struct Seen(Mutex<(HashSet<InteractionId>, VecDeque<InteractionId>)>);

impl Seen {
    pub fn is_new(&self, id: InteractionId) -> bool {
        let (set, order) = &mut *self.0.lock();
        if !set.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() > REMEMBERED
            && let Some(oldest) = order.pop_front()
        {
            set.remove(&oldest);
        }
        true
    }
}

type Typed = (UserId, ChannelId, Action);

/// The typed moves that have not been answered yet. A copy of one must not be played as well,
/// which could happen when the opponent's answer is immediate.
#[derive(Default)]
pub struct Underway(Arc<Mutex<HashSet<Typed>>>);

/// Held until the move has been answered.
pub struct Claim(Arc<Mutex<HashSet<Typed>>>, Option<Typed>);

impl Underway {
    pub fn claim(&self, request: &Request) -> Option<Claim> {
        let is_move = matches!(&request.action, Action::Command { name, .. } if name == "move" || name == "wall");
        let typed =
            is_move.then(|| (request.caller, request.place.channel, request.action.clone()));
        let free = typed.clone().is_none_or(|typed| self.0.lock().insert(typed));
        free.then(|| Claim(self.0.clone(), typed))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(typed) = &self.1 {
            self.0.lock().remove(typed);
        }
    }
}
