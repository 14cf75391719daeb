//! The `daliz` binary.

/// musl's own allocator has one lock for all threads, and a move allocates thousands of times.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    daliz::run_command_line()
}
