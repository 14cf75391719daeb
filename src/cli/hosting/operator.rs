//! Whose bot the operator's tools work on: the caller's own, or the installed service's.
//!
//! For the service, root takes on its settings and its user. A tool then sees what the bot sees, and
//! leaves no file that the bot cannot open.

use std::{env, fs, io::ErrorKind};

use anyhow::{Context, Result, bail};

use super::identity::Identity;
use crate::{installed, settings::Settings};

pub struct Operator {
    pub settings: Settings,
    /// The user that this process has become, if it stands in for the service.
    pub service: Option<Identity>,
}

impl Operator {
    /// Call this before any thread is started, since each thread has an identity of its own. The
    /// working folder may change.
    pub fn begin() -> Result<Self> {
        let is_in_folder = installed::is_working_folder();
        let is_service_meant = match is_in_folder {
            true => env::var_os("DATABASE_URL").is_none() && Identity::is_root(),
            false => installed::exists() && !Settings::are_at_hand(),
        };
        if !is_service_meant {
            return Ok(Self { settings: Settings::load()?, service: None });
        }
        let text = match fs::read_to_string(installed::SETTINGS) {
            Ok(text) if Identity::is_root() => text,
            Err(error) if error.kind() != ErrorKind::PermissionDenied => {
                return Err(error).context(format!("cannot read {}", installed::SETTINGS));
            }
            _ => bail!("only root can use the installed service's files. Run this with sudo"),
        };
        env::set_current_dir(installed::FOLDER)?;
        let service = Identity::of_owner(installed::FOLDER.as_ref())?;
        service.assume().context("cannot become the service's user")?;
        Ok(Self { settings: Settings::of_service(&text)?, service: Some(service) })
    }
}
