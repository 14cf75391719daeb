//! The tools and the bot as the package installs them. Each process sees a folder of the test's in
//! the place of `/etc` and `/var/lib`, which takes root. `.ci/run` runs these.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt, chown},
    path::PathBuf,
    process::{Command, Stdio},
    sync::Arc,
};

use daliz::SystemClock;
use tempfile::TempDir;

use crate::{
    fake::{Discord, OWNER, TOKEN},
    harness::process::{Finished, Server, finish},
    hosting::alerts::dms_to,
};

const USER: u32 = 61_234;
/// The files of `root` take the place of the system's, and the last line runs the arguments.
const ENTER: &str = r#"set -e
    mount --bind "$ROOT/etc" /etc
    mount --bind "$ROOT/lib" /var/lib
    mount --bind "$BINARY" /var/lib/binary
    [ -z "$DISK" ] || mount -t tmpfs -o "size=$DISK,uid=$USER_ID" none /var/lib/daliz
    cd "$FOLDER"
    exec "$@""#;

struct Machine {
    root: TempDir,
    discord: Discord,
}

impl Machine {
    async fn with_package() -> Self {
        let machine = Self {
            root: TempDir::new().unwrap(),
            discord: Discord::start(Arc::new(SystemClock::default())).await,
        };
        for folder in ["etc", "home", "lib/daliz", "lib/others"] {
            fs::create_dir_all(machine.path(folder)).unwrap();
        }
        fs::set_permissions(machine.path("home"), PermissionsExt::from_mode(0o700)).unwrap();
        chown(machine.path("lib/daliz"), Some(USER), Some(USER)).unwrap();
        fs::write(machine.path("lib/binary"), "").unwrap();
        machine.configure("");
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn configure(&self, more: &str) {
        let url = self.discord.url();
        let text = format!("# mine\nDISCORD_TOKEN=\"{TOKEN}\"\nDISCORD_API_URL={url}\n{more}\n");
        fs::write(self.path("etc/daliz.env"), text).unwrap();
        fs::set_permissions(self.path("etc/daliz.env"), PermissionsExt::from_mode(0o600)).unwrap();
    }

    fn command(&self, user: u32, folder: impl Into<PathBuf>, args: &str) -> Command {
        let mut command = Command::new("unshare");
        command.env_clear().env("PATH", "/usr/bin:/bin").env("USER_ID", USER.to_string());
        command.env("ROOT", self.root.path()).env("FOLDER", folder.into());
        command.env("BINARY", env!("CARGO_BIN_EXE_daliz"));
        let ids = format!("setpriv --reuid {user} --regid {user} --clear-groups /var/lib/binary");
        command.args(["--mount", "sh", "-c", ENTER, "sh"]).args(ids.split(' '));
        command.args(args.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a tool as root, in a home folder that the service's user cannot enter.
    async fn sudo(&self, args: &str) -> Finished {
        let command = self.command(0, self.path("home"), args);
        tokio::task::spawn_blocking(|| finish(command, "")).await.unwrap()
    }

    fn spawn(&self, settings: &[(&str, &str)]) -> Server {
        Server::spawn_as(self.command(USER, "/var/lib/daliz", ""), &self.discord, settings)
    }

    async fn run_once(&self) {
        let mut bot = self.spawn(&[]);
        bot.logs("invite the bot").await;
        bot.signal("TERM");
        assert_eq!(bot.end().await.0, Some(0));
    }
}

#[tokio::test]
#[ignore = "needs root"]
async fn plain_sudo_reaches_the_service_and_leaves_it_no_file_of_roots() {
    let machine = Machine::with_package().await;
    let mut bot = machine.spawn(&[]);
    bot.logs("invite the bot").await;
    let status = machine.sudo("status --json").await;
    assert!(status.out.contains(r#""running":true"#), "{}{}", status.out, status.err);
    let unprivileged = finish(machine.command(USER + 1, "/", "status"), "");
    assert!(unprivileged.err.contains("Run this with sudo"), "{}", unprivileged.err);
    for args in ["check", "export", "backup games.db", "backup /var/lib/daliz/kept.db"] {
        let done = machine.sudo(args).await;
        assert_eq!(done.code, Some(0), "{args}: {}{}", done.out, done.err);
    }
    assert!(machine.sudo("backup games.db").await.err.contains("already exists"));
    let copy = fs::metadata(machine.path("home/games.db")).unwrap();
    assert_eq!((copy.uid(), copy.mode() & 0o777), (0, 0o600));
    bot.signal("TERM");
    bot.end().await;

    let restored = machine.sudo("restore games.db").await;
    assert!(restored.out.contains("Restored the database"), "{}", restored.err);
    for file in fs::read_dir(machine.path("lib/daliz")).unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().uid(), USER, "{file:?}");
    }
    machine.run_once().await;
}

#[tokio::test]
#[ignore = "needs root"]
async fn check_refuses_what_the_service_would_fail_on() {
    let machine = Machine::with_package().await;
    for (setting, why) in [
        ("BACKUP_DIR=/var/lib/others", "cannot create files in /var/lib/others"),
        ("BACKUP_DIR=/var/tmp/copies", "sandbox keeps it from storing anything under /var/tmp"),
        ("BACKUP_DIR=copies # daily", "looks like a comment"),
    ] {
        machine.configure(setting);
        let checked = machine.sudo("check").await;
        assert!(checked.code == Some(1) && checked.out.contains(why), "{setting}: {}", checked.out);
    }
    machine.configure("");
    machine.run_once().await;
    chown(machine.path("lib/daliz/daliz.db"), Some(0), Some(0)).unwrap();
    let said = [
        machine.sudo("check").await.out,
        machine.sudo("status").await.err,
        machine.spawn(&[]).end().await.1,
    ];
    for text in said {
        let advice = format!("sudo chown {USER} '/var/lib/daliz/daliz.db'");
        assert!(text.contains(&advice) && !text.contains("DATABASE_URL"), "{text}");
    }
}

#[tokio::test]
#[ignore = "needs root"]
async fn a_wrong_token_names_the_services_file_and_asks_for_no_restart() {
    let machine = Machine::with_package().await;
    let (code, log) = machine.spawn(&[("DISCORD_TOKEN", "")]).end().await;
    assert!(code == Some(78) && log.contains("into /etc/daliz.env"), "{code:?} {log}");
    let (code, log) = machine.spawn(&[("DISCORD_TOKEN", "revoked")]).end().await;
    assert!(code == Some(78) && log.contains("rejected the token"), "{code:?} {log}");
    let unit = include_str!("../../../assets/hosting/daliz.service");
    assert!(unit.contains("\nRestartPreventExitStatus=78\n"));
}

#[tokio::test]
#[ignore = "needs root"]
async fn the_owner_is_told_of_a_disk_that_is_nearly_full() {
    let machine = Machine::with_package().await;
    let _bot = machine.spawn(&[("DISK", "100M")]);
    machine.discord.until("the alert", |state| state.messages.first().map(drop)).await;
    let sent = dms_to(&machine.discord, OWNER);
    assert!(sent[0].contains("nearly full") && sent[0].contains(r"lib\/daliz"), "{sent:?}");
}
