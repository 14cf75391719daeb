//! Where the systemd service keeps its files. `assets/hosting/daliz.service` names the same places.

use std::{env, path::Path};

pub const SETTINGS: &str = "/etc/daliz.env";
/// The service's working folder, whose owner is the service's user.
pub const FOLDER: &str = "/var/lib/daliz";
/// The folders that the service's sandbox hides, replaces or makes read-only.
const CLOSED: [&str; 9] =
    ["/boot", "/dev", "/efi", "/etc", "/root", "/run/user", "/tmp", "/usr", "/var/tmp"];

pub fn exists() -> bool {
    Path::new(SETTINGS).exists() && Path::new(FOLDER).is_dir()
}

/// Whether this process is the service, or a tool that stands in for it.
pub fn is_working_folder() -> bool {
    exists() && env::current_dir().ok() == Path::new(FOLDER).canonicalize().ok()
}

/// The folder that keeps the service from writing at `path`, whoever owns that.
pub fn closed_folder_over(path: &Path) -> Option<&'static str> {
    let real = path.ancestors().find_map(|it| it.canonicalize().ok())?;
    CLOSED.into_iter().find(|closed| real.starts_with(closed))
}
