//! Acting as another user for a while, which only root can do.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::Identity;
#[cfg(target_os = "linux")]
pub use linux::Identity;

#[cfg(target_os = "linux")]
mod linux {
    use std::{fs, os::unix::fs::MetadataExt, path::Path, process::Command};

    use anyhow::{Context, Result};
    use rustix::{
        process::{Gid, Uid, geteuid},
        thread::{set_thread_groups, set_thread_res_gid, set_thread_res_uid},
    };

    pub struct Identity {
        user: Uid,
        group: Gid,
        other_groups: Vec<Gid>,
    }

    impl Identity {
        pub fn is_root() -> bool {
            geteuid().is_root()
        }

        pub fn of_owner(file: &Path) -> Result<Self> {
            let found = fs::metadata(file)?;
            // `id` also knows the groups that are not in /etc/group, which a static binary does not.
            let listed = Command::new("id").arg("-G").arg(found.uid().to_string()).output();
            let listed = String::from_utf8(listed.context("cannot run id")?.stdout)?;
            let other_groups = listed.split_whitespace().flat_map(str::parse).map(Gid::from_raw);
            Ok(Self {
                user: Uid::from_raw(found.uid()),
                group: Gid::from_raw(found.gid()),
                other_groups: other_groups.collect(),
            })
        }

        /// Makes this thread, and the threads that it starts from now on, act as the user.
        pub fn assume(&self) -> Result<()> {
            set_thread_groups(&self.other_groups)?;
            set_thread_res_gid(self.group, self.group, self.group)?;
            Ok(set_thread_res_uid(self.user, self.user, Uid::ROOT)?)
        }

        /// Runs `work` as root again, on a thread that has assumed this identity.
        pub fn as_root<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
            set_thread_res_uid(Uid::ROOT, Uid::ROOT, Uid::ROOT)?;
            let result = work();
            self.assume().and(result)
        }
    }
}

/// Other systems have no systemd, and so no service to stand in for.
#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use anyhow::{Result, bail};

    pub enum Identity {}

    impl Identity {
        pub fn is_root() -> bool {
            false
        }

        pub fn of_owner(_: &std::path::Path) -> Result<Self> {
            bail!("the service runs only on Linux")
        }

        pub fn assume(&self) -> Result<()> {
            match *self {}
        }

        pub fn as_root<T>(&self, _: impl FnOnce() -> Result<T>) -> Result<T> {
            match *self {}
        }
    }
}
