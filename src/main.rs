//! The `valka` binary: Loco's command line around the app.

#[cfg(debug_assertions)]
mod generate;

use std::process::ExitCode;

use migration::Migrator;
use valka::app::App;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    #[cfg(debug_assertions)]
    if let Some(outcome) = generate::run_if_asked() {
        return outcome;
    }
    match loco_rs::cli::main::<App, Migrator>().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("valka: {error}");
            ExitCode::FAILURE
        }
    }
}
