//! The `holdfast` binary.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

// Providers do the heavy work. On one thread, a call wakes no other core on its way through the operator.
#[tokio::main(flavor = "current_thread")]
async fn main() -> std::process::ExitCode {
    holdfast::cli::main().await
}
