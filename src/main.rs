//! The `daliz` binary.

fn main() -> std::process::ExitCode {
    daliz::run_command_line()
}
