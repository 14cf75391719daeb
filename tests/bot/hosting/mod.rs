//! The binary as its operator meets it.

pub mod alerts;
pub mod backups;
pub mod binary;
pub mod check;
pub mod migrations;
pub mod operating;
pub mod proxy;
pub mod proxy_server;
pub mod registration;
pub mod release;
pub mod release_16;
pub mod release_5;
pub mod restore;
pub mod service;
pub mod status;
pub mod tools;
pub mod user_install;
