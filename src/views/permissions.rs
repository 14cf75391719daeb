//! Saying which permissions the bot lacks.

use crate::{
    protocol::Permission,
    text::{Arg, Phrase, phrase},
};

/// Warns of missing permissions. Replies work without them, so the lack would otherwise go
/// unnoticed until a notice fails.
pub fn warning(lacking: &[Permission]) -> Option<Phrase> {
    let name = |permission: &Permission| match permission {
        Permission::View => phrase!("permission-view"),
        Permission::Send => phrase!("permission-send"),
        Permission::SendInThreads => phrase!("permission-send-in-threads"),
        Permission::CreateThreads => phrase!("permission-create-threads"),
        Permission::Attach => phrase!("permission-attach"),
        Permission::ManageRoles => phrase!("permission-manage-roles"),
    };
    let permissions = Arg::list(lacking.iter().map(name));
    (!lacking.is_empty()).then(|| phrase!("permissions-lacking", permissions = permissions))
}
