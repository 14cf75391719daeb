//! The web board. Only the tests in `in_browser` need Chromium.

#[cfg(target_os = "linux")]
mod browser;
mod guards;
#[cfg(target_os = "linux")]
mod in_browser;
mod local;
mod page;
mod playing;
mod signing_in;
